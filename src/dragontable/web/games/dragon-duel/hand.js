/** One's own cards, the curtain that hides them, and the reader that a first tap opens. */

import { avatar, button, icon, iconButton } from "../../lib/art.js";
import { h, times } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { cardBack, cardFace, cardInWords } from "./cards.js";
import { cardMoves, lifePicks, pickedCard } from "./plays.js";

/** @import { Own, Scene } from "./types.js" */

const LIFE_SIDES = ["Face up", "Face down"];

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
        "aria-label":
          cardInWords(layout.cards[id]) + (side ? `, ${side.toLowerCase()} life card` : ""),
        "aria-expanded": String(picked.index === index),
        onclick: read,
        oncontextmenu: read,
      },
      cardFace(layout.cards[id]),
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
  if (index !== null)
    /** @type {HTMLElement | null} */ (document.querySelector(".reader"))?.focus();
}

/** @param {Scene} scene */
function drawnCurtain({ session, curtain }) {
  const { seats, own, view } = session.now;
  const front = curtain.front;
  const needsCards =
    front &&
    (front.reading ||
      /^(life|attack|defence)$/.test(view.phase) ||
      view.fight !== null ||
      front.seat !== view.active);
  return own
    .filter(({ seat }) => view.dragons[seat].dot)
    .map(({ seat }) => {
      const main = seat === front?.seat;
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
        main &&
          h("span", { class: "fan" }, times(Math.min(5, view.dragons[seat].hand_size), cardBack)),
        h("span", { class: "whose" }, avatar(seats[seat]), icon("eye")),
        main && h("span", { class: "name" }, seats[seat].name),
      );
    });
}

/** @param {Scene} scene */
export function reader(scene) {
  const { curtain, layout, picked, session } = scene;
  const [own, id] = [curtain.open, pickedCard(scene)];
  if (!own || !id) return null;
  const card = layout.cards[id];
  const moves = cardMoves(scene);
  const choosingLife = lifePicks(scene, own).length > 0;
  const why =
    !choosingLife &&
    !moves.some(({ aim }) => aim) &&
    (card.effects.length || !moves.length) &&
    own.preview.why_not?.[id];
  const close = () => {
    picked.index = null;
    session.redraw();
  };
  const plays = moves.map(({ move, label, now, play }, index) =>
    button(null, label, {
      class: index === 0 && "primary",
      "data-key": `play ${move}`,
      "data-move": now && move,
      onclick: play,
    }),
  );
  return h(
    "section",
    { class: "reader panel", "data-key": "reader", "aria-label": card.title, tabindex: -1 },
    cardFace(card),
    h(
      "div",
      { class: "about-card" },
      h("h2", {}, card.title, h("small", {}, ` ${capital(card.kind)}, ${card.number}`)),
      card.text && h("p", {}, card.text),
      why
        ? h("p", { class: "why" }, `Not now: ${why}.`)
        : card.when && h("p", { class: "when" }, `${capital(card.when)}.`),
    ),
    h("div", { class: "row" }, choosingLife ? lifeButtons(scene, own, close) : plays),
    iconButton("close", "Put the card back", { onclick: close }),
  );
}

/**
 * @param {Scene} scene
 * @param {Own} own
 * @param {() => void} close
 */
function lifeButtons(scene, own, close) {
  const { picked } = scene;
  return LIFE_SIDES.map((label, side) => {
    const onclick = () => {
      const life = [...lifePicks(scene, own)];
      if (life[1 - side] === picked.index) life.reverse();
      life[side] = picked.index ?? 0;
      picked.life = life;
      close();
    };
    return button(side ? "eye-off" : "eye", label, { onclick });
  });
}
