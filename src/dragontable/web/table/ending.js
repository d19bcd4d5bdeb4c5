/** Who won, and the way to another game. */

import { avatar, button, DRAGONS, homeLink, icon, picture } from "../lib/art.js";
import { h, times } from "../lib/dom.js";
import { startGame } from "./start.js";

/** @param {import("./session.js").Session<any, any>} session */
export function ending({ id, view, now, welcome }) {
  if (view.winner === null) return null;
  const winner = now.seats[view.winner];
  const { pace, window_seconds } = now.settings;
  const again = () => startGame({ ...welcome.setup, seats: now.seats, pace, window_seconds });
  const confetti = times(24, (index) => {
    const style = { left: `${(index * 37) % 97}%`, "animation-delay": `${(index * 7) % 12}00ms` };
    return h("span", { style }, picture(`emblem-${DRAGONS[index % 4]}`, DRAGONS[index % 4]));
  });
  const save = { href: `/api/tables/${id}/record`, download: true, title: "Save this game" };
  return [
    h("div", { class: "confetti", "data-key": "confetti" }, confetti),
    h(
      "section",
      { class: "ending panel", "data-winner": view.winner, "aria-label": "The end" },
      h("div", { class: "crowned" }, picture("crown", "crown"), avatar(winner)),
      h("h2", {}, `${winner.name} wins!`),
      h(
        "div",
        { class: "row" },
        button("again", "Play again", { class: "primary", "data-first": 0, onclick: again }),
        homeLink(),
        h("a", { class: "round", ...save, "aria-label": save.title }, icon("download")),
      ),
    ),
  ];
}
