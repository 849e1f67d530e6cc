/** Reading the five signed records. Each has one spelling, and any other is refused. */

import { cardsOf, handsOf, isCall, isCard, isHand, SEATS } from "../bridge/notation.js";
import { sha256Hex } from "./sha256.js";

/**
 * @import {Seat} from "../protocol.js"
 * @typedef {{text: string, hash: string}} Spelled
 * @typedef {{dealer: Seat, vulnerable: string, commitment: string}} LockedBoard
 * @typedef {{player: string, commitment: string | null}} LockedSeat
 * @typedef {Spelled & {kind: "lock", set: string, prev: string, terms: string | null,
 *   boards: Map<number, LockedBoard>, seats: Map<string, LockedSeat>}} Lock
 * @typedef {Spelled & {kind: "start", lock: string, seeds: Map<string, string>}} Start
 * @typedef {Spelled & {kind: "result", lock: string, board: number, table: number, players: string[],
 *   deal: string, calls: string[], cards: string[], end: string, tricks: number | null}} Result
 * @typedef {Spelled & {kind: "reveal", lock: string, board: number, serverSeed: string}} Reveal
 * @typedef {Spelled & {kind: "void", lock: string, reason: string, boards: Map<number, string>,
 *   seeds: Map<string, string>}} VoidRecord
 * @typedef {Lock | Start | Result | Reveal | VoidRecord} DealRecord
 */

export const FORMAT = "overcall/1";
export const NO_PREVIOUS = "0".repeat(64);

const HEX = "[0-9a-f]{64}";
const NUMBER = "[1-9][0-9]{0,8}";
const PLAYER = "[a-z0-9]{1,32}";
const WORD = "[A-Za-z0-9_-]{1,64}";
const SLOT = `${NUMBER}[NESW]`;

export class RecordError extends Error {}

/** @param {string} text */
export const isSlot = (text) => new RegExp(`^${SLOT}$`).test(text);

/** @param {string} slot */
export const tableOf = (slot) => Number(slot.slice(0, -1));

/** @param {string} slot */
export const seatOf = (slot) => /** @type {Seat} */ (slot.slice(-1));

/** What a player sends before the lock. @param {string} set @param {string} slot @param {string} seed */
export const seedCommitment = (set, slot, seed) => sha256Hex(`${FORMAT} seed ${set} ${slot} ${seed}`);

/** A record's lines, taken from the top. */
class Lines {
  /** @param {string} text */
  constructor(text) {
    this.lines = text.slice(0, -1).split("\n");
    this.place = 0;
  }

  /** The groups of the next line, which must be this keyword and pattern. @param {string} keyword @param {string} pattern */
  take(keyword, pattern) {
    const found = new RegExp(`^${keyword} ${pattern}$`).exec(this.lines[this.place++] ?? "");
    if (!found) throw new RecordError(`line ${this.place} is not a proper '${keyword}' line`);
    return found.slice(1);
  }

  /**
   * The run of lines with this keyword, whose first groups must go upwards.
   * @param {string} keyword
   * @param {string} pattern
   * @param {(key: string) => number} height
   */
  each(keyword, pattern, height) {
    const rows = [];
    while (this.lines[this.place]?.startsWith(`${keyword} `)) rows.push(this.take(keyword, pattern));
    const heights = rows.map(([key]) => height(key));
    if (heights.some((value, index) => index > 0 && value <= heights[index - 1])) {
      throw new RecordError(`the '${keyword}' lines must go upwards, once each`);
    }
    return rows;
  }

  /** @param {string} keyword @param {(word: string) => boolean} fits */
  listed(keyword, fits) {
    const [rest] = this.take(keyword, "(.+)");
    const words = rest === "-" ? [] : rest.split(" ");
    if (!words.every(fits)) throw new RecordError(`the '${keyword}' line is misspelled`);
    return words;
  }
}

/** @param {string} slot */
const slotHeight = (slot) => tableOf(slot) * 4 + SEATS.indexOf(seatOf(slot));

/** @param {string} word */
const optional = (word) => (word === "-" ? null : word);

