/** The page on which the owner makes editions. */

import { loadBoxes } from "../home/boxes.js";
import { openSetup } from "../home/setup.js";
import { request } from "../lib/api.js";
import { button, homeLink, icon, iconButton } from "../lib/art.js";
import { h, mount, patch } from "../lib/dom.js";
import { openDialog, toast } from "../lib/notices.js";
import { capital, count } from "../lib/words.js";
import { ask, Draft } from "./draft.js";
import { download, openPrint, openTest, save, upload } from "./errands.js";
import { field, rows } from "./fields.js";
import { picture } from "./picture.js";

/** @import { Box } from "../home/boxes.js" */

const NAME = { key: "name", label: "Name", kind: "text", help: "", choices: [] };

export async function openWorkshop() {
  const draft = new Draft();
  const [boxes] = await Promise.all([loadBoxes(), draft.resume()]);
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

/**
 * @param {Draft} draft
 * @param {Box} box
 * @param {Box[]} boxes
 */
function actions(draft, box, boxes) {
  const edition = () => draft.source.split(":")[1];
  const relist = async () => {
    for (const [index, { saved }] of (await request("GET", "/games")).entries()) {
      boxes[index].saved = saved;
    }
    draft.onChange();
  };
  const keep = () => save(draft).then(relist);
  const play = async () => {
    if (draft.unsaved) await keep();
    openSetup(box, { edition: edition() });
  };
  /** @param {() => unknown} action */
  const ifPlayable = (action) => async () => {
    try {
      if (await draft.check()) await action();
      else showFirstMistake(draft);
    } catch (error) {
      toast(error);
    }
  };
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) overDraft(draft, () => upload(draft, files));
  };
  const remove = () =>
    confirm(
      `Remove ${draft.data.name}?`,
      "Games begun with it stay as they are.",
      "Remove it",
      async () => {
        await ask("remove", { game: draft.source });
        await draft.open(`${box.game}:standard`);
        await relist();
      },
    );
  const { length } = draft.problems;
  return h(
    "footer",
    {},
    h(
      "div",
      { role: "status" },
      length
        ? button("alert", count(length, "mistake"), {
            class: "wrong",
            onclick: () => showFirstMistake(draft),
          })
        : draft.unsaved
          ? "Not saved"
          : edition() in box.saved && "Saved",
    ),
    button("check", "Save", { onclick: ifPlayable(keep) }),
    button("play", "Play", { class: "primary", onclick: ifPlayable(play) }),
    button("chart", "Test", { onclick: ifPlayable(() => openTest(draft)) }),
    button("cards", "Print", { onclick: ifPlayable(() => openPrint(draft)) }),
    button("download", "Download", { onclick: ifPlayable(() => download(draft)) }),
    h(
      "label",
      { class: "button picker" },
      icon("plus"),
      "Upload",
      h("input", { type: "file", multiple: true, accept: ".toml,.csv,.tsv,.txt", onchange }),
    ),
    edition() in box.saved && iconButton("close", "Remove this edition", { onclick: remove }),
  );
}

/** @param {Draft} draft */
function showFirstMistake({ problems }) {
  toast(problems[0].whole);
  const mistake = document.querySelector(".editor .mistake");
  mistake?.closest("details")?.setAttribute("open", "");
  mistake?.scrollIntoView({ block: "center" });
}

/**
 * Does something that replaces the draft, asking first if that would lose work.
 * @param {Draft} draft
 * @param {() => Promise<void>} action
 */
function overDraft(draft, action) {
  if (!draft.unsaved) return action().catch(showProblems);
  confirm(
    "Replace your changes?",
    `${draft.data.name} has changes that are not saved.`,
    "Replace them",
    action,
  );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} verb
 * @param {() => Promise<void>} action
 */
function confirm(title, text, verb, action) {
  const onclick = () => {
    dialog.close();
    action().catch(showProblems);
  };
  const dialog = openDialog(title, [h("p", {}, text), button(null, verb, { onclick })]);
}

/** @param {Error} error */
function showProblems({ message }) {
  const lines = message.split("\n").map((line) => h("li", {}, line.trim()));
  openDialog("Nothing was changed", h("ul", { class: "fields" }, lines));
}
