/** The secrets that this device holds for one table, and the requests that they allow. */

import { newKey, Refused, request } from "../lib/api.js";
import { goToTable, noteVisit, ownerKey, recall, remember } from "../lib/device.js";
import { toast } from "../lib/notices.js";

/** @import { Snapshot } from "../types.js" */

export class Keyring {
  /** @type {Map<number, string>} */
  #bySeat = new Map();
  /** @type {string[]} those that the open socket was given */
  #presented = [];
  /** Whether the server takes this device for the table's host, or its owner. */
  manages = false;
  /** Called when the device has gained a seat. */
  onChange = () => {};

  /**
   * An address with a fragment names its seats. Otherwise they are those that this device took.
   * @param {string} id
   */
  constructor(id) {
    this.id = id;
    const fragment = location.hash.slice(1);
    this.watching = fragment === "watch";
    this.linked = Boolean(fragment) && !fragment.startsWith("move=");
    /** @type {string[]} */
    this.tokens = this.linked ? fragment.split(",").slice(0, 8) : recall(`seats ${id}`, []);
    if (this.watching) this.tokens = [];
  }

  get seats() {
    return [...this.#bySeat.keys()];
  }

  get hostKey() {
    return recall(`host ${this.id}`, "") || ownerKey();
  }

  hello() {
    this.#presented = this.tokens;
    return { tokens: this.tokens, keys: [this.hostKey] };
  }

  /** @param {Snapshot<any, any>} snapshot */
  learn({ welcome, token_seats: seats, own }) {
    if (welcome && seats) {
      this.manages = welcome.manages;
      this.#bySeat = new Map();
      for (const [index, seat] of seats.entries()) {
        if (seat !== null) this.#bySeat.set(seat, this.#presented[index]);
      }
      const dead = this.#presented.filter((_, index) => seats[index] === null);
      if (this.tokens.some((token) => dead.includes(token))) {
        toast("A seat is no longer on this device");
        this.#keep(this.tokens.filter((token) => !dead.includes(token)));
      }
      noteVisit(this.id, this.linked && this.tokens.length ? location.hash : "");
    } else {
      for (const seat of this.seats) if (!own.some((each) => each.seat === seat)) this.forget(seat);
    }
  }

  /**
   * A request about the table. It goes as the seat, if that is here, and otherwise as the host.
   * @param {number | null} seat
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   * @param {number} [patience]
   */
  send(seat, method, route, body, patience) {
    const own = this.#bySeat.get(seat ?? -1);
    const token = own ?? (this.manages ? this.hostKey : this.tokens[0]);
    return request(method, `/tables/${this.id}/${route}`, { token, body, patience });
  }

  /**
   * @param {string} name
   * @param {number} [seat] without it, the first that is free
   */
  async sitDown(name, seat) {
    const { token } = await request("POST", `/tables/${this.id}/seats`, { body: { name, seat } });
    this.add(token);
  }

  /** @param {string} token */
  add(token) {
    this.watching = false;
    this.#keep([...new Set([...this.tokens, token])]);
    this.onChange();
  }

  /** @param {number} seat */
  forget(seat) {
    this.#keep(this.tokens.filter((token) => token !== this.#bySeat.get(seat)));
    this.#bySeat.delete(seat);
  }

  /**
   * The seat stays where it is until the link is opened.
   * @param {number} seat
   */
  async seatLink(seat) {
    const { ticket } = await this.send(seat, "POST", `seats/${seat}/ticket`);
    return `/t/${this.id}#move=${seat}${ticket}`;
  }

  /** If this page was opened by such a link, brings its seat here. */
  async followMovingLink() {
    const [, seat, token] = location.hash.match(/^#move=(\d)(.+)$/) ?? [];
    if (!token) return;
    // With the same key, a reload gets the answer that the first try lost.
    const key = recall("moving key", newKey());
    remember("moving key", key);
    try {
      const path = `/tables/${this.id}/seats/${seat}/token`;
      this.add((await request("POST", path, { token, key })).token);
    } catch (error) {
      if (!(error instanceof Refused && error.code === "forbidden")) throw error;
      toast("That seat link is too old, or has been used");
      this.#keep(this.tokens);
    }
  }

  /**
   * A rematch has the same secrets.
   * @param {string} id
   */
  goOnTo(id) {
    remember(`host ${id}`, recall(`host ${this.id}`, ""));
    if (this.linked) location.assign(`/t/${id}${location.hash}`);
    else goToTable(id, [...new Set([...recall(`seats ${id}`, []), ...this.tokens])]);
  }

  /** @param {string[]} tokens */
  #keep(tokens) {
    /** @type {string[]} */
    const ofOtherTabs = recall(`seats ${this.id}`, []).filter(
      (each) => !this.tokens.includes(each),
    );
    this.tokens = tokens;
    // Where nothing can be stored, the address has to carry the seats over a reload.
    this.linked ||= !remember(`seats ${this.id}`, [...new Set([...ofOtherTabs, ...tokens])]);
    const fragment = this.linked && tokens.length ? `#${tokens.join(",")}` : "";
    history.replaceState(null, "", `/t/${this.id}${fragment}`);
  }
}
