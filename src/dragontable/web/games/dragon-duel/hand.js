/** One's own cards, and the curtain that hides them. */

import { avatar, icon } from "../../lib/art.js";
import { h, unseen } from "../../lib/dom.js";
import { leadFocusTo } from "../../table/input.js";
import { cardFace, cardInWords, fan } from "./cards.js";
import { cardMoves, LIFE_SIDES, lifePicks } from "./plays.js";

/** @import { Own, Scene } from "./types.js" */

/** @param {Scene} scene */
export function hand(scene) {
  const { curtain, session } = scene;
  const own = curtain.open;
  const content = own
    ? cards(scene, own)
    : curtain.shared
      ? drawnCurtain(scene)
      : h("p", {}, "You are watching.");
  const label = own ? `${session.now.seats[own.seat].name}’s hand` : "Hands";
  const props = {
    class: "hand",
    "data-key": "hand",
    "data-hand": own?.seat,
    role: "group",
    "aria-label": label,
  };
  return h("div", props, content);
}

/**
 * @param {Scene} scene
 * @param {Own} own
 */
function cards(scene, own) {
  const { layout, picked } = scene;
  if (!own.view.hand.length) return h("p", {}, "Your dragon is out.");
  const life = lifePicks(scene, own);
  return own.view.hand.map((id, index) => {
    const moves = cardMoves(scene, id);
    const side = LIFE_SIDES[life.indexOf(index)];
    /** @param {Event} event */
    const read = (event) => {
      event.preventDefault();
      pick(scene, own, picked.index === index && event.type === "click" ? null : index);
    };
    return h(
      "button",
      {
        class: [
          "held",
          moves.some(({ aim }) => aim) ? "glowing" : moves.length > 0 && "placeable",
          side && "as-life",
        ],
        "data-key": `held ${index} ${id}`,
        "data-first": moves.some(({ aim }) => !aim) && 2,
        "aria-expanded": String(picked.index === index),
        onclick: read,
        oncontextmenu: read,
      },
      cardFace(layout.cards[id]),
      unseen(cardInWords(layout.cards[id]) + (side ? `, ${side.toLowerCase()} life card` : "")),
      side && h("span", { class: "life-side" }, icon(side === LIFE_SIDES[0] ? "eye" : "eye-off")),
    );
  });
}

/**
 * Picking up a spell in a timed window holds it open, so that it cannot close under one's finger.
 * @param {Scene} scene
 * @param {Own} own
 * @param {number | null} index
 */
function pick(scene, own, index) {
  const { session, picked } = scene;
  const { window: open, view } = session.latest;
  picked.index = index;
  const hurried = open?.running && own.seat !== view.active;
  if (hurried && cardMoves(scene).length) session.callWait(own.seat, true);
  session.redraw();
  if (index !== null) leadFocusTo(".reader");
}

/** @param {Scene} scene */
function drawnCurtain({ session, curtain }) {
  const { seats, own, view } = session.now;
  const front = curtain.front;
  const needsCards =
    front && (front.reading || view.phase === "life" || view.fight || front.seat !== view.active);
  return own
    .filter(({ seat }) => view.dragons[seat].dot)
    .map(({ seat }) => {
      const main = seat === (front?.seat ?? view.active);
      return h(
        "button",
        {
          class: ["peek", main && "main", main && needsCards && "glowing"],
          "data-key": `peek ${seat}`,
          "data-peek": seat,
          "data-first": main && needsCards && 1,
          "aria-label": `Look at ${seats[seat].name}’s cards`,
          onclick: () => curtain.peek(seat),
        },
        main && fan(view.dragons[seat].hand_size),
        h("span", { class: "whose" }, avatar(seats[seat]), icon("eye")),
        main && h("span", { class: "name" }, seats[seat].name),
      );
    });
}
