/** The log, the settings, and every legal move as a plain list. */

import { button, homeLink } from "../lib/art.js";
import { recall, remember } from "../lib/device.js";
import { byKey, h } from "../lib/dom.js";
import { choice, onOff, PACE_CHOICES, WINDOW_CHOICES } from "../lib/fields.js";
import { dialog } from "../lib/notices.js";
import { canSpeak } from "../lib/sound.js";
import { logLines } from "./log.js";
import { players } from "./players.js";

/** @import { Choice } from "../types.js" */
/** @import { Session } from "./session.js" */

const TABS = ["Log", "Moves", "Players", "Settings"];
let tab = TABS[0];

function element() {
  return /** @type {HTMLDialogElement | null} */ (byKey("menu"));
}

export function openMenu() {
  element()?.showModal();
  element()?.dispatchEvent(new Event("change"));
}

/**
 * @param {Session<any, any>} session
 * @param {Choice[]} choices
 */
export function menu(session, choices) {
  const open = element()?.open;
  const tabs = choice(
    "Show",
    TABS.map((name) => [name, name]),
    tab,
    (name) => {
      tab = name;
    },
  );
  const content = [
    h("div", { class: "tabs" }, tabs),
    open && tab === "Log" && logLines(session, Number.POSITIVE_INFINITY),
    open && tab === "Players" && players(session),
    open && tab === "Settings" && settings(session),
    h(
      "div",
      { class: "move-list", "data-key": "moves", hidden: tab !== "Moves" },
      moves(session, choices),
    ),
  ];
  const props = { "data-key": "menu", class: "menu", onchange: session.redraw };
  return dialog(session.welcome.title, content, props, homeLink());
}

/**
 * @param {Session<any, any>} session
 * @param {Choice[]} choices
 */
function moves(session, choices) {
  if (!choices.length) return h("p", {}, "There is no move to list just now.");
  return choices.map(({ seat, move, label }) => {
    const onclick = () => {
      element()?.close();
      session.play(seat, move);
    };
    return button(null, label, { "data-move": move, "data-key": `listed ${move}`, onclick });
  });
}

/** @param {Session<any, any>} session */
function settings(session) {
  const { pace, window_seconds, hints } = session.latest.settings;
  const duel = session.welcome.hidden_hands;
  /** @param {number} value */
  const setPace = (value) => {
    remember("pace", value);
    session.changeSettings({ pace: value });
  };
  /** @param {number | null} value */
  const setWindow = (value) => session.changeSettings({ window_seconds: value });
  return h(
    "div",
    { class: "fields", "data-key": "settings" },
    onOff("Sound", !recall("muted", false), (on) => remember("muted", !on)),
    canSpeak && onOff("Spoken prompts", recall("spoken", false), (on) => remember("spoken", on)),
    session.mayChangeSettings && choice("Speed", PACE_CHOICES, pace, setPace),
    session.mayChangeSettings &&
      duel &&
      choice("Time to cast a spell", WINDOW_CHOICES, window_seconds, setWindow),
    session.mayChangeSettings &&
      onOff("Hints", hints, (on) => session.changeSettings({ hints: on })),
    h(
      "p",
      { class: "hint" },
      "Keys: Tab or the arrows to move about, Enter to choose, U to undo",
      duel ? ", and 1 to 4 for each dragon’s “Wait!”." : ".",
    ),
  );
}
