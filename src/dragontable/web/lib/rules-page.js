/** The shape of a rules page: a picture beside each rule. */

import { picture } from "./art.js";
import { h } from "./dom.js";

/**
 * @param {[art: string, heading: string, text: string][]} rules
 * @param {import("./dom.js").Child[]} more
 */
export function rulesPage(rules, ...more) {
  const sections = rules.map(([art, heading, text]) =>
    h("div", { class: "rule" }, picture(art), h("div", {}, h("h3", {}, heading), h("p", {}, text))),
  );
  return h("div", { class: "rules" }, sections, more);
}
