/** The owner's unfinished games. */

import { request } from "../lib/api.js";
import { avatar, button, iconButton, picture } from "../lib/art.js";
import { goToTable, ownerKey, recall } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { openDialog, toast } from "../lib/notices.js";
import { listing } from "../lib/words.js";

/** @import { Box } from "./home.js" */
/** @typedef {{ id: string, game: string, seats: import("../types.js").Seat[], updated: number }} Saved */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Box[]} boxes */
export async function savedGames(boxes) {
  /** @type {Saved[] | null} */
  const tables = ownerKey()
    ? await request("GET", "/tables", { token: ownerKey() }).catch(() => null)
    : null;
  if (!tables) {
    return h(
      "p",
      { class: "hint" },
      "To see unfinished games, open the address that dragontable printed when it started.",
    );
  }
  const rows = tables.flatMap((table) =>
    boxes.filter(({ game }) => game === table.game).map((box) => row(table, box)),
  );
  return (
    rows.length > 0 && h("section", { class: "saved" }, h("h2", {}, "Carry on"), h("ul", {}, rows))
  );
}

/**
 * @param {Saved} table
 * @param {Box} box
 */
function row(table, { title, drawing }) {
  const players = listing(table.seats.map(({ name }) => name));
  const remove = async () => {
    await request("DELETE", `/tables/${table.id}`, { token: ownerKey() });
    location.reload();
  };
  const confirm = () =>
    openDialog("Throw this game away?", [
      h("p", {}, `${title} with ${players} will be gone for good.`),
      button("close", "Throw it away", { onclick: () => remove().catch(toast) }),
    ]);
  return h(
    "li",
    {},
    h(
      "button",
      { class: "resume", onclick: () => resume(table).catch(toast) },
      picture(drawing.cover, "thumbnail"),
      h(
        "span",
        { class: "about" },
        h("b", {}, title),
        h("span", {}, players),
        h("small", {}, WHEN.format(1000 * table.updated)),
      ),
      h("span", { class: "faces" }, table.seats.map(avatar)),
    ),
    iconButton("close", `Throw away ${title} with ${players}`, { onclick: confirm }),
  );
}

/**
 * Another browser, or another port, has no seats stored: the owner may then move them here.
 * @param {Saved} table
 */
async function resume({ id, seats }) {
  const taken = [...seats.keys()].filter(
    (seat) => seats[seat].player === "human" && !seats[seat].free,
  );
  /** @type {string[]} */
  const kept = recall(`seats ${id}`, []);
  const works = (/** @type {string} */ token) =>
    request("GET", `/tables/${id}`, { token }).then(
      () => true,
      () => false,
    );
  const stillGood = (await Promise.all(kept.map(works))).every(Boolean);
  if (!taken.length || (kept.length && stillGood)) return goToTable(id, kept);
  const moveHere = async () => {
    const tokens = [];
    for (const seat of taken) {
      tokens.push(
        (await request("POST", `/tables/${id}/seats/${seat}/token`, { token: ownerKey() })).token,
      );
    }
    goToTable(id, tokens);
  };
  openDialog("Carry on here?", [
    h(
      "p",
      {},
      "This game was last played in another browser, or at another address. Playing here moves its seats to this screen.",
    ),
    h(
      "div",
      { class: "row" },
      button("play", "Play here", { class: "primary", onclick: () => moveHere().catch(toast) }),
      button("eye", "Just watch", { onclick: () => goToTable(id, []) }),
    ),
  ]);
}
