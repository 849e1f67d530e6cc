/** The player's part in each shuffle: promise a seed, check the lock, and only then show the seed. */

import { connection } from "../net/connection.js";
import { checkStart, checkVoid } from "../proof/checks/set-checks.js";
import { FailedCheck } from "../proof/failure.js";
import { LockedSet } from "../proof/ledger.js";
import { parseRecord, RecordError, seedCommitment } from "../proof/records/records.js";
import { randomHex } from "../proof/sha256.js";
import { signatureMayHold } from "../proof/signatures.js";
import { Shelf } from "../storage.js";

/**
 * @import {SignedRecord} from "../protocol.js"
 * @import {DealRecord, Lock} from "../proof/records/records.js"
 * @typedef {"commit" | "seed"} Stage
 */

/**
 * What outlasts a reload.
 * @typedef {object} Memory
 * @property {{set: string, slot: string, seed: string, shown: boolean, late?: boolean} | null} offer The latest seed made here.
 * @property {number | null} seq That of the last record seen; in an event, how many have been.
 * @property {SignedRecord[]} records The present set's, after those of any voids that led to it.
 * @property {string | null} prev What the next lock must follow. Null if sets may have come and gone unseen.
 * @property {string[]} alarms About the board that is being dealt or played.
 * @property {string[]} breaches Alarms that no accident explains, which last as long as the table or the event.
 */

const [STORAGE_LOOKS, LOOK_MS] = [20, 100];
export const DROPPED =
  "The server dropped a shuffle without saying so, which would let it deal again unseen.";
/** The alarms that an honest server can set off too. */
export const MISHAPS = {
  foreign:
    "The shuffle has a seed in your name that this browser did not make. The only innocent cause is that you have this game open on a second device.",
  leftOut:
    "The server left your seed out of the shuffle. A slow connection can cause this once in a while; do not trust a server that does it often.",
  denied:
    "Your seed was sent, but the server said that it never came and shuffled again. A broken connection can cause this.",
};

/** @type {Shelf<Memory>} By table or event. */
const memories = new Shelf("shuffle", 30);
/** @type {Shelf<string>} By commitment, which lets two windows of one browser know each other's seeds. */
const seeds = new Shelf("seed", 60);

export class Seeds {
  /** @type {LockedSet | null} */
  locked = null;
  #asked = "";
  #saved;

  /** @param {string} name The table's id, or the event's. @param {Record<Stage, string>} commands The type that each stage takes. */
  constructor(name, commands) {
    this.name = name;
    this.commands = commands;
    const blank = { offer: null, seq: null, records: [], prev: null, alarms: [], breaches: [] };
    /** @type {Memory} */
    this.memory = { ...blank, ...memories.get(name) };
    this.#saved = JSON.stringify(this.memory);
  }

  /** The present set, if its void or its last reveal is still to come. */
  get open() {
    const { locked } = this;
    return locked && !locked.void && locked.reveals.size < locked.numbers.length ? locked : null;
  }

  /** This browser's seed in the present lock. */
  get contribution() {
    for (const [slot, { commitment }] of this.locked?.lock.seats ?? []) {
      const seed = commitment && (seeds.get(commitment) ?? this.memory.offer?.seed);
      if (seed && this.locked?.opens(slot, seed)) return { slot, seed };
    }
    return null;
  }

  /** Takes up the set that an earlier page left. @param {string} publicKey */
  restore(publicKey) {
    this.locked ??= reopened(this.memory.records, publicKey);
  }

