/** A game's drawing is the folder with its name. */

import { loadArt } from "../lib/art.js";
import { h, mount } from "../lib/dom.js";

/**
 * @param {string} game
 * @returns {Promise<import("../types.js").Drawing>}
 */
export async function loadDrawing(game) {
  const { drawing } = await import(`./${game}/index.js`);
  const loadStyle = (/** @type {string} */ name) =>
    new Promise((onload, onerror) => {
      const href = `/web/games/${game}/${name}.css`;
      mount(h("link", { rel: "stylesheet", href, onload, onerror }), document.head);
    });
  await Promise.all([...drawing.styles.map(loadStyle), ...drawing.sheets.map(loadArt)]);
  return drawing;
}
