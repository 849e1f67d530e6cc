/** Sorting the records of any number of transcripts into their sets, and the checks on how they link. */

import { checkTermsHash } from "./checks/event-checks.js";
import { checkOrder } from "./checks/order.js";
import { Progress } from "./event/progress.js";
import { tableScore } from "./event/scales.js";
import { holdersOf } from "./event/seating.js";
import { FailedCheck } from "./failure.js";
import { NO_PREVIOUS, parseRecord, RecordError, seedCommitment, tableOf } from "./records/records.js";
import { parseTerms, UnsoundTermsError } from "./records/terms-reader.js";
import { signatureMayHold } from "./signatures.js";

/**
 * @import {SignedRecord} from "../protocol.js"
 * @import {Transcript} from "./documents.js"
 * @import {DealRecord, Draw, Lock, Ranking, Result, Reveal, Start, VoidRecord} from "./records/records.js"
 * @import {Ruling} from "./records/rulings.js"
 * @import {Holders} from "./event/seating.js"
 * @import {Terms} from "./event/terms.js"
 * @typedef {{ranking: Ranking, boards: Set<number>, rulings: Set<number>}} OfferedRanking With the numbers of the
 *   boards and rulings in the transcript that it came with.
 * @typedef {Map<string, LockedSet>} Ledger Sets by the hash of their lock.
 */

/** A lock, the key that signed it, and the records that name it. */
export class LockedSet {
  /** @type {Start | undefined} */ start;
  /** @type {VoidRecord | undefined} */ void;
  /** @type {Map<string, Result>} */ results = new Map();
  /** @type {Map<number, Reveal>} */ reveals = new Map();
  /** @type {Map<number, Ruling>} */ rulings = new Map();
  /** @type {Map<number, Draw>} */ draws = new Map();
  /** @type {Progress | undefined} */ #progress;
  /** @type {Terms | undefined} An event's, if a transcript gave them. */ terms;
  /** @type {OfferedRanking[]} */ rankings = [];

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

  get rulingsInOrder() {
    return [...this.rulings.values()].sort((a, b) => a.number - b.number);
  }

  /** The latest. With several files it may still be earlier than some of the boards or rulings. */
  get ranking() {
    const rankings = this.rankings.map(({ ranking }) => ranking);
    return rankings.sort((a, b) => a.boards - b.boards || a.rulings - b.rulings).at(-1);
  }

  /** Undefined without the terms. Ask only once all the records have been entered. */
  get progress() {
    if (this.terms && !this.#progress) {
      const draws = [...this.draws.values()].sort((a, b) => a.round - b.round);
      this.#progress = new Progress(this.terms, this.rulingsInOrder, draws);
    }
    return this.#progress;
  }

  /** The draws that come with every board before them, and so can be worked out again. */
  get provableDraws() {
    const { progress, reveals } = this;
    if (!progress) return [];
    return progress.draws.filter(({ round }) =>
      progress.boardsBefore(round).every((board) => reveals.has(board)),
    );
  }

  /** Empty without the terms. Throws FailedCheck for a change of players that cannot be. @returns {Holders} */
  get holders() {
    return this.progress ? holdersOf(this.lock, this.progress) : new Map();
  }

  /** The tables that play a board, with that of a late pair which has taken the sit-out. @param {number} board */
  tablesOn(board) {
    const late = this.progress?.sitOutEntry;
    if (!late) return this.tables;
    const order = [...(this.terms?.roundOf.keys() ?? [])];
    return order.indexOf(board) < order.indexOf(late.from)
      ? this.tables
      : [...this.tables, this.tables.length + 1];
  }

  /** @param {number} board */
  resultsOn(board) {
    return this.tablesOn(board).flatMap((table) => this.result(board, table) ?? []);
  }

  /** Each table's own score on the revealed boards, once those have been checked. @returns {import("./event/progress.js").TableScores} */
  get scores() {
    const revealed = [...this.lock.boards].filter(([number]) => this.reveals.has(number));
    return new Map(
      revealed.map(([number, board]) => [
        number,
        this.resultsOn(number).map((result) => tableScore(result, board)),
      ]),
    );
  }

