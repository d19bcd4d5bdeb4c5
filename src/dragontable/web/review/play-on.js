/** A new table from the position on the screen. */

import { placeRow } from "../home/setup.js";
import { button } from "../lib/buttons.js";
import { h, patch } from "../lib/dom.js";
import { openDialog } from "../lib/notices.js";
import { startGame } from "../table/start.js";
import { usualWindow } from "../table/timing.js";

/**
 * @param {import("./replay.js").Replay} replay
 * @param {import("../types.js").Drawing} drawing
 */
export function openPlayOn({ at, body, box, frames, mark, seats }, drawing) {
  const mine = mark?.seat ?? frames[at].view.active;
  const places = seats.map(({ name, dragon, player }, seat) => {
    const bot = player === "human" ? "expert" : player;
    return { name, dragon, player: seat === mine ? "human" : bot };
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    startGame({ record: body.record, at, seats: places, window_seconds: usualWindow(drawing) });
  };
  const fields = () => [
    places.map((place) => placeRow(place, box.bots, false)),
    h("p", { class: "hint" }, "The table stays as it is, and every roll and draw to come is new."),
    button("play", "Start", { type: "submit", class: "primary" }),
  ];
  /** @param {Event} event */
  const onchange = (event) => patch(/** @type {Element} */ (event.currentTarget), fields());
  openDialog("Play on from here", h("form", { class: "fields", onsubmit, onchange }, fields()));
}
