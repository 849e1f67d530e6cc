/** One WebSocket that mends itself: it says hello again, goes back to its event and table, and resends what was unanswered. */

import { randomHex, utf8 } from "../proof/sha256.js";
import { forget, recall, remember } from "../storage.js";
import { Keyring } from "./identity.js";
import { patched } from "./patch.js";
import { Refusal } from "./refusal.js";

/**
 * @import {EventUpdate, Ok, OrderProgress, Status, Update, Welcome} from "../protocol.js"
 * @typedef {import("../protocol.js").Left & {message?: string}} Left It has a message when a `join` was refused.
 * @typedef {{type: string, [field: string]: unknown}} Command
 * @typedef {{frame: string, resolve: (reply: any) => void, reject: (refusal: Refusal) => void, deferred?: boolean, isStale?: () => boolean}} Pending
 */

/**
 * @typedef {object} Place
 * @property {string} table
 * @property {number | null} seq
 * @property {(frame: Update | Left, live: boolean) => void} hear An update is live unless it answers a `join`.
 * @property {boolean} live
 * @property {boolean} resuming `seq` came from an earlier page, so this one lacks the chat from before it.
 */

/**
 * @typedef {object} Following
 * @property {string} event
 * @property {(frame: EventUpdate | Refusal, live: boolean) => void} hear A frame is live unless it answers a `join_event`.
 * @property {boolean} live
 */

const PROTOCOL = 1;
/** Never remembered as a name, so that the pages go on asking for a real one. */
const NAMELESS = "Guest";
const RETRY_MS = [250, 500, 1000, 2000, 3000];
const FRAME_BYTES = 2 ** 21;
const QUIET_MS = 15_000;
const PATIENCE_MS = 10_000;
const RESEND_MS = 2000;
/** These say nothing against a command, which is sent again until it gets another answer. */
const NOT_YET = ["storage_unavailable", "too_fast"];

export class Connection {
  /** @type {"idle" | "connecting" | "open" | "lost"} */
  state = "idle";
  /** @type {Welcome | null} */
  welcome = null;
  /** Why the server last turned this browser away, if it did. */
  trouble = "";
  /** The server's words for why play has stopped at every table, while it has. */
  paused = "";
  onchange = () => {};
  /** Called with news for the player, such as that play goes on again. @type {(message: string) => void} */
  onnotice = () => {};
  /** Hears how an order for deals is getting on. @type {(frame: OrderProgress) => void} */
  onprogress = () => {};

  /** @type {WebSocket | null} */ #socket = null;
  /** @type {Map<string, Pending>} Commands, which outlive a socket. */ #pending = new Map();
  /** @type {Map<string, Pending>} Greetings and probes, which do not. */ #passing = new Map();
  /** @type {Place | null} */ #place = null;
  /** @type {Following | null} */ #following = null;
  /** @type {{name: string, settle: (refusal?: Refusal) => void} | null} */ #renaming = null;
  /** What the server has shown of the last event followed. */
  #event = /** @type {EventUpdate} */ ({});
  #greeted = false;
  #failures = 0;
  #timer = 0;
  #resending = 0;

  constructor() {
    // A phone that wakes can hold a socket that looks open and leads nowhere.
    const wake = () => {
      if (document.hidden) return;
      if (this.state === "lost") this.#open();
      else if (this.state === "open") this.#probe();
    };
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", wake);
  }

  /**
   * Resolves once the command is carried out, however many reconnections that takes. Rejects with Refusal.
   * @param {Command} command
   * @param {() => boolean} [isStale] Is asked after a reconnection, and if so the command is not sent again.
   * @returns {Promise<Ok>}
   */
  request(command, isStale) {
    if (this.state === "idle") this.#open();
    return this.#enter(this.#pending, command, this.state === "open", isStale);
  }

  /**
   * Follows a table through any reconnection. What happened after `seq`, if one is given, comes first; then a snapshot.
   * @param {string} table
   * @param {number | null} seq
   * @param {Place["hear"]} hear
   */
  follow(table, seq, hear) {
    this.#place = { table, seq, hear, live: false, resuming: seq !== null };
    this.#joinWhenGreeted(() => this.#joinTable());
  }

