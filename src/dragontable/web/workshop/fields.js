/** The fields of any edition, from the server's description of them. */

import { button, iconButton } from "../lib/buttons.js";
import { byKey, h } from "../lib/dom.js";
import { capital } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Draft, Field, Path, Problem, Rows } from "./draft.js" */

/** @type {WeakMap<object, number>} so that a row keeps its inputs when one above it goes */
const rowKeys = new WeakMap();
let rowsSeen = 0;

/**
 * By what holds a list, and then by the list's key, the rows that it has lost, latest last.
 * @type {WeakMap<object, Record<string, { row: object, index: number, name: string }[]>>}
 */
const removals = new WeakMap();

/**
 * @param {Draft} draft
 * @param {Path} within
 * @param {Field} about
 */
export function field(draft, within, about) {
  const path = [...within, ...about.key.split(".")];
  const problems = draft.problemsAt(path, true);
  const id = path.join("-");
  const shared = {
    name: id,
    "aria-invalid": problems.length > 0 && "true",
    "aria-describedby": `about-${id}`,
    title: within.length > 0 && about.help,
  };
  return h(
    "div",
    { class: ["field", `is-${about.kind}`], "data-key": about.key },
    h("label", {}, h("span", {}, about.label), input(draft, path, about, shared)),
    h(
      "div",
      { id: `about-${id}` },
      mistakes(problems),
      !problems.length && !within.length && about.help && h("small", {}, capital(about.help)),
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Field} about
 * @param {Record<string, unknown>} shared
 */
function input(draft, path, { kind, choices }, shared) {
  const value = draft.get(path);
  /** @param {Event} event */
  const oninput = ({ target }) => {
    const element = /** @type {HTMLInputElement} */ (target);
    draft.set(path, kind === "flag" ? element.value === "yes" : parse(element.value, kind));
  };
  if (kind === "flag" || choices.length) {
    const chosen = kind === "flag" ? (value ? "yes" : "no") : (value ?? "");
    const options = (kind === "flag" ? ["yes", "no"] : choices).map((choice) =>
      h("option", { value: choice, selected: choice === chosen }, choice || "usual"),
    );
    return h("select", { ...shared, oninput }, options);
  }
  const text = Array.isArray(value) ? value.join(", ") : String(value ?? "");
  const inputmode = { whole: "numeric", number: "decimal" }[kind];
  return h("input", {
    ...shared,
    type: "text",
    value: text,
    inputmode,
    autocomplete: "off",
    oninput,
  });
}

/**
 * What is no number stays text, so that the server can say so.
 * @param {string} typed
 * @param {string} kind
 * @returns {unknown}
 */
function parse(typed, kind) {
  const text = typed.trim();
  if (!text) return undefined;
  if (kind === "wholes" || kind === "words") {
    return text.match(/[^\s,;]+/g)?.map((item) => parse(item, kind.slice(0, -1)));
  }
  if (kind === "text" || kind === "word") return kind === "word" ? text.toLowerCase() : text;
  return /^-?\d{1,9}([.,]\d+)?$/.test(text) ? Number(text.replace(",", ".")) : text;
}

/**
 * @param {Draft} draft
 * @param {Path} within
 * @param {Rows} about
 * @returns {Child}
 */
export function rows(draft, within, about) {
  const path = [...within, ...about.key.split(".")];
  /** @type {Record<string, any>[]} */
  const list = draft.get(path) ?? [];
  /** @param {object[]} changed */
  const change = (changed) => {
    draft.set(path, changed);
    draft.problems = [];
    draft.onChange();
  };
  const removed = removedFrom(draft.get(within), about.key);
  const undoKey = `undo-${path.join("-")}`;
  const items = list.map((row, index) => {
    if (!rowKeys.has(row)) rowKeys.set(row, rowsSeen++);
    const name = `${about.noun} ${index + 1}`;
    const remove = () => {
      removed.push({ row, index, name: String(row.title ?? row.name ?? name) });
      change(list.filter((other) => other !== row));
      byKey(undoKey)?.querySelector("button")?.focus();
    };
    return h(
      "div",
      {
        class: "entry",
        role: "group",
        "aria-label": capital(name),
        "data-key": rowKeys.get(row),
      },
      h(
        "div",
        { class: "inputs" },
        about.fields.map((each) => field(draft, [...path, index], each)),
      ),
      iconButton("close", `Remove ${name}`, { onclick: remove }),
      h(
        "div",
        { class: "below" },
        mistakes(draft.problemsAt([...path, index])),
        about.inner && rows(draft, [...path, index], about.inner),
      ),
    );
  });
  const last = removed.at(-1);
  if (last) {
    const undo = (/** @type {MouseEvent} */ event) => {
      if (event.detail > 1) return; // The second half of a double click on the ✕.
      removed.pop();
      change([...list.slice(0, last.index), last.row, ...list.slice(last.index)]);
      const entry = document.querySelector(`.entry[data-key="${rowKeys.get(last.row)}"]`);
      /** @type {HTMLElement | undefined} */ (entry?.querySelector(":scope > button"))?.focus();
    };
    const offer = h(
      "div",
      { class: "removed", "data-key": undoKey },
      h("span", { id: undoKey }, `Removed ${last.name}.`),
      button("undo", "Undo", { onclick: undo, "aria-describedby": undoKey }),
    );
    items.splice(last.index, 0, offer);
  }
  const add = () => {
    /** @type {Record<string, unknown>} */
    const row = { ...about.new };
    for (const key of ["title", "name"].filter((each) => each in row)) {
      if (list.some((other) => other[key] === row[key])) row[key] = `${row[key]}${rowsSeen}`;
    }
    change([...list, row]);
  };
  return [
    items,
    mistakes(draft.problemsAt(path)),
    button("plus", `Add ${/^[aeiou]/.test(about.noun) ? "an" : "a"} ${about.noun}`, {
      class: "add",
      "data-key": "add",
      onclick: add,
    }),
  ];
}

/**
 * @param {object} holder
 * @param {string} key
 */
function removedFrom(holder, key) {
  const lists = removals.get(holder) ?? {};
  removals.set(holder, lists);
  lists[key] ??= [];
  return lists[key];
}

/** @param {Problem[]} problems */
function mistakes(problems) {
  return problems.map(({ message }) => h("p", { class: "mistake" }, capital(message)));
}