  /** Stores the memory, if it has changed: another window's may be further on. */
  save() {
    const now = JSON.stringify(this.memory);
    if (now !== this.#saved) memories.put(this.name, this.memory);
    this.#saved = now;
  }

  /**
   * Checks the next record, and keeps it. False if it is forged or does not fit.
   * @param {SignedRecord} signed
   * @param {string} publicKey
   * @param {boolean} skipped Records before it may have gone by unseen.
   * @param {string} [me] The player's id, unless the record is of a time when this page was not there.
   */
  async take(signed, publicKey, skipped, me) {
    let sound = await signatureMayHold(publicKey, signed);
    try {
      const record = parseRecord(signed.text);
      if (record.kind === "lock") await this.#lock(record, publicKey, skipped, me);
      else this.#follow(record);
      if (!sound) this.#raise("A record does not bear the server's signature.");
    } catch (error) {
      if (!(error instanceof RecordError || error instanceof FailedCheck)) throw error;
      this.#raise(`The server sent a false record: ${error.message}.`);
      sound = false;
    }
    this.memory.records.push(signed);
    return sound;
  }

  /**
   * Sends the commitment or the seed that is asked for, once.
   * @param {Stage} stage
   * @param {string} set
   * @param {string} slot
   * @param {boolean} [late] The question was kept waiting, so a lock without the answer is no cause for alarm.
   *   A server that feigned this would gain only what it gets by not asking: a badge that says "Not your seed".
   */
  answer(stage, set, slot, late = false) {
    if (this.#asked === `${set} ${stage}`) return;
    this.#asked = `${set} ${stage}`;
    const { memory, contribution } = this;
    if (stage === "commit") {
      if (memory.offer?.set !== set || memory.offer.shown)
        memory.offer = { set, slot, seed: randomHex(32), shown: false, late };
      const hash = seedCommitment(set, slot, memory.offer.seed);
      seeds.put(hash, memory.offer.seed);
      this.#send(stage, { set, hash });
    } else if (contribution && this.locked?.lock.set === set) {
      memory.offer = { set, ...contribution, shown: true };
      this.#send(stage, { set, seed: contribution.seed });
    }
  }

  /** Raises an alarm that no accident explains. @param {string} alarm */
  breach(alarm) {
    this.#raise(alarm);
    if (!this.memory.breaches.includes(alarm)) this.memory.breaches.push(alarm);
  }

  /** @param {Stage} stage @param {object} fields */
  #send(stage, fields) {
    this.save();
    // A refusal needs no answer of its own: the next record shows what became of the seed.
    connection.request({ type: this.commands[stage], ...fields }).catch(() => {});
  }

  /** @param {string} alarm */
  #raise(alarm) {
    if (!this.memory.alarms.includes(alarm)) this.memory.alarms.push(alarm);
  }

  /** @param {Lock} lock @param {string} publicKey @param {boolean} skipped @param {string} [me] */
  async #lock(lock, publicKey, skipped, me) {
    const { memory, locked: last } = this;
    if (!(last?.void && lock.prev === last.lock.hash)) Object.assign(memory, { records: [], alarms: [] });
    const strays = !skipped && memory.prev !== null && lock.prev !== memory.prev;
    if (this.open || strays || last?.lock.set === lock.set) this.breach(DROPPED);
    this.locked = new LockedSet(publicKey, lock);
    memory.prev = lock.hash;
    await this.#checkOwnLine(lock, me);
  }

  /** @param {Lock} lock @param {string} [me] */
  async #checkOwnLine({ set, seats }, me) {
    const { offer } = this.memory;
    const offered = offer?.set === set;
    const own = offered ? seats.get(offer.slot) : [...seats.values()].find(({ player }) => player === me);
    // A seed that another window has stored can take longer to get here than the lock does.
    for (let looks = 0; own?.commitment && !this.contribution && looks < STORAGE_LOOKS; looks++)
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    if (this.contribution) return;
    if (own?.commitment) {
      this.#raise(MISHAPS.foreign);
    } else if (offered && !offer.late) {
      this.#raise(MISHAPS.leftOut);
    }
  }

  /** @param {Exclude<DealRecord, Lock>} record */
  #follow(record) {
    const { locked, memory } = this;
    if (record.lock !== locked?.lock.hash)
      throw new FailedCheck("link", `its ${record.kind} is for another lock`);
    locked.enter(record);
    if (record.kind === "start") return checkStart(locked, record);
    if (record.kind !== "void") return;
    const { offer } = memory;
    const denied =
      offer?.set === locked.lock.set && offer.shown && record.seeds.get(offer.slot) !== offer.seed;
    if (denied && record.reason !== "restart") {
      this.#raise(MISHAPS.denied);
    }
    if (locked.start || (record.reason !== "mismatch" && record.seeds.size === locked.contributors.length))
      this.breach("The server had every seed, so it knew the cards, and then it called the shuffle off.");
    checkVoid(locked, record);
  }
}

/** The set as an earlier page left it. @param {SignedRecord[]} records @param {string} publicKey */
function reopened(records, publicKey) {
  /** @type {LockedSet | null} */
  let locked = null;
  for (const { text } of records) {
    try {
      const record = parseRecord(text);
      if (record.kind === "lock") locked = new LockedSet(publicKey, record);
      else if (record.lock === locked?.lock.hash) locked.enter(record);
    } catch (error) {
      // A false record raised its alarm when it came.
      if (!(error instanceof RecordError || error instanceof FailedCheck)) throw error;
    }
  }
  return locked;
}
