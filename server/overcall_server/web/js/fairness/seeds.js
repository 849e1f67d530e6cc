/** The player's part in each shuffle: promise a seed, check the lock, and only then show the seed. */

import { FailedCheck } from "../proof/failure.js";
import { LockedSet } from "../proof/ledger.js";
import { NO_PREVIOUS, parseRecord, RecordError, seedCommitment } from "../proof/records.js";
import { checkStart, checkVoid } from "../proof/set-checks.js";
import { randomHex } from "../proof/sha256.js";
import { signatureMayHold } from "../proof/signatures.js";
import { Shelf } from "../storage.js";

/**
 * @import {Command} from "../net/connection.js"
 * @import {SignedRecord, TableView, Update} from "../protocol.js"
 * @import {Lock, Result, Reveal, Start, VoidRecord} from "../proof/records.js"
 */

/**
 * What outlasts a reload.
 * @typedef {object} Memory
 * @property {{set: string, slot: string, seed: string, shown: boolean} | null} offer The latest seed made here.
 * @property {number | null} seq That of the last record seen.
 * @property {SignedRecord[]} records The present set's, after those of any voids that led to it.
 * @property {string | null} prev What the next lock must follow. Null if sets may have come and gone unseen.
 * @property {string[]} alarms About the board that is being dealt or played.
 * @property {string[]} breaches Alarms that no accident explains, which last as long as the table.
 */

const [STORAGE_LOOKS, LOOK_MS] = [20, 100];
const DROPPED = "The server dropped a shuffle without saying so, which would let it deal again unseen.";

/** @type {Shelf<Memory>} By table. */
const memories = new Shelf("shuffle", 30);
/** @type {Shelf<string>} By commitment, which lets two windows of one browser know each other's seeds. */
const seeds = new Shelf("seed", 60);

export class Seeds {
  /** @type {LockedSet | null} */
  locked = null;
  #asked = "";
  /** The `seq` of the last update. */
  #reached = -1;

  /** @param {string} table @param {(command: Command) => void} send */
  constructor(table, send) {
    this.table = table;
    this.send = send;
    const blank = { offer: null, seq: null, records: [], prev: null, alarms: [], breaches: [] };
    /** @type {Memory} */
    this.memory = { ...blank, ...memories.get(table) };
  }

  /** The present set, if its void or its last reveal is still to come. */
  get open() {
    const { locked } = this;
    return locked && !locked.void && locked.reveals.size < locked.numbers.length ? locked : null;
  }

  /** This browser's seed in the present lock. */
  get contribution() {
    for (const [slot, { commitment }] of this.locked?.lock.seats ?? []) {
      const seed = commitment && seeds.get(commitment);
      if (seed && this.locked?.opens(slot, seed)) return { slot, seed };
    }
    return null;
  }

  /**
   * Checks the records of an update that have not been seen before.
   * @param {Update} update
   * @param {string} publicKey
   * @param {string | undefined} me The player's id, unless the update tells of a time when this page was not there.
   */
  async see({ seq, snapshot, events, view }, publicKey, me) {
    const { memory } = this;
    const before = JSON.stringify(memory);
    const skipped = snapshot && seq !== this.#reached;
    this.#reached = seq;
    this.locked ??= reopened(memory.records, publicKey);
    if (seq < (memory.seq ?? 0)) {
      this.#breach("The table has gone back to before records that the server had signed.");
      memory.seq = null;
    }
    for (const event of events) {
      if (!event.record || event.seq <= (memory.seq ?? 0)) continue;
      memory.seq = event.seq;
      await this.#take(event.record, publicKey, skipped, me);
    }
    const lock = this.open?.lock;
    if (!lock && skipped) memory.prev = prevAfterSnapshot(view);
    // An event's set stays open between its boards.
    if (lock && !lock.terms && lock.hash !== view.board?.lock && lock.set !== view.dealing?.set)
      this.#breach(DROPPED);
    if (JSON.stringify(memory) !== before) memories.put(this.table, memory);
  }

  /** @param {SignedRecord} signed @param {string} publicKey @param {boolean} skipped @param {string} [me] */
  async #take(signed, publicKey, skipped, me) {
    const signedWell = await signatureMayHold(publicKey, signed);
    try {
      const record = parseRecord(signed.text);
      if (record.kind === "lock") await this.#lock(record, publicKey, skipped, me);
      else this.#follow(record);
    } catch (error) {
      if (!(error instanceof RecordError || error instanceof FailedCheck)) throw error;
      this.#raise(`The server sent a false record: ${error.message}.`);
    }
    if (!signedWell) this.#raise("A record does not bear the server's signature.");
    this.memory.records.push(signed);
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

  /** @param {string} alarm */
  #breach(alarm) {
    this.#raise(alarm);
    if (!this.memory.breaches.includes(alarm)) this.memory.breaches.push(alarm);
  }

  /** @param {Lock} lock @param {string} publicKey @param {boolean} skipped @param {string} [me] */
  async #lock(lock, publicKey, skipped, me) {
    const { memory, locked: last } = this;
    if (!(last?.void && lock.prev === last.lock.hash)) Object.assign(memory, { records: [], alarms: [] });
    const strays = !skipped && memory.prev !== null && lock.prev !== memory.prev;
    if (this.open || strays || last?.lock.set === lock.set) this.#breach(DROPPED);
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
      this.#raise(
        "The shuffle has a seed in your name that this browser did not make. The only innocent cause is that you have this table open on a second device.",
      );
    } else if (offered) {
      this.#raise(
        "The server left your seed out of the shuffle. A slow connection can cause this once in a while; do not trust a server that does it often.",
      );
    }
  }

  /** @param {Start | VoidRecord | Result | Reveal} record */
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
      this.#raise(
        "Your seed was sent, but the server said that it never came and shuffled again. A broken connection can cause this.",
      );
    }
    if (locked.start || (record.reason !== "mismatch" && record.seeds.size === locked.contributors.length))
      this.#breach("The server had every seed, so it knew the cards, and then it called the shuffle off.");
    checkVoid(locked, record);
  }
}

/** Sets may have been locked and closed unseen, unless the view shows that none was. @param {TableView} view */
const prevAfterSnapshot = ({ board, tally }) =>
  board?.lock ?? (tally.boards + tally.voids ? null : NO_PREVIOUS);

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
