/** A position to look at, with nobody at the table: for a review, and for the workshop. */

import { DRAGONS } from "../lib/art.js";

/** @import { Seat, Snapshot, View } from "../types.js" */

/**
 * @param {Seat[]} seats
 * @param {View} view
 * @param {number} pace
 * @returns {Snapshot<any, any>}
 */
export function stillSnapshot(seats, view, pace = 0) {
  const settings = { pace, window_seconds: null, skip_empty_windows: false, hints: false };
  const nobody = { own: [], away: [], missed: [] };
  const nothing = { say: "", events: [], window: null, trouble: null, rematch: null, studied: 1 };
  return { seats, settings, view, ...nobody, ...nothing };
}

/**
 * For players of whom only the names are known.
 * @param {string[]} names
 * @returns {Seat[]}
 */
export function plainSeats(names) {
  const person = { player: "human", free: false, stand_in: null };
  return names.map((name, seat) => ({ ...person, name, dragon: DRAGONS[seat] }));
}
