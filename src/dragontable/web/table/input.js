/** Fingers and keys: the guard against double taps, targets on a board, and the keyboard's focus. */

import { h, mount, svg } from "../lib/dom.js";
import { prefersStillness } from "../lib/motion.js";

/** @import { Child, Props } from "../lib/dom.js" */

const RIPPLE_MS = 350;
const DOUBLE_TAP_MS = 500;
const DOUBLE_PRESS_MS = 350;
const NEAR_ENOUGH_PX = 56;
const ARROWS = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
]);

let usingKeys = false;
let lastTap = { timeStamp: Number.NEGATIVE_INFINITY, clientX: 0, clientY: 0 };

/**
 * @param {HTMLElement} page
 * @param {(key: string) => void} press
 */
export function listen(page, press) {
  let lastPress = Number.NEGATIVE_INFINITY;
  page.addEventListener("click", shieldAgainstSecondTap, true);
  const ripple = mount(h("div", { class: "ripple" }));
  page.addEventListener("pointerdown", (event) => {
    usingKeys = false;
    acknowledge(ripple, event);
  });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    usingKeys = true;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    if (ARROWS.has(event.key)) moveFocus(page, ARROWS.get(event.key) ?? 0);
    else if (event.key !== "Enter" && event.key !== " ") {
      lastPress = Number.NEGATIVE_INFINITY;
      if (!event.repeat) press(event.key);
    } else if (event.repeat || performance.now() - lastPress < DOUBLE_PRESS_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else lastPress = performance.now();
  };
  addEventListener("keydown", onKey, true);
}

/**
 * Shows at once that a finger was felt. It needs no repaint, so it is quick on a slow phone too.
 * @param {HTMLElement} ripple
 * @param {PointerEvent} event
 */
function acknowledge(ripple, { clientX, clientY }) {
  const at = `translate(${clientX}px, ${clientY}px)`;
  const start = prefersStillness() ? at : `${at} scale(0.6)`;
  ripple.animate({ transform: [start, at], opacity: [0.55, 0] }, RIPPLE_MS);
}

/**
 * For a button in a dialog or the lobby, where there is no shield: it ignores a second tap.
 * @param {() => unknown} action
 */
export function singleTap(action) {
  return (/** @type {MouseEvent} */ event) => {
    const apart = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY);
    if (event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && apart < NEAR_ENOUGH_PX / 2) {
      return event.preventDefault();
    }
    lastTap = event;
    action();
  };
}

/**
 * The second half of a double tap lands on this, while the rest of the screen stays alive.
 * @param {MouseEvent} event
 */
function shieldAgainstSecondTap({ detail, clientX, clientY }) {
  if (!detail) return;
  const shield = mount(
    h("div", {
      class: "shield",
      style: { left: `${clientX}px`, top: `${clientY}px` },
    }),
  );
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}

/**
 * @param {HTMLElement} page
 * @param {number} step
 */
function moveFocus(page, step) {
  const controls = [...page.querySelectorAll(".stage button, .stage [role=button]")];
  const next =
    (controls.indexOf(/** @type {Element} */ (document.activeElement)) + step) % controls.length;
  /** @type {HTMLElement | undefined} */ (controls.at(next))?.focus();
}

/** @param {string} selector what the keyboard, if it is in use, should go to */
export function leadFocusTo(selector) {
  if (usingKeys) /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

/** A move takes its control away. The keyboard then carries on from the likeliest next one. */
export function keepFocus() {
  const focused = document.activeElement;
  const lost = !focused || focused === document.body || focused.matches("[data-spent]");
  if (!usingKeys || !lost) return;
  const ranked = [...document.querySelectorAll("[data-first]")].sort(
    (one, other) =>
      Number(one.getAttribute("data-first")) - Number(other.getAttribute("data-first")),
  );
  /** @type {HTMLElement | undefined} */ (ranked[0])?.focus();
}

/**
 * Something to tap on a board.
 * @param {string} label
 * @param {Props & { onclick: () => void }} props
 * @param {Child[]} children
 */
export function target(label, { onclick, ...props }, ...children) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onclick();
  };
  const access = { role: "button", tabindex: 0, "aria-label": label, onclick, onkeydown };
  return svg("g", { ...props, ...access, class: ["target", props.class] }, children);
}

/**
 * A board's targets can be smaller than a finger, so a tap beside one goes to the nearest.
 * @param {MouseEvent} event
 * @returns {boolean} whether any was near enough
 */
export function tapNearest({ target: tapped, currentTarget, clientX, clientY }) {
  if (!(tapped instanceof Element && currentTarget instanceof Element)) return false;
  if (!tapped.isConnected || tapped.closest(".target")) return true;
  const distances = [...currentTarget.querySelectorAll(".target .hit")].map((hit) => {
    const { x, y, width, height } = hit.getBoundingClientRect();
    return { hit, distance: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) };
  });
  const [nearest] = distances.sort((one, other) => one.distance - other.distance);
  if (!nearest || nearest.distance > NEAR_ENOUGH_PX) return false;
  nearest.hit.closest(".target")?.dispatchEvent(new MouseEvent("click"));
  return true;
}
