/** A game's drawing is the folder with its name. */

import { loadArt } from "../lib/art.js";
import { h } from "../lib/dom.js";

/**
 * @param {string} game
 * @returns {Promise<import("../types.js").Drawing>}
 */
export async function loadDrawing(game) {
  const styled = new Promise((onload, onerror) => {
    const href = `/web/games/${game}/style.css`;
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  const { drawing } = await import(`./${game}/index.js`);
  await Promise.all([styled, ...drawing.sheets.map(loadArt)]);
  return drawing;
}