  /** Follows an event through any reconnection, or hears why it cannot. @param {string} event @param {Following["hear"]} hear */
  followEvent(event, hear) {
    this.#following = { event, hear, live: false };
    this.#joinWhenGreeted(() => this.#joinEvent());
  }

  /** Hears no more of the table, and does not go back to it. */
  forgetTable() {
    this.#place = null;
  }

  /** Says hello again under this name. Rejects with Refusal. @param {string} name @returns {Promise<true>} */
  rename(name) {
    return new Promise((resolve, reject) => {
      const settle = (/** @type {Refusal | undefined} */ refusal) => {
        this.#renaming = null;
        if (refusal) reject(refusal);
        else resolve(true);
      };
      this.#renaming = { name, settle };
      this.#open();
    });
  }

  /** Hangs up, so that the table sees that the player is away. Unanswered commands are dropped. */
  close() {
    this.#drop();
    this.#pending.clear();
    this.#place = null;
    this.#following = null;
    this.paused = "";
    this.#become("idle");
  }

  /** Joins now if the server has been greeted. Otherwise the greeting will. @param {() => Promise<void>} join */
  #joinWhenGreeted(join) {
    if (this.#greeted) join().catch((refusal) => this.#lose(refusal));
    else if (this.state !== "connecting") this.#open();
  }

  /** @param {Map<string, Pending>} waiting @param {Command} command @param {boolean} now @param {() => boolean} [isStale] @returns {Promise<any>} */
  #enter(waiting, command, now, isStale) {
    const id = randomHex(12);
    // The server could answer neither of these faults by id, so the command would be resent for ever.
    const frame = JSON.stringify({ ...command, id }, (_, value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
    );
    if (utf8(frame).length > FRAME_BYTES)
      return Promise.reject(new Refusal("too_large", "that is too large to send"));
    return new Promise((resolve, reject) => {
      waiting.set(id, { frame, resolve, reject, isStale });
      if (now) this.#socket?.send(frame);
    });
  }

