/** Form fields, and the table settings that both the set-up and the menu offer. */

import { h } from "./dom.js";

/** @type {[number | null, string][]} */
export const WINDOW_CHOICES = [
  [3, "Relaxed, 3 s"],
  [1.5, "Brisk, 1.5 s"],
  [null, "Untimed"],
];

/** @type {[number, string][]} */
export const PACE_CHOICES = [
  [0.8, "Slow"],
  [0.5, "Normal"],
  [0.25, "Fast"],
  [0.01, "Instant"],
];

/**
 * @template T
 * @param {string} legend
 * @param {[T, string][]} options
 * @param {T} value
 * @param {(value: T) => void} change
 */
export function choice(legend, options, value, change) {
  const radios = options.map(([option, label]) => {
    const checked = option === value;
    const input = h("input", {
      type: "radio",
      name: legend,
      checked,
      onchange: () => change(option),
    });
    return h("label", {}, input, h("span", {}, label));
  });
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, radios));
}

/**
 * @param {string} legend
 * @param {boolean} value
 * @param {(value: boolean) => void} change
 */
export function onOff(legend, value, change) {
  return choice(
    legend,
    [
      [true, "On"],
      [false, "Off"],
    ],
    value,
    change,
  );
}
