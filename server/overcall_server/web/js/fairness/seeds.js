/** The player's part in each shuffle: promise a seed, check the lock, and only then show the seed. */

import { FailedCheck } from "../proof/failure.js";
import { LockedSet } from "../proof/ledger.js";
import { parseRecord, RecordError, seedCommitment } from "../proof/records.js";
import { checkStart, checkVoid } from "../proof/set-checks.js";
import { randomHex } from "../proof/sha256.js";
import { signatureMayHold } from "../proof/signatures.js";
import { Shelf } from "../storage.js";

/**
 * @import {Command} from "../net/connection.js"
 * @import {SignedRecord, TableView} from "../protocol.js"
 * @import {Lock, Reveal, Start, VoidRecord} from "../proof/records.js"
 */

/**
 * What outlasts a reload.
 * @typedef {object} Memory
 * @property {{set: string, slot: string, seed: string, shown: boolean} | null} offer The latest seed made here.
 * @property {string | null} lock The text of the last lock seen.
 * @property {boolean} closed Its void or its last reveal has been seen.
 * @property {string[]} alarms About the board that is being dealt or played.
 */

/** @type {Shelf<Memory>} By table. */
const memories = new Shelf("shuffle", 30);
/** @type {Shelf<string>} By commitment, which lets two windows of one browser know each other's seeds. */
const seeds = new Shelf("seed", 60);

export class Seeds {
  /** @type {SignedRecord[]} The present set's records, after those of any voids that led to it. */
  records = [];
  /** @type {LockedSet | null} */
  locked = null;
  /** Sets may have come and gone unseen since the last lock. */
  #gap = true;
  #asked = "";

  /** @param {string} table @param {(command: Command) => void} send */
  constructor(table, send) {
    this.table = table;
    this.send = send;
    /** @type {Memory} */
    this.memory = memories.get(table) ?? { offer: null, lock: null, closed: true, alarms: [] };
  }

  /** This browser's seed in the present lock. */
  get contribution() {
    for (const [slot, { commitment }] of this.locked?.lock.seats ?? []) {
      const seed = commitment && seeds.get(commitment);
      if (seed && this.locked?.opens(slot, seed)) return { slot, seed };
    }
    return null;
  }

  /** A snapshot skips events, and brings the present board's records again. */
  startAfresh() {
    this.records = [];
    this.locked = null;
    this.#gap = true;
  }

  /** @param {SignedRecord} signed @param {string} publicKey */
  async take(signed, publicKey) {
    try {
      if (!(await signatureMayHold(publicKey, signed)))
        this.#raise("A record does not bear the server's signature.");
      const record = parseRecord(signed.text);
      if (record.kind === "lock") this.#lock(record, publicKey);
      else if (record.kind !== "result") this.#follow(record);
    } catch (error) {
      if (!(error instanceof RecordError || error instanceof FailedCheck)) throw error;
      this.#raise(`The server sent a false record: ${error.message}.`);
    }
    this.records.push(signed);
    memories.put(this.table, this.memory);
  }

  /** Sends the commitment or the seed, if the table waits for one. @param {TableView} view */
  answer({ dealing, legal }) {
    if (!dealing?.slot || !legal.commands.includes(dealing.stage)) return;
    const { set, slot, stage } = dealing;
    if (this.#asked === `${set} ${stage}`) return;
    this.#asked = `${set} ${stage}`;
    const { memory, contribution } = this;
    if (stage === "commit") {
      if (memory.offer?.set !== set || memory.offer.shown)
        memory.offer = { set, slot, seed: randomHex(32), shown: false };
      const hash = seedCommitment(set, slot, memory.offer.seed);
      seeds.put(hash, memory.offer.seed);
      memories.put(this.table, memory);
      this.send({ type: "commit", set, hash });
    } else if (contribution && this.locked?.lock.set === set) {
      memory.offer = { set, ...contribution, shown: true };
      memories.put(this.table, memory);
      this.send({ type: "seed", set, seed: contribution.seed });
    }
  }

  /** @param {string} alarm */
  #raise(alarm) {
    if (!this.memory.alarms.includes(alarm)) this.memory.alarms.push(alarm);
  }

  /** @param {Lock} lock @param {string} publicKey */
  #lock(lock, publicKey) {
    const { memory, locked: last } = this;
    const afterVoid = last?.void && lock.prev === last.lock.hash;
    if (!afterVoid) this.records = [];
    this.locked = new LockedSet(publicKey, lock);
    const kept = /** @type {Lock | null} */ (memory.lock ? parseRecord(memory.lock) : null);
    // A snapshot repeats the voids that came before the kept lock.
    if (this.#gap && kept && (kept.text === lock.text || kept.prev === lock.hash)) {
      this.#gap = kept.text !== lock.text;
      return;
    }
    if (!afterVoid) memory.alarms = [];
    const follows = lock.prev === kept?.hash && memory.closed;
    if (kept?.set === lock.set || (kept && !this.#gap && !follows)) {
      this.#raise("The server dropped a shuffle without saying so, which would let it deal again unseen.");
    }
    this.#checkOwnLine(lock);
    Object.assign(memory, { lock: lock.text, closed: false });
    this.#gap = false;
  }

  /** @param {Lock} lock */
  #checkOwnLine(lock) {
    const { offer } = this.memory;
    if (offer?.set !== lock.set || this.contribution) return;
    this.#raise(
      lock.seats.get(offer.slot)?.commitment
        ? "The server put another seed in place of yours. The only innocent cause is that you have this table open on a second device."
        : "The server left your seed out of the shuffle. A slow connection can cause this once in a while; do not trust a server that does it often.",
    );
  }

  /** @param {Start | VoidRecord | Reveal} record */
  #follow(record) {
    const { locked, memory } = this;
    if (record.lock !== locked?.lock.hash)
      throw new FailedCheck("link", `its ${record.kind} is for another lock`);
    locked.enter(record);
    if (record.kind === "start") return checkStart(locked, record);
    if (locked.lock.text === memory.lock) {
      memory.closed = record.kind === "void" || locked.reveals.size === locked.numbers.length;
    }
    if (record.kind !== "void") return;
    const { offer } = memory;
    const denied =
      offer?.set === locked.lock.set && offer.shown && record.seeds.get(offer.slot) !== offer.seed;
    if (denied && record.reason !== "restart") {
      this.#raise(
        "Your seed was sent, but the server said that it never came and shuffled again. A broken connection can cause this.",
      );
    }
    checkVoid(locked, record);
  }
}
