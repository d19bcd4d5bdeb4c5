/** Who is at the table, and what can be done about someone who is not. */

import { avatar, button } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { listing } from "../lib/words.js";
import { openInvitation } from "./invitation.js";

/** @import { Session } from "./session.js" */

/**
 * The menu's page of seats.
 * @param {Session<any, any>} session
 */
export function players(session) {
  const { id, keyring, latest } = session;
  const rows = latest.seats.map((seat, number) => {
    const here = session.holds(number);
    const away = latest.away.includes(number);
    const mayAct = seat.player === "human" && (here || keyring.manages);
    const place = here ? "On this device" : away ? "Not connected" : "On another device";
    const note = seat.stand_in ? `${place}, and a bot is playing` : place;
    return h(
      "li",
      { class: "seat-row", "data-key": number },
      avatar(seat),
      h(
        "span",
        { class: "about" },
        h("b", {}, seat.name),
        h("small", {}, seat.player === "human" ? note : `Bot: ${seat.player}`),
      ),
      mayAct &&
        h(
          "div",
          { class: "row" },
          latest.view.winner === null && botButton(session, number),
          here ? moveButton(session, number) : reissueButton(session, number),
        ),
    );
  });
  const before = h("p", {}, "A television, or anyone who wants to watch, sees no hand.");
  const invite = () => openInvitation("Show the table", `/t/${id}#watch`, { tableId: id, before });
  return h(
    "div",
    { class: "fields", "data-key": "players" },
    h("ul", { class: "fields" }, rows),
    button("devices", "Show on another screen", { onclick: invite }),
  );
}

/**
 * A strip under the bar, while something keeps the game from going on as usual.
 * @param {Session<any, any>} session
 */
export function holdUps(session) {
  const { latest, keyring } = session;
  if (!session.connected || latest.view.winner !== null) return null;
  const name = (/** @type {number} */ seat) => latest.seats[seat].name;
  const missed = latest.missed.filter((seat) => session.longGone(seat));
  const awaited = missed.filter((seat) => latest.window?.awaited.includes(seat));
  const goOn = () => {
    for (const seat of awaited) keyring.send(null, "POST", `seats/${seat}/go-on`).catch(toast);
  };
  const lines = [
    latest.trouble && h("p", {}, `The table is stuck, and keeps trying: ${latest.trouble}.`),
    latest.own
      .filter(({ seat }) => latest.seats[seat].stand_in)
      .map(({ seat }) => [
        h("p", {}, `A bot is playing for ${name(seat)}.`),
        botButton(session, seat),
      ]),
    missed.length > 0 && [
      h("p", {}, `Waiting for ${listing(missed.map(name))} to reconnect.`),
      keyring.manages && [
        awaited.length > 0 && button("next", "Go on", { "data-key": "go on", onclick: goOn }),
        missed.map((seat) => botButton(session, seat, missed.length > 1)),
      ],
    ],
  ];
  const strip = h("aside", { class: "hold-ups", role: "status", "data-key": "hold-ups" }, lines);
  return strip.children.length > 0 && strip;
}

/**
 * @param {Session<any, any>} session
 * @param {number} seat
 * @param {boolean} named
 */
function botButton({ keyring, latest }, seat, named = false) {
  const { name, stand_in } = latest.seats[seat];
  const route = `seats/${seat}/bot`;
  if (stand_in) {
    const onclick = () => keyring.send(seat, "DELETE", route).catch(toast);
    const label = keyring.seats.includes(seat) ? "Take my seat back" : "Stop the bot";
    return button("person", label, { class: "primary", "data-key": `back ${seat}`, onclick });
  }
  const onclick = () => keyring.send(seat, "PUT", route, {}).catch(toast);
  const full = `Let a bot play for ${name}`;
  const props = { "aria-label": full, "data-key": `bot ${seat}`, onclick };
  return button("bot", named ? full : "Let a bot play", props);
}

/**
 * @param {Session<any, any>} session
 * @param {number} seat
 */
function moveButton({ keyring, latest }, seat) {
  const onclick = () => {
    const before = h("p", {}, "The seat stays here until this link is opened. It works once.");
    const title = `Move ${latest.seats[seat].name}’s seat`;
    openInvitation(title, keyring.movingLink(seat), { before }).dialog.dataset.seatLink = `${seat}`;
  };
  return button("devices", "Move seat", { onclick });
}

/**
 * For a seat whose device is lost, or flat.
 * @param {Session<any, any>} session
 * @param {number} seat
 */
function reissueButton({ id, keyring, latest }, seat) {
  const reissue = async () => {
    const { token } = await keyring.send(null, "POST", `seats/${seat}/token`);
    const playHere = () => {
      dialog.close();
      keyring.add(token);
    };
    const { dialog } = openInvitation(`${latest.seats[seat].name}’s seat`, `/t/${id}#${token}`, {
      before: h("p", {}, "Whoever opens this link has the seat. Its old device has lost it."),
      after: button("play", "Play it on this device", { onclick: playHere }),
    });
  };
  return button("devices", "New link", { onclick: () => reissue().catch(toast) });
}
