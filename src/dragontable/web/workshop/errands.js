/** What can be done with an edition: save, play, test, print, download and upload it. */

import { button, icon } from "../lib/art.js";
import { h, patch } from "../lib/dom.js";
import { choice, onOff } from "../lib/fields.js";
import { openDialog } from "../lib/notices.js";
import { capital } from "../lib/words.js";
import { ask } from "./draft.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Draft } from "./draft.js" */

const LONG_MS = 20 * 60_000;
const MOST_UPLOAD_BYTES = 600_000;

/**
 * @param {Draft} draft
 * @param {string | undefined} replacing a saved edition
 */
export async function save(draft, replacing) {
  const { data } = draft;
  const { edition } = await ask("save", { data, replacing });
  Object.assign(draft, { source: `${data.game}:${edition}`, unsaved: false });
  draft.keep();
}

/** @param {Draft} draft */
export async function download({ data }) {
  const { url, name } = await ask("download", { data });
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

/**
 * @param {Draft} draft
 * @param {File[]} chosen
 */
export async function upload(draft, chosen) {
  if (chosen.length > 2 || chosen.reduce((sum, { size }) => sum + size, 0) > MOST_UPLOAD_BYTES) {
    throw new Error("Choose an edition file, its card list, or both, of up to 600 kB together");
  }
  const files = Object.fromEntries(
    await Promise.all(chosen.map(async (file) => [file.name, await inBase64(file)])),
  );
  const onlyCards = !chosen.some(({ name }) => /\.toml(\.txt)?$/i.test(name));
  const opened = await ask("upload", { data: draft.data, files });
  await draft.take(opened, onlyCards ? draft.source : `${opened.data.game}:`, true);
}

/** @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {Draft} draft */
export function openTest({ data, lastGood }) {
  const wish = { level: "normal", players: 2, games: 200, compare: true };
  /** @param {number[]} numbers @returns {[number, string][]} */
  const spelt = (numbers) => numbers.map((number) => [number, String(number)]);
  const levels = (lastGood?.bots ?? [])
    .filter((level) => level !== "expert")
    .map((level) => /** @type {[string, string]} */ ([level, capital(level)]));
  const fields = () => [
    choice("Bots", levels, wish.level, (level) => Object.assign(wish, { level })),
    choice("Players", spelt([2, 3, 4]), wish.players, (players) =>
      Object.assign(wish, { players }),
    ),
    choice("Games", spelt([40, 200, 2000]), wish.games, (games) => Object.assign(wish, { games })),
    onOff("Beside the standard edition", wish.compare, (compare) =>
      Object.assign(wish, { compare }),
    ),
    h(
      "p",
      { class: "hint" },
      "200 duels take about half a minute. For experts, use the command line.",
    ),
  ];
  openMaker("Test the balance", fields, "Run the games", "the report", () => {
    const { level, players, games, compare } = wish;
    return ask("test", { data, seats: Array(players).fill(level), games, compare }, LONG_MS);
  });
}

/** @param {Draft} draft */
export function openPrint({ data }) {
  const wish = { paper: "a4", backs: false, low_ink: false };
  /** @type {[string, string][]} */
  const papers = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ];
  const fields = () => [
    choice("Paper", papers, wish.paper, (paper) => Object.assign(wish, { paper })),
    onOff("Card backs", wish.backs, (backs) => Object.assign(wish, { backs })),
    onOff("Low ink", wish.low_ink, (low_ink) => Object.assign(wish, { low_ink })),
  ];
  openMaker("Print and play", fields, "Make the PDF", "the PDF", () =>
    ask("print", { data, ...wish }, LONG_MS),
  );
}

/**
 * A dialog of options, whose button sets the server to work and gives a link to the result.
 * @param {string} title
 * @param {() => Child} fields
 * @param {string} verb
 * @param {string} product
 * @param {() => Promise<{ url: string, name: string }>} make
 */
function openMaker(title, fields, verb, product, make) {
  /** @type {Child} */
  let outcome = null;
  let working = false;
  const redraw = () => {
    const go = button("play", verb, {
      type: "submit",
      class: !outcome && "primary",
      disabled: working,
    });
    patch(form, [
      fields(),
      go,
      h("div", { class: "row", role: "status" }, working ? "Working…" : outcome),
    ]);
  };
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    working = true;
    redraw();
    outcome = await make().then(
      ({ url, name }) => [
        h(
          "a",
          { class: "button primary", href: url, target: "_blank" },
          icon("eye"),
          `Open ${product}`,
        ),
        h("a", { class: "button", href: url, download: name }, icon("download"), "Download"),
      ],
      (error) => h("p", { class: "mistake" }, capital(error.message)),
    );
    working = false;
    redraw();
  };
  const dialog = openDialog(title, h("form", { class: "fields", onsubmit, onchange: redraw }));
  const form = /** @type {Element} */ (dialog.querySelector("form"));
  redraw();
}
