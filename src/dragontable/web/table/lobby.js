/** A table that still has free seats. */

import { avatar, button, homeLink, iconButton } from "../lib/art.js";
import { recall, remember } from "../lib/device.js";
import { h, patch } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { capital, count } from "../lib/words.js";
import { Invitation } from "./invitation.js";

/** @import { Seat, Snapshot } from "../types.js" */
/** @import { Keyring } from "./keyring.js" */

const DOUBLE_TAP_MS = 500;

export class Lobby {
  /** @type {Snapshot<any, any> | undefined} */
  #snapshot;
  #connected = false;
  #sitting = false;

  /**
   * @param {HTMLElement} page
   * @param {Keyring} keyring
   */
  constructor(page, keyring) {
    this.page = page;
    this.keyring = keyring;
    this.invitation = new Invitation(`/t/${keyring.id}`, () => this.#draw(), keyring.id);
  }

  /** @param {Snapshot<any, any>} snapshot */
  receive(snapshot) {
    // After a restart the code has to be asked for again, and the network may be shut.
    if (!this.#connected) this.invitation.refresh().catch(toast);
    [this.#snapshot, this.#connected] = [snapshot, true];
    this.#draw();
  }

  lost() {
    this.#connected = false;
    this.#draw();
  }

  close() {
    this.#snapshot = undefined;
  }

  #draw() {
    if (!this.#snapshot) return;
    const { seats, away, welcome } = this.#snapshot;
    const free = seats.filter((seat) => seat.free).length;
    const status = this.#connected
      ? `Waiting for ${count(free, "more player")}.`
      : "The connection is lost. Trying again…";
    const players = h(
      "div",
      { class: "fields" },
      h("header", { class: "row" }, h("h1", {}, welcome?.title), homeLink()),
      h("p", { role: "status" }, status),
      h(
        "ul",
        { class: "fields" },
        seats.map((seat, number) => this.#row(seat, number, away.includes(number), free > 1)),
      ),
      !this.keyring.watching && this.#form(),
    );
    const panel = h("div", { class: "panel lobby" }, players, this.invitation.draw());
    patch(this.page, h("main", { class: "centred" }, panel));
  }

  /**
   * @param {Seat} seat
   * @param {number} number
   * @param {boolean} away
   * @param {boolean} choice whether there are other free seats
   */
  #row(seat, number, away, choice) {
    const { keyring } = this;
    const here = keyring.seats.includes(number);
    const person = seat.player === "human" && !seat.free;
    const colour = capital(seat.dragon);
    const note = here ? "On this device" : away ? "Not connected" : "Ready";
    const leave = async () => {
      const sent = keyring.send(number, "DELETE", `seats/${number}`);
      // Its token is about to end, which should not come as news.
      if (here) keyring.forget(number);
      await sent;
    };
    const bot = () => keyring.send(null, "PUT", `seats/${number}/bot`, {}).catch(toast);
    return h(
      "li",
      { class: ["seat-row", seat.free && "free"], "data-key": number },
      avatar(seat),
      h(
        "span",
        { class: "about" },
        h("b", {}, seat.name),
        h("small", {}, seat.free ? "Free" : person ? note : `Bot: ${seat.player}`),
      ),
      seat.free &&
        choice &&
        !keyring.watching &&
        button(null, "Choose", {
          "aria-label": `Choose ${colour}`,
          onclick: () => this.#sit(number),
        }),
      seat.free &&
        keyring.manages &&
        iconButton("bot", `Let a bot play ${colour}`, { onclick: bot }),
      person &&
        (here || keyring.manages) &&
        iconButton("close", `Free ${seat.name}’s seat`, { onclick: () => leave().catch(toast) }),
    );
  }

  #form() {
    const seated = this.keyring.seats.length;
    const label = seated ? "Another name" : "Your name";
    const value = seated ? "" : recall("name", "");
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#sit();
    };
    const naming = { placeholder: label, "aria-label": label, autocomplete: "off" };
    return [
      seated > 0 && h("p", { class: "hint" }, "Does someone else play on this device too?"),
      h(
        "form",
        { class: "with-button", "data-key": `form ${seated}`, onsubmit },
        h("input", { type: "text", maxlength: 20, value, ...naming }),
        button("person", "Sit down", { type: "submit", class: !seated && "primary" }),
      ),
      !seated && h("p", { class: "hint" }, "To show the table without any hand, just wait here."),
    ];
  }

  /** @param {number} [seat] */
  async #sit(seat) {
    if (this.#sitting) return;
    this.#sitting = true;
    const field = /** @type {HTMLInputElement} */ (this.page.querySelector("form input"));
    if (!this.keyring.seats.length) remember("name", field.value);
    await this.keyring.sitDown(field.value, seat).catch(toast);
    // The second half of a double tap must not take a second seat.
    setTimeout(() => {
      this.#sitting = false;
    }, DOUBLE_TAP_MS);
  }
}