  /** @param {number} board @param {number} table */
  result(board, table) {
    return this.results.get(`${board} ${table}`);
  }

  /** Whether this is the seed that the slot committed to. @param {string} slot @param {string} seed */
  opens(slot, seed) {
    return seedCommitment(this.lock.set, slot, seed) === this.lock.seats.get(slot)?.commitment;
  }

  /** @param {Exclude<DealRecord, Lock>} record */
  enter(record) {
    this.checkVersion(record);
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
    else if (record.kind === "draw") this.draws.set(record.round, only(this.draws.get(record.round), record));
    else if ("number" in record)
      this.rulings.set(record.number, only(this.rulings.get(record.number), record));
    else if (record.kind === "result")
      this.results.set(
        `${record.board} ${record.table}`,
        only(this.result(record.board, record.table), record),
      );
  }

  /** @param {{version: number}} text A record, or the terms. */
  checkVersion({ version }) {
    if (version !== this.lock.version)
      throw new FailedCheck("version", `${this} has records that are not in the version of its lock`);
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
  const files = [];
  for (const [index, transcript] of transcripts.entries()) {
    const name = transcripts.length > 1 ? `transcript ${index + 1}` : "the transcript";
    const records = await opened(transcript, name);
    checkOrder(records, name);
    files.push({ transcript, name, records });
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
    if (!locked) throw new FailedCheck("link", "a record names a lock that is not here");
    locked.checkKey(key);
    locked.enter(record);
  }
  for (const { transcript, name, records } of files) await enterEvent(ledger, transcript, name, records);
  return inChains(ledger);
}

/** @param {Transcript} transcript @param {string} name */
async function opened(transcript, name) {
  if (!transcript.records.length) throw new FailedCheck("empty", `${name} has no records`);
  const records = [];
  for (const [index, signed] of transcript.records.entries()) {
    records.push(await open(transcript.public_key, signed, `record ${index + 1} of ${name}`));
  }
  return records;
}

/** @param {string} publicKey @param {SignedRecord} signed @param {string} where */
async function open(publicKey, signed, where) {
  if (!(await signatureMayHold(publicKey, signed))) {
    throw new FailedCheck("signature", `${where} does not bear the server's signature`);
  }
  return read(parseRecord, signed.text, where);
}

/** @template T @param {(text: string) => T} parse @param {string} text @param {string} where */
function read(parse, text, where) {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof UnsoundTermsError)
      throw new FailedCheck("movement", `${where} is unsound: ${error.message}`);
    if (error instanceof RecordError)
      throw new FailedCheck("spelling", `${where} is misspelled: ${error.message}`);
    throw error;
  }
}

/**
 * A transcript's terms and ranking speak of its own sets, and of no others.
 * @param {Ledger} ledger
 * @param {Transcript} transcript
 * @param {string} name
 * @param {readonly DealRecord[]} records
 */
async function enterEvent(ledger, { public_key, event_terms, event_ranking }, name, records) {
  const hashes = new Set(records.map((record) => (record.kind === "lock" ? record.hash : record.lock)));
  const own = [...hashes].flatMap((hash) => ledger.get(hash) ?? []);
  const terms = typeof event_terms === "string" && read(parseTerms, event_terms, `the movement in ${name}`);
  if (terms) {
    for (const locked of own) {
      checkTermsHash(locked.lock, terms);
      locked.checkVersion(terms);
      locked.terms = terms;
    }
  }
  if (!event_ranking) return;
  const ranking = await open(public_key, event_ranking, `the ranking in ${name}`);
  if (ranking.kind !== "ranking" || !hashes.has(ranking.lock))
    throw new FailedCheck("ranking", `the ranking in ${name} is not a ranking of its event`);
  ledger.get(ranking.lock)?.checkVersion(ranking);
  if (!terms) throw new FailedCheck("terms", `${name} has a ranking, but not the terms to check it by`);
  const ranked = records.filter((record) => record.kind !== "lock" && record.lock === ranking.lock);
  ledger.get(ranking.lock)?.rankings.push({
    ranking,
    boards: new Set(ranked.flatMap((record) => (record.kind === "reveal" ? record.board : []))),
    rulings: new Set(ranked.flatMap((record) => ("number" in record ? record.number : []))),
  });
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
