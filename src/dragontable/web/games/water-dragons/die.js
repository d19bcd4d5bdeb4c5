/** The die's faces as pictures, for those who cannot read a hint. */

import { picture } from "../../lib/art.js";
import { h } from "../../lib/dom.js";
import { listing } from "../../lib/words.js";
import { COLOURS } from "./types.js";

const FACES = [...COLOURS, "double", "star"];

/**
 * All six, with those lit up that beat the roll on the table.
 * @param {import("../../types.js").Advice} advice
 */
export function betterFaces({ better_faces: better }) {
  if (!better) return null;
  const label = `Better than this roll: ${listing(better) || "nothing"}`;
  return h(
    "span",
    { class: "faces-to-wish-for", role: "img", "aria-label": label },
    FACES.map((face) => picture(`die-${face}`, better.includes(face) ? "better" : "")),
  );
}

/** @param {string} face */
export function dieFace(face) {
  return picture(`die-${face}`);
}