/** @param {Lines} lines */
const readSeeds = (lines) =>
  new Map(lines.each("seed", `(${SLOT}) (${HEX})`, slotHeight).map(([slot, seed]) => [slot, seed]));

/** @param {Lines} lines */
function readLock(lines) {
  const [prev] = lines.take("prev", `(${HEX})`);
  const [terms] = lines.take("terms", `(${HEX}|-)`);
  const boards = lines.each("board", `(${NUMBER}) ([NESW]) (none|ns|ew|both) (${HEX})`, Number);
  const seats = lines.each("seat", `(${SLOT}) (${PLAYER}) (${HEX}|-)`, slotHeight);
  if (!boards.length || !seats.length) throw new RecordError("a lock needs a board and a seat");
  return {
    prev,
    terms: optional(terms),
    boards: new Map(
      boards.map(([number, dealer, vulnerable, commitment]) => [
        Number(number),
        { dealer: seatOf(dealer), vulnerable, commitment },
      ]),
    ),
    seats: new Map(seats.map(([slot, player, hash]) => [slot, { player, commitment: optional(hash) }])),
  };
}

/** @param {Lines} lines */
function readResult(lines) {
  const board = Number(lines.take("board", `(${NUMBER})`));
  const table = Number(lines.take("table", `(${NUMBER})`));
  const players = lines.take("players", SEATS.map(() => `(${PLAYER})`).join(" "));
  const [deal] = lines.take("deal", "(N:\\S+ \\S+ \\S+ \\S+)");
  const hands = Object.values(handsOf(deal));
  if (!hands.every(isHand) || new Set(hands.flatMap(cardsOf)).size !== 52) {
    throw new RecordError("the deal is not a whole pack in four hands");
  }
  const calls = lines.listed("calls", isCall);
  const cards = lines.listed("cards", isCard);
  const [end] = lines.take("end", `(played|passed|claim [NESW]|abandoned ${WORD})`);
  const [tricks] = lines.take("tricks", "(1[0-3]|[0-9]|-)");
  if ((end === "played") !== (cards.length === 52) || /^(played|claim)/.test(end) === (tricks === "-")) {
    throw new RecordError(`its cards and tricks do not go with the end '${end}'`);
  }
  return { board, table, players, deal, calls, cards, end, tricks: tricks === "-" ? null : Number(tricks) };
}

/** @param {Lines} lines */
function readVoid(lines) {
  const [reason] = lines.take("reason", `(${WORD})`);
  const boards = lines.each("board", `(${NUMBER}) (${HEX})`, Number);
  if (!boards.length) throw new RecordError("a void needs a board");
  return {
    reason,
    boards: new Map(boards.map(([number, seed]) => [Number(number), seed])),
    seeds: readSeeds(lines),
  };
}

/** @param {Lines} lines @param {Spelled} spelled @returns {DealRecord} */
function readRecord(lines, spelled) {
  const [kind, name] = lines.take(FORMAT, "(lock|start|result|reveal|void) ([0-9a-f]+)");
  if (name.length !== (kind === "lock" ? 32 : 64)) throw new RecordError(`the ${kind} is wrongly named`);
  if (kind === "lock") return { ...spelled, kind, set: name, ...readLock(lines) };
  if (kind === "start") return { ...spelled, kind, lock: name, seeds: readSeeds(lines) };
  if (kind === "result") return { ...spelled, kind, lock: name, ...readResult(lines) };
  if (kind === "void") return { ...spelled, kind, lock: name, ...readVoid(lines) };
  const [board, serverSeed] = lines.take("board", `(${NUMBER}) (${HEX})`);
  return { ...spelled, kind: "reveal", lock: name, board: Number(board), serverSeed };
}

/** The record that is spelled exactly so, or throws RecordError. @param {string} text */
export function parseRecord(text) {
  if (/[^ -~\n]/.test(text) || !text.endsWith("\n")) {
    throw new RecordError("a record is plain ASCII, and every line ends in LF alone");
  }
  const lines = new Lines(text);
  const record = readRecord(lines, { text, hash: sha256Hex(text) });
  if (lines.place < lines.lines.length)
    throw new RecordError(`line ${lines.place + 1} is unknown or out of place`);
  return record;
}
