/** The parts of a dragon, the colours of the island, and the faces of the die. */

/** @type {import("./types.js").Part[]} */
export const PARTS = ["tail", "middle", "head"];
export const COLOURS = ["yellow", "red", "blue", "black"];
export const FACES = [...COLOURS, "double", "star"];
