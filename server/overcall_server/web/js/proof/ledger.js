/** Sorting the records of any number of transcripts into their sets, and the checks on how they link. */

import { FailedCheck } from "./failure.js";
import { NO_PREVIOUS, parseRecord, RecordError, seedCommitment, tableOf } from "./records.js";
import { signatureMayHold } from "./signatures.js";

/**
 * @import {Transcript} from "./documents.js"
 * @import {DealRecord, Lock, Result, Reveal, Start, VoidRecord} from "./records.js"
 * @typedef {Map<string, LockedSet>} Ledger Sets by the hash of their lock.
 */

/** A lock, the key that signed it, and the records that name it. */
export class LockedSet {
  /** @type {Start | undefined} */ start;
  /** @type {VoidRecord | undefined} */ void;
  /** @type {Map<string, Result>} */ results = new Map();
  /** @type {Map<number, Reveal>} */ reveals = new Map();

  /** @param {string} publicKey @param {Lock} lock */
  constructor(publicKey, lock) {
    this.publicKey = publicKey;
    this.lock = lock;
    this.numbers = [...lock.boards.keys()];
    const slots = [...lock.seats.keys()];
    this.contributors = slots.filter((slot) => lock.seats.get(slot)?.commitment);
    // A table of fewer than four only holds those who sit out.
    this.tables = slots.map(tableOf).filter((table, index, all) => all[index + 3] === table);
  }

  toString() {
    return `the shuffle for board ${this.numbers[0]}`;
  }

  /** @param {number} board @param {number} table */
  result(board, table) {
    return this.results.get(`${board} ${table}`);
  }

  /** Whether this is the seed that the slot committed to. @param {string} slot @param {string} seed */
  opens(slot, seed) {
    return seedCommitment(this.lock.set, slot, seed) === this.lock.seats.get(slot)?.commitment;
  }

  /** @param {Start | Result | Reveal | VoidRecord} record */
  enter(record) {
    /** @template {DealRecord} T @param {T | undefined} known @param {T} fresh */
    const only = (known, fresh) => {
      if (known && known.text !== fresh.text) {
        throw new FailedCheck("conflict", `the server signed two different ${fresh.kind}s in ${this}`);
      }
      return fresh;
    };
    if (record.kind === "start") this.start = only(this.start, record);
    else if (record.kind === "void") this.void = only(this.void, record);
    else if (record.kind === "reveal")
      this.reveals.set(record.board, only(this.reveals.get(record.board), record));
    else
      this.results.set(
        `${record.board} ${record.table}`,
        only(this.result(record.board, record.table), record),
      );
  }

  /** @param {string} publicKey */
  checkKey(publicKey) {
    if (publicKey !== this.publicKey) {
      throw new FailedCheck("key", `${this} is linked to records under another server's key`);
    }
  }
}

/**
 * Every set in these transcripts, each after the one that it follows. Throws FailedCheck.
 * @param {readonly Transcript[]} transcripts
 */
export async function gather(transcripts) {
  if (!transcripts.length) throw new FailedCheck("empty", "there is no transcript");
  /** @type {[string, DealRecord][]} */
  const signed = [];
  for (const [index, transcript] of transcripts.entries()) {
    const name = transcripts.length > 1 ? `transcript ${index + 1}` : "the transcript";
    const records = await opened(transcript, name);
    checkOrder(records, name);
    for (const record of records) signed.push([transcript.public_key, record]);
  }
  /** @type {Ledger} */
  const ledger = new Map();
  for (const [key, record] of signed) {
    if (record.kind !== "lock") continue;
    if (!ledger.has(record.hash)) ledger.set(record.hash, new LockedSet(key, record));
    ledger.get(record.hash)?.checkKey(key);
  }
  for (const [key, record] of signed) {
    if (record.kind === "lock") continue;
    const locked = ledger.get(record.lock);
    if (!locked) throw new FailedCheck("link", `a ${record.kind} names a lock that is not here`);
    locked.checkKey(key);
    locked.enter(record);
  }
  return inChains(ledger);
}

/** @param {Transcript} transcript @param {string} name */
async function opened(transcript, name) {
  if (!transcript.records.length) throw new FailedCheck("empty", `${name} has no records`);
  const records = [];
  for (const [index, signed] of transcript.records.entries()) {
    const where = `record ${index + 1} of ${name}`;
    if (!(await signatureMayHold(transcript.public_key, signed))) {
      throw new FailedCheck("signature", `${where} does not bear the server's signature`);
    }
    try {
      records.push(parseRecord(signed.text));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      throw new FailedCheck("spelling", `${where} is misspelled: ${error.message}`);
    }
  }
  return records;
}

/** One transcript goes set after set, each lock naming the one before. @param {DealRecord[]} records @param {string} name */
function checkOrder(records, name) {
  /** @type {Map<string, number>} */
  const starts = new Map();
  const present = new Set();
  for (const [place, record] of records.entries()) {
    if (present.has(record.hash))
      throw new FailedCheck("order", `record ${place + 1} of ${name} is a repeat`);
    present.add(record.hash);
    if (record.kind === "start") starts.set(record.lock, place);
  }
  const revealed = new Set();
  let current = null;
  for (const [place, record] of records.entries()) {
    const where = `record ${place + 1} of ${name}`;
    if (record.kind === "lock") {
      if (current && record.prev !== current) {
        throw new FailedCheck("chain", `${where} is a lock that does not name the lock before it`);
      }
      current = record.hash;
      continue;
    }
    const board = "board" in record ? `${record.lock} ${record.board}` : null;
    const outsideItsSet = present.has(record.lock) && record.lock !== current;
    const beforeStart = board && (starts.get(record.lock) ?? 0) > place;
    if (outsideItsSet || beforeStart || (record.kind === "result" && revealed.has(board))) {
      throw new FailedCheck("order", `${where}, a ${record.kind}, is out of order`);
    }
    if (record.kind === "reveal") revealed.add(board);
  }
}

/** @param {Ledger} ledger */
function inChains(ledger) {
  /** @type {Ledger} */
  const followers = new Map();
  for (const locked of ledger.values()) {
    const { prev } = locked.lock;
    if (followers.has(prev))
      throw new FailedCheck("fork", "two locks follow the same one, which hides a redeal");
    if (prev !== NO_PREVIOUS) followers.set(prev, locked);
    ledger.get(prev)?.checkKey(locked.publicKey);
  }
  const heads = [...ledger.values()].filter(({ lock }) => !ledger.has(lock.prev));
  heads.sort((a, b) => a.numbers[0] - b.numbers[0] || (a.lock.hash < b.lock.hash ? -1 : 1));
  /** @type {Ledger} */
  const ordered = new Map();
  for (const head of heads) {
    /** @type {LockedSet | undefined} */
    let link = head;
    for (; link; link = followers.get(link.lock.hash)) ordered.set(link.lock.hash, link);
  }
  return ordered;
}
