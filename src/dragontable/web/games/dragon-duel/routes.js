/** Reading the server's list of possible steps: where a flight can end, and by which lines. */

/** @import { Step } from "./types.js" */

/** @param {Step[][]} flight */
export function destinations(flight) {
  return [...new Set(flight.at(-1)?.map(({ line }) => line.end))];
}

/**
 * For each step to come, only those that lie on a route to this dot.
 * @param {Step[][]} flight
 * @param {string} dot
 */
export function routesTo(flight, dot) {
  /** @type {Step[][]} */
  const kept = [];
  for (const steps of flight.toReversed()) {
    const [later] = kept;
    const leadsOn = (/** @type {Step} */ { line }) =>
      later
        ? later.some((next) => next.line.start === line.end && next.heading === line.end_heading)
        : line.end === dot;
    kept.unshift(steps.filter(leadsOn));
  }
  return kept;
}
