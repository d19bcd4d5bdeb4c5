/** An edition at a glance, for the workshop. */

import { h } from "../../lib/dom.js";
import { board } from "./board.js";
import { cardList } from "./cards.js";
import { Curtain } from "./curtain.js";
import { makeGeometry } from "./geometry.js";
import { Pilot } from "./pilot.js";

/** @param {import("./types.js").Session} session */
export function preview(session) {
  const { layout } = session.welcome;
  const scene = {
    session,
    layout,
    geometry: makeGeometry(layout),
    curtain: new Curtain(session),
    pilot: new Pilot(session),
    picked: { index: null, life: [] },
    passing: {},
  };
  return [
    h("div", { class: "board-at-rest" }, board(scene)),
    cardList(layout, Object.keys(layout.cards).reverse(), "large"),
  ];
}
