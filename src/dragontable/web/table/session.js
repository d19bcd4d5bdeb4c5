/** This device at one table: it shows what the server says, in order, and sends its seats' moves. */

import { Refused, request } from "../lib/api.js";
import { recall } from "../lib/device.js";
import { prefersStillness, TOO_BRIEF_MS } from "../lib/motion.js";
import { toast } from "../lib/notices.js";

/** @import { GameEvent, Own, Settings, Snapshot, Stage, View, Welcome } from "../types.js" */

/** For a table that a program made, where the bots do not wait for any screen. */
const UNPACED_BEAT_MS = 200;
/** With this many snapshots waiting, the screen catches up instead of animating. */
const FAR_BEHIND = 25;

/**
 * @template {View} V
 * @template P
 */
export class Session {
  /** @type {Snapshot<V, P>[]} */
  #queue = [];
  /** @type {Map<number, number>} the prompt that each seat has been shown everything up to */
  #caughtUp = new Map();
  /** @type {Map<number, number>} */
  #answered = new Map();
  /** @type {Map<number | null, string>} */
  #tokens = new Map();
  /** @type {Stage | undefined} */
  stage;
  /** @type {GameEvent[]} */
  log = [];
  connected = true;
  showing = false;
  /** When the window's time runs out, by `performance.now()`. */
  windowEndsAt = 0;
  /** Draws the page again. */
  redraw = () => {};
  /** @type {(event: GameEvent) => void} */
  onEvent = () => {};
  /** Called whenever the screen has caught up with the game. */
  onRest = () => {};

  /**
   * @param {string} id
   * @param {string[]} tokens
   * @param {Snapshot<V, P>} first
   * @param {Welcome} welcome
   */
  constructor(id, tokens, first, welcome) {
    this.id = id;
    this.allTokens = tokens;
    this.welcome = welcome;
    /** The snapshot on the screen. */
    this.now = first;
    /** The one before it, which an animation starts from. */
    this.before = first;
    /** The newest snapshot, which the screen may not have reached. */
    this.latest = first;
    /** The public view as drawn. Animations change it bit by bit, until it is `now.view`. */
    this.view = structuredClone(first.view);
  }

  /** @param {Snapshot<V, P>} snapshot */
  receive(snapshot) {
    this.latest = snapshot;
    this.connected = true;
    this.windowEndsAt = performance.now() + 1000 * (snapshot.window?.seconds_left ?? 0);
    for (const [index, seat] of (snapshot.token_seats ?? []).entries()) {
      this.#tokens.set(seat, this.allTokens[index]);
    }
    for (const { seat, view } of snapshot.own) {
      if (!view.moves.length) this.#answered.delete(seat);
    }
    this.#queue.push(snapshot);
    if (this.showing) this.redraw();
    else this.#showQueue();
  }

  /** @param {number | null} seat */
  own(seat) {
    return this.now.own.find((own) => own.seat === seat);
  }

  /**
   * The seat's open question, once the screen shows how it came about.
   * @param {number | null} seat
   * @returns {Own<V, P> | undefined}
   */
  asked(seat) {
    const own = this.latest.own.find((each) => each.seat === seat);
    return own?.view.moves.length && this.#isCurrent(own) ? own : undefined;
  }

  /** @param {number} seat */
  canUndo(seat) {
    return this.latest.own.some((own) => own.seat === seat && own.can_undo && this.#isCurrent(own));
  }

  /**
   * @param {number} seat
   * @param {string} move
   */
  play(seat, move) {
    const own = this.asked(seat);
    if (own) this.#answer(own, "moves", { move });
  }

  /**
   * What makes an element the control for a move.
   * @param {number} seat
   * @param {string} move
   */
  control(seat, move) {
    return { "data-move": move, "data-key": move, onclick: () => this.play(seat, move) };
  }

  /**
   * @param {number} seat
   * @param {number} moves how many to take back
   */
  undo(seat, moves = 1) {
    const own = this.own(seat);
    if (own && this.canUndo(seat)) this.#answer(own, "undo", { moves });
  }

  /**
   * @param {number} seat
   * @param {boolean} waiting
   */
  callWait(seat, waiting) {
    this.#send(this.#tokens.get(seat), "PUT", "wait", { waiting }).catch(toast);
  }

  /** @param {number} seat */
  confirmNewHand(seat) {
    this.#send(this.#tokens.get(seat), "POST", "ready").catch(toast);
  }

  /** A seat's token, or the host's, if this device has either. */
  get manager() {
    return this.#tokens.get(this.now.own[0]?.seat) ?? recall(`host ${this.id}`, "");
  }

  /** @param {Partial<Settings>} changes */
  changeSettings(changes) {
    this.#send(this.manager, "PUT", "settings", { ...this.latest.settings, ...changes }).catch(
      toast,
    );
  }

  /** @param {Own<V, P>} own */
  #isCurrent({ seat, prompt }) {
    return (
      this.connected && this.#caughtUp.get(seat) === prompt && this.#answered.get(seat) !== prompt
    );
  }

  /**
   * @param {Own<V, P>} own
   * @param {string} route
   * @param {object} body
   */
  async #answer({ seat, prompt }, route, body) {
    this.#answered.set(seat, prompt);
    this.redraw();
    try {
      await this.#send(this.#tokens.get(seat), "POST", route, { prompt, ...body });
    } catch (error) {
      this.#answered.delete(seat);
      if (!(error instanceof Refused && error.code === "outdated_prompt")) {
        this.stage?.abandon?.();
        toast(error);
      } else if (!("move" in body && body.move === "pass")) toast("Too late: play had moved on");
      this.redraw();
    }
  }

  /**
   * @param {string | undefined} token
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  #send(token, method, route, body) {
    return request(method, `/tables/${this.id}/${route}`, { token, body });
  }

  async #showQueue() {
    this.showing = true;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const { welcome } = next;
      const opening = welcome?.fresh && !this.log.length ? welcome.log : null;
      const events = opening ?? next.events;
      if (welcome) {
        this.view = structuredClone(next.view);
        this.log = opening ? [] : welcome.log;
      }
      this.before = this.now;
      this.now = next;
      this.stage?.receive(events);
      for (const event of events) {
        this.log.push(event);
        this.onEvent(event);
        if (this.#beatMs() < TOO_BRIEF_MS) continue;
        this.redraw();
        await this.stage?.show(event, event.beats * this.#beatMs());
      }
      this.view = structuredClone(next.view);
      for (const own of next.own) this.#caughtUp.set(own.seat, own.prompt);
    }
    this.showing = false;
    this.onRest();
    this.redraw();
  }

  #beatMs() {
    const { pace } = this.latest.settings;
    if (this.#queue.length >= FAR_BEHIND) return 0;
    if (pace) return (1000 * pace) / (this.#queue.some((next) => next.events.length) ? 1.5 : 1);
    const hurried = this.#queue.length && this.latest.window?.running;
    return hurried || prefersStillness() ? 0 : UNPACED_BEAT_MS;
  }
}
