/** Follows who meets whom where that is not locked: a Swiss's draws, and a late pair that takes the sit-out. */

import { checkDraw, checkDrawsFit } from "../proof/checks/draw-checks.js";
import { Progress } from "../proof/event/progress.js";
import { hasRoom } from "../proof/event/terms.js";
import { FailedCheck } from "../proof/failure.js";
import { parseRecord, RecordError } from "../proof/records/records.js";
import { signatureMayHold } from "../proof/signatures.js";

/**
 * @import {SignedRecord} from "../protocol.js"
 * @import {LockedSet} from "../proof/ledger.js"
 * @import {Draw} from "../proof/records/records.js"
 * @import {Ruling} from "../proof/records/rulings.js"
 * @import {Terms} from "../proof/event/terms.js"
 * @typedef {object} DrawMemory What outlasts a reload.
 * @property {string[]} texts Those of the rulings and draws.
 * @property {Record<number, (number | null)[] | null>} scores Each table's by board, or null for a board that failed.
 * @property {number} checked How many draws have been worked out again.
 */

export class Draws {
  /** @type {Map<number, Ruling>} */ #rulings = new Map();
  /** @type {Map<number, Draw>} */ #draws = new Map();
  /** @type {Set<string>} */ #seen = new Set();

  /** @param {LockedSet} locked @param {Terms} terms @param {DrawMemory} memory @param {(alarm: string) => void} breach */
  constructor(locked, terms, memory, breach) {
    this.locked = locked;
    this.terms = terms;
    this.memory = memory;
    this.breach = breach;
    /** The rulings and draws up to the first of either that has not been seen. */
    this.progress = new Progress(terms);
    for (const text of memory.texts) this.#enter(text);
    this.#takeStock();
  }

  /** Whether this board's records are still needed. They bring its round's draw, and scores for the next. @param {number} board */
  wants(board) {
    const { movement, roundOf } = this.terms;
    return movement === "swiss" && roundOf.has(board) && !(board in this.memory.scores);
  }

  /** Takes the new rulings and draws among these records, and checks each draw that now can be. @param {readonly SignedRecord[]} records */
  async take(records) {
    if (this.terms.movement !== "swiss" && !hasRoom(this.terms)) return;
    const known = this.#seen.size;
    for (const signed of records) {
      if (this.#seen.has(signed.text) || !/^\S+ (ruling|draw) /.test(signed.text)) continue;
      if ((await signatureMayHold(this.locked.publicKey, signed)) && this.#enter(signed.text))
        this.memory.texts.push(signed.text);
      else this.breach("A ruling or a draw is false, or is at odds with one that was signed before.");
    }
    if (this.#seen.size > known) this.#takeStock();
    this.#checkDraws();
  }

  /** False if it is no ruling or draw of this event, or its number has been used. @param {string} text */
  #enter(text) {
    this.#seen.add(text);
    try {
      const record = parseRecord(text);
      if (record.kind === "lock" || record.lock !== this.locked.lock.hash) return false;
      if (record.kind === "draw" && !this.#draws.has(record.round)) this.#draws.set(record.round, record);
      else if ("number" in record && !this.#rulings.has(record.number))
        this.#rulings.set(record.number, record);
      else return false;
      return true;
    } catch (error) {
      if (error instanceof RecordError) return false;
      throw error;
    }
  }

  #takeStock() {
    const draws = unbroken(this.#draws, () => true);
    const rulings = unbroken(this.#rulings, (ruling) => ruling.draws <= draws.length);
    const progress = new Progress(this.terms, rulings, draws).until(rulings.length);
    this.#hold(() => {
      checkDrawsFit(progress);
      this.progress = progress;
    });
  }

  #checkDraws() {
    const { progress, memory, locked } = this;
    const scores = new Map(
      Object.entries(memory.scores).flatMap(([board, tables]) => (tables ? [[Number(board), tables]] : [])),
    );
    for (const draw of progress.draws.slice(memory.checked)) {
      const { start } = locked;
      if (!start || !progress.boardsBefore(draw.round).every((board) => scores.has(board))) return;
      memory.checked = draw.round;
      this.#hold(() => checkDraw(progress, draw, start.hash, scores));
    }
  }

  /** @param {() => void} check */
  #hold(check) {
    try {
      check();
    } catch (error) {
      if (!(error instanceof FailedCheck)) throw error;
      this.breach(`A round was not drawn by the rule that was locked: ${error.message}.`);
    }
  }
}

/** Numbers 1, 2, 3 ... for as long as they are there and will do. @template T @param {Map<number, T>} records @param {(record: T) => boolean} fits */
function unbroken(records, fits) {
  const run = [];
  for (let next = records.get(1); next && fits(next); next = records.get(run.length + 1)) run.push(next);
  return run;
}
