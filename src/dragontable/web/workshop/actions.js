/** The workshop's buttons, and the questions that keep them from losing work. */

import { openSetup } from "../home/setup.js";
import { request } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { filePicker } from "../lib/files.js";
import { openDialog, toast } from "../lib/notices.js";
import { count } from "../lib/words.js";
import { ask } from "./draft.js";
import { download, openPrint, openTest, save, upload } from "./errands.js";

/** @import { Box } from "../home/boxes.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {Draft} draft
 * @param {Box} box
 * @param {Box[]} boxes
 */
export function actions(draft, box, boxes) {
  const edition = () => draft.source.split(":")[1];
  const relist = async () => {
    for (const [index, { saved }] of (await request("GET", "/games")).entries()) {
      boxes[index].saved = saved;
    }
    draft.onChange();
  };
  /**
   * An edition goes by its name, so under a new one it is saved beside the old.
   * @param {() => void} then
   */
  const keep = (then = () => {}) => {
    if (Object.values(box.editions).includes(draft.data.name)) {
      draft.data.name = `My ${draft.data.name}`;
      draft.generation++;
    }
    const { name } = draft.data;
    const same = Object.keys(box.saved).find((key) => box.saved[key] === name);
    const write = () => save(draft, same).then(relist).then(then);
    if (same === undefined || same === edition()) return write();
    confirm(`Replace ${name}?`, "To keep both, give this one another name.", "Replace it", write);
  };
  const setUp = () => openSetup(box, { edition: edition() });
  const play = () => (draft.unsaved ? keep(setUp) : setUp());
  /** @param {() => unknown} action */
  const ifPlayable = (action) => async () => {
    try {
      if (await draft.check()) await action();
      else showFirstMistake(draft);
    } catch (error) {
      toast(error);
    }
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
    filePicker("plus", "Upload", { multiple: true, accept: ".toml,.csv,.tsv,.txt" }, (files) =>
      overDraft(draft, () => upload(draft, files)),
    ),
    edition() in box.saved && button(null, "Remove", { onclick: remove }),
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
export function overDraft(draft, action) {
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
