/** Whose hand may be on the screen. Where several people share it, only that of one who peeks. */

/** @import { Session } from "./types.js" */

export class Curtain {
  /** @type {number | null} */
  #peeking = null;
  /** @type {number | null} */
  #lastFront = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  get shared() {
    return this.session.now.own.length > 1;
  }

  /** The seat whose hand is showing. */
  get open() {
    return this.shared ? this.session.own(this.#peeking) : this.session.now.own.at(0);
  }

  /** The seat at this screen that the table is waiting for, if it is waiting for just one. */
  get front() {
    const { own, window: open, view } = this.session.now;
    const asked = own.filter((each) => each.view.moves.length);
    const playing = own.filter((each) => view.winner === null && view.dragons[each.seat].dot);
    return (
      playing.find((each) => each.reading) ??
      asked.find((each) => open?.holding.includes(each.seat)) ??
      asked.find((each) => each.seat === view.active) ??
      (open && this.shared ? undefined : asked.at(0))
    );
  }

  /** @param {number | null} seat */
  peek(seat) {
    this.#peeking = seat;
    this.session.redraw();
  }

  /** Falls whenever the table turns to someone else. */
  follow() {
    const front = this.front?.seat ?? null;
    if (front !== this.#lastFront && front !== this.#peeking) this.#peeking = null;
    this.#lastFront = front;
  }

  /**
   * Falls when someone else plays on, since the screen has then changed hands.
   * @param {number} seat
   */
  noteMoveBy(seat) {
    if (seat !== this.#peeking) this.#peeking = null;
  }
}
