/** The edition being edited. The server checks every change, and the browser keeps it. */

import { request, THINKING_MS } from "../lib/api.js";
import { ownerKey, recall, remember } from "../lib/device.js";
import { toast } from "../lib/notices.js";

/**
 * See core/form.py.
 * @typedef {{ key: string, label: string, kind: string, help: string, choices: string[] }} Field
 * @typedef {{ key: string, noun: string, fields: Field[], new: object, help: string, inner: Rows | null }} Rows
 * @typedef {{ fields: Field[], lists: Rows[], cards: Rows }} Form
 * @typedef {(string | number)[]} Path
 * @typedef {{ path: Path, message: string, whole: string }} Problem
 */

const PAUSE_MS = 250;
const IN_THIS_TAB = "dragontable draft";

/**
 * @param {string} route
 * @param {object} body
 */
export function ask(route, body, patience = THINKING_MS) {
  return request("POST", `/editions/${route}`, { token: ownerKey(), body, patience });
}

export class Draft {
  /** @type {any} */
  data;
  /** @type {Form} */
  form = { fields: [], lists: [], cards: /** @type {Rows} */ ({}) };
  /** As `game:edition`, what it was opened from or saved as. */
  source = "";
  unsaved = false;
  /** @type {Problem[]} */
  problems = [];
  /** @type {{ layout: any, view: any, bots: string[], remarks: string[], data: any } | null} */
  lastGood = null;
  /** It goes up whenever the fields have to be filled in afresh. */
  generation = 0;
  onChange = () => {};
  #timer = 0;
  #checks = 0;

  /** @param {string} source */
  async open(source) {
    await this.take(await ask("open", { game: source }), source, false);
  }

  /**
   * This tab's own draft, or else the last one that any tab left unsaved.
   * @param {string} otherwise the game to open if there is none
   */
  async resume(otherwise) {
    const kept = JSON.parse(sessionStorage.getItem(IN_THIS_TAB) ?? "null") ?? recall("draft", null);
    const game = kept?.data.game ?? otherwise;
    const standard = await ask("open", { game });
    if (kept) await this.take({ ...standard, data: kept.data }, kept.source, kept.unsaved);
    else await this.take(standard, `${game}:standard`, false);
  }

  /**
   * @param {{ data: any, form: Form }} opened
   * @param {string} source
   * @param {boolean} unsaved
   */
  async take({ data, form }, source, unsaved) {
    Object.assign(this, { data, form, source, unsaved, lastGood: null, problems: [] });
    this.generation++;
    this.keep();
    await this.check();
  }

  /** @param {Path} path */
  get(path) {
    return path.reduce((inside, step) => inside?.[step], this.data);
  }

  /**
   * @param {Path} path
   * @param {unknown} value undefined leaves the field out
   */
  set(path, value) {
    const [parent, key] = [this.get(path.slice(0, -1)), path[path.length - 1]];
    if (value === undefined) delete parent[key];
    else parent[key] = value;
    this.unsaved = true;
    this.keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check().catch(toast), PAUSE_MS);
  }

  keep() {
    const kept = { data: this.data, source: this.source, unsaved: this.unsaved };
    const wasOurs = JSON.stringify(recall("draft", null)) === sessionStorage.getItem(IN_THIS_TAB);
    if (this.unsaved || wasOurs) remember("draft", kept);
    sessionStorage.setItem(IN_THIS_TAB, JSON.stringify(kept));
  }

  /** @returns {Promise<boolean>} whether it can be played */
  async check() {
    clearTimeout(this.#timer);
    const [number, data] = [++this.#checks, structuredClone(this.data)];
    const { problems, ...picture } = await ask("check", { data });
    if (number === this.#checks) {
      this.problems = problems;
      if (!problems.length) this.lastGood = { ...picture, data };
      this.onChange();
    }
    return !problems.length;
  }

  /**
   * @param {Path} path
   * @param {boolean} inside whether to count those further in, too
   */
  problemsAt(path, inside = false) {
    return this.problems.filter(
      (problem) =>
        (inside || problem.path.length === path.length) &&
        path.every((step, index) => step === problem.path[index]),
    );
  }
}