  /** @param {Connection["state"]} state */
  #become(state) {
    this.state = state;
    this.onchange();
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    this.#socket = socket;
    socket.onopen = () => this.#greet().catch((refusal) => this.#lose(refusal));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#after(PATIENCE_MS, () => this.#lose());
    if (this.state !== "lost") this.#become("connecting");
  }

  #drop() {
    clearTimeout(this.#timer);
    clearTimeout(this.#resending);
    this.#resending = 0;
    this.#greeted = false;
    for (const pending of this.#pending.values()) pending.deferred = false;
    this.#passing.clear();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {Refusal} [refusal] */
  #lose(refusal) {
    this.#drop();
    this.trouble = refusal?.message ?? "";
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(1000 * (refusal?.retryAfter ?? 0) + delay * (0.75 + Math.random() / 2), () => this.#open());
    this.#become("lost");
  }

  #resend() {
    clearTimeout(this.#resending);
    this.#resending = 0;
    for (const pending of this.#pending.values()) {
      if (pending.deferred) this.#socket?.send(pending.frame);
      pending.deferred = false;
    }
  }

  /** @param {Status} status */
  #learn({ paused, message }) {
    this.paused = paused ? message : "";
    if (!paused) {
      this.#resend();
      this.onnotice(message);
    }
    this.onchange();
  }

  #probe() {
    this.#enter(this.#passing, { type: "list_tables" }, true).catch(() => {});
    this.#after(PATIENCE_MS, () => this.#lose());
  }

  async #greet() {
    const socket = this.#socket;
    const keyring = await Keyring.fetch().catch((refusal) => {
      if (socket === this.#socket) throw refusal;
    });
    if (!keyring || socket !== this.#socket) return;
    const welcome = await this.#hello(keyring.tokens);
    this.welcome = welcome;
    this.paused = welcome.status?.message ?? "";
    if (!keyring.keep(welcome.token))
      this.onnotice("this server does not know the player in that link; ask for a new link");
    if (welcome.player.name !== NAMELESS) remember("name", welcome.player.name);
    // For the pages that open no connection.
    remember("member", Boolean(welcome.member));
    remember("club", Boolean(welcome.club));
    if (!recall("key")) remember("key", welcome.public_key);
    this.#greeted = true;
    await Promise.all([this.#joinEvent(), this.#joinTable()]);
    this.#failures = 0;
    for (const [id, { frame, isStale }] of this.#pending) {
      if (!isStale?.()) this.#socket?.send(frame);
      else
        this.#settle({
          type: "error",
          id,
          code: "stale",
          message: "that board ended while you were not connected",
        });
    }
    this.#become("open");
    this.#renaming?.settle();
  }

  /** As the first of these tokens that the server knows, or else as a new guest. @param {string[]} tokens @returns {Promise<Welcome>} */
  async #hello(tokens) {
    const [token, renaming] = [tokens[0] ?? null, this.#renaming];
    const name = renaming?.name ?? (token ? null : (recall("name") ?? NAMELESS));
    try {
      return await this.#enter(this.#passing, { type: "hello", protocol: PROTOCOL, token, name }, true);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (token && refusal.code === "unknown_token") {
        // A member who has been signed out, or erased, must not come back as a guest of the same name.
        if (recall("member")) forget("name");
        return this.#hello(tokens.slice(1));
      }
      if (renaming && !NOT_YET.includes(refusal.code)) renaming.settle(refusal);
      else throw refusal;
      return this.#hello(tokens);
    }
  }

  async #joinEvent() {
    const following = this.#following;
    if (!following) return;
    try {
      following.live = false;
      await this.#enter(this.#passing, { type: "join_event", event: following.event }, true);
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || NOT_YET.includes(refusal.code)) throw refusal;
      following.hear(refusal, false);
    }
  }

  async #joinTable() {
    const place = this.#place;
    if (!place) return;
    /** @param {number | null} after */
    const join = (after) => this.#enter(this.#passing, { type: "join", table: place.table, after }, true);
    try {
      place.live = false;
      await join(place.seq);
      if (place.resuming) await join(null);
      place.resuming = false;
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || NOT_YET.includes(refusal.code)) throw refusal;
      this.#hear({ type: "left", table: place.table, reason: refusal.code, message: refusal.message });
    }
  }

  /** @param {any} frame */
  #hear(frame) {
    this.#after(QUIET_MS, () => this.#probe());
    const [place, following] = [this.#place, this.#following];
    if (frame.type === "update") {
      if (place?.table !== frame.view.id || !place) return;
      const live = place.live && !frame.snapshot;
      Object.assign(place, { seq: frame.seq, live: true });
      place.hear(frame, live);
    } else if (frame.type === "left") {
      if (place?.table !== frame.table || !place) return;
      this.#place = null;
      place.hear(frame, true);
    } else if (frame.type === "event") {
      this.#event = { ...patched(this.#event, frame.patch), now: frame.now };
      if (following?.event !== frame.event || !following) return;
      const { live } = following;
      following.live = true;
      following.hear(this.#event, live);
    } else if (frame.type === "status") this.#learn(frame);
    else if (frame.type === "progress") this.onprogress(frame);
    else this.#settle(frame);
  }

  /** @param {any} reply */
  #settle(reply) {
    const refusal = reply.type === "error" ? new Refusal(reply.code, reply.message, reply) : null;
    const pending = this.#pending.get(reply.id);
    if (refusal && pending && NOT_YET.includes(refusal.code)) {
      pending.deferred = true;
      this.#resending ||= setTimeout(() => this.#resend(), 1000 * refusal.retryAfter || RESEND_MS);
      return;
    }
    // A server that is full says so before anything is asked.
    if (refusal?.retryAfter && reply.id === null) return this.#lose(refusal);
    const waiting = pending ?? this.#passing.get(reply.id);
    this.#pending.delete(reply.id);
    this.#passing.delete(reply.id);
    if (refusal) waiting?.reject(refusal);
    else waiting?.resolve(reply);
  }
}

export const connection = new Connection();
