/** Reading the signed records. Each has one spelling, and any other is refused. */

import { cardsOf, handsOf, isCall, isCard, isHand, SEATS } from "../../bridge/notation.js";
import { sha256Hex } from "../sha256.js";
import { COUNT, Lines, NUMBER, PLAYER, RecordError } from "./lines.js";
import { readRuling } from "./rulings.js";

/**
 * @import {Seat} from "../../protocol.js"
 * @import {Ruling} from "./rulings.js"
 * @import {Pairing} from "../event/terms.js"
 * @typedef {{text: string, hash: string, version: number}} Spelled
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
 * @typedef {Spelled & {kind: "draw", lock: string, round: number, rulings: number, pairings: Pairing[]}} Draw
 * @typedef {{field: string, place: number | null, entry: number, score: string | null}} Rank
 * @typedef {Spelled & {kind: "ranking", lock: string, boards: number, rulings: number, standings: Rank[],
 *   handicapped: Rank[]}} Ranking
 * @typedef {Lock | Start | Result | Reveal | VoidRecord | Ruling | Draw | Ranking} DealRecord
 */

/** A casual table's records are in the first, and a new event's in the second. */
export const FORMATS = ["overcall/1", "overcall/2"];
export const NO_PREVIOUS = "0".repeat(64);

const HEX = "[0-9a-f]{64}";
const WORD = "[A-Za-z0-9_-]{1,64}";
const SLOT = `${NUMBER}[NESW]`;

export { RecordError };

/** @param {string} text */
export const isSlot = (text) => new RegExp(`^${SLOT}$`).test(text);

/** @param {string} slot */
export const tableOf = (slot) => Number(slot.slice(0, -1));

/** @param {string} slot */
export const seatOf = (slot) => /** @type {Seat} */ (slot.slice(-1));

/** What a player sends before the lock, in every version. @param {string} set @param {string} slot @param {string} seed */
export const seedCommitment = (set, slot, seed) => sha256Hex(`overcall/1 seed ${set} ${slot} ${seed}`);

/** @param {string} slot */
const slotHeight = (slot) => tableOf(slot) * 4 + SEATS.indexOf(seatOf(slot));

/** @param {string} word */
const optional = (word) => (word === "-" ? null : word);

/** @param {Lines} lines */
const readSeeds = (lines) =>
  new Map(lines.ascending("seed", `(${SLOT}) (${HEX})`, slotHeight).map(([slot, seed]) => [slot, seed]));

/** @param {Lines} lines */
function readLock(lines) {
  const [prev] = lines.take("prev", `(${HEX})`);
  const [terms] = lines.take("terms", lines.version > 1 ? `(${HEX})` : `(${HEX}|-)`);
  const boards = lines.ascending("board", `(${NUMBER}) ([NESW]) (none|ns|ew|both) (${HEX})`, Number);
  const seats = lines.ascending("seat", `(${SLOT}) (${PLAYER}) (${HEX}|-)`, slotHeight);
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
  const board = lines.number("board");
  const table = lines.number("table");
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
  const boards = lines.ascending("board", `(${NUMBER}) (${HEX})`, Number);
  if (!boards.length) throw new RecordError("a void needs a board");
  return {
    reason,
    boards: new Map(boards.map(([number, seed]) => [Number(number), seed])),
    seeds: readSeeds(lines),
  };
}

/** A round's tables, of which there is at least one. @param {Lines} lines */
export function readPairings(lines) {
  /** @type {Pairing[]} */
  const pairings = [];
  do {
    const table = pairings.length + 1;
    const [ns, ew] = lines.take("table", `${table} (${NUMBER}) (${NUMBER})`).map(Number);
    pairings.push({ table, ns, ew });
  } while (lines.nextIs("table"));
  return pairings;
}

/** @param {Lines} lines */
function readDraw(lines) {
  if (lines.version === 1) throw new RecordError("overcall/1 has no draws");
  return {
    round: lines.number("round"),
    rulings: lines.number("rulings", COUNT),
    pairings: readPairings(lines),
  };
}

/** @param {Lines} lines */
function readRanking(lines) {
  const [boards, rulings] = ["boards", "rulings"].map((keyword) => lines.number(keyword, COUNT));
  const standings = readRanks(lines, "rank");
  if (!standings.length) throw new RecordError("a ranking needs at least one pair or team");
  return {
    boards,
    rulings,
    standings,
    handicapped: lines.version > 1 ? readRanks(lines, "handicapped") : [],
  };
}

/** @param {Lines} lines @param {string} keyword */
function readRanks(lines, keyword) {
  const rows = lines.each(keyword, `(ns|ew|all) (${NUMBER}|-) (${NUMBER}) (-?(?:${COUNT})\\.[0-9]{2}|-)`);
  if (rows.some(([, place, , score]) => (place === "-") !== (score === "-") || score === "-0.00"))
    throw new RecordError(`its '${keyword}' lines are misspelled`);
  return rows.map(([field, place, entry, score]) => ({
    field,
    place: place === "-" ? null : Number(place),
    entry: Number(entry),
    score: optional(score),
  }));
}

/** @param {Lines} lines @param {Spelled} spelled @returns {DealRecord} */
function readRecord(lines, spelled) {
  const [kind, name] = lines.take(
    FORMATS[lines.version - 1],
    "(lock|start|result|reveal|void|ruling|draw|ranking) ([0-9a-f]+)",
  );
  if (name.length !== (kind === "lock" ? 32 : 64)) throw new RecordError(`the ${kind} is wrongly named`);
  if (kind === "lock") return { ...spelled, kind, set: name, ...readLock(lines) };
  if (kind === "start") return { ...spelled, kind, lock: name, seeds: readSeeds(lines) };
  if (kind === "result") return { ...spelled, kind, lock: name, ...readResult(lines) };
  if (kind === "void") return { ...spelled, kind, lock: name, ...readVoid(lines) };
  if (kind === "ruling") return { ...spelled, lock: name, ...readRuling(lines) };
  if (kind === "draw") return { ...spelled, kind, lock: name, ...readDraw(lines) };
  if (kind === "ranking") return { ...spelled, kind, lock: name, ...readRanking(lines) };
  const [board, serverSeed] = lines.take("board", `(${NUMBER}) (${HEX})`);
  return { ...spelled, kind: "reveal", lock: name, board: Number(board), serverSeed };
}

/** The record that is spelled exactly so, or throws RecordError. @param {string} text */
export function parseRecord(text) {
  const lines = new Lines(text);
  const record = readRecord(lines, { text, hash: sha256Hex(text), version: lines.version });
  lines.finish();
  return record;
}
