/** The page on which the owner makes editions. */

import { loadBoxes } from "../home/boxes.js";
import { homeLink } from "../lib/buttons.js";
import { h, mount, patch } from "../lib/dom.js";
import { capital, count } from "../lib/words.js";
import { actions, overDraft } from "./actions.js";
import { Draft } from "./draft.js";
import { field, rows } from "./fields.js";
import { picture } from "./picture.js";

/** @import { Box } from "../home/boxes.js" */

const NAME = { key: "name", label: "Name", kind: "text", help: "", choices: [] };

export async function openWorkshop() {
  const boxes = await loadBoxes();
  const draft = new Draft();
  await draft.resume((boxes.find(({ drawing }) => drawing.opensWorkshop) ?? boxes[0]).game);
  document.title = "Workshop · Dragon Table";
  const page = mount(h("div", { class: "page workshop" }));
  draft.onChange = () => {
    const box = /** @type {Box} */ (boxes.find(({ game }) => game === draft.data.game));
    patch(page, [
      h("header", {}, homeLink(), h("h1", {}, "Workshop"), picker(draft, boxes)),
      h("main", {}, picture(draft, box), form(draft)),
      actions(draft, box, boxes),
    ]);
  };
  draft.onChange();
}

/**
 * @param {Draft} draft
 * @param {Box[]} boxes
 */
function picker(draft, boxes) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const select = /** @type {HTMLSelectElement} */ (target);
    const wanted = select.value;
    select.value = draft.source;
    overDraft(draft, () => draft.open(wanted));
  };
  const groups = boxes.map(({ game, title, editions, saved }) => {
    const unnamed = draft.source === `${game}:` ? { "": "Not saved yet" } : {};
    const options = Object.entries({ ...editions, ...saved, ...unnamed }).map(([key, name]) =>
      h(
        "option",
        { value: `${game}:${key}`, selected: `${game}:${key}` === draft.source },
        `${title}: ${name}`,
      ),
    );
    return h("optgroup", { label: title }, options);
  });
  const key = `${draft.source} ${draft.generation}`;
  return h("select", { "aria-label": "Edition", "data-key": key, onchange }, groups);
}

/** @param {Draft} draft */
function form(draft) {
  const { fields, lists, cards } = draft.form;
  const deck = draft.lastGood?.data.cards.reduce(
    (/** @type {number} */ sum, /** @type {{ count?: number }} */ card) => sum + (card.count ?? 1),
    0,
  );
  return h(
    "div",
    { class: "editor panel", "data-key": draft.generation },
    h(
      "div",
      { class: "inputs basics" },
      [NAME, ...fields].map((each) => field(draft, [], each)),
    ),
    lists.map((list) =>
      h(
        "details",
        {},
        h("summary", {}, h("h2", {}, `${capital(list.noun)}s`)),
        h("div", { class: "entries" }, h("p", { class: "hint" }, list.help), rows(draft, [], list)),
      ),
    ),
    h("h2", {}, deck ? count(deck, "card") : "Cards"),
    h("div", { class: "entries" }, rows(draft, [], cards)),
  );
}
