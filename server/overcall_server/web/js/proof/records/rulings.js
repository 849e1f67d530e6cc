/** Reading a director's rulings. Each has one spelling, and any other is refused. */

import { isCall, isCard } from "../../bridge/notation.js";
import { AMOUNT, COUNT, hundredthsOf, NUMBER, PLAYER, RecordError } from "./lines.js";

/**
 * @import {Lines} from "./lines.js"
 * @typedef {{outcomes: number[][]}} Weighted Each outcome is its chance in per cent, and North-South's points.
 * @typedef {Weighted | {percent: number}} SideScore A plain score has one outcome; a `percent` is artificial.
 * @typedef {{ns: SideScore, ew: SideScore}} Score What each side at a table is scored by.
 * @typedef {{board: number, table: number}} Where
 * @typedef {Where & {kind: "adjustment", award: Score | null}
 *   | Where & {kind: "claim", tricks: number}
 *   | Where & {kind: "take-back", calls: string[], cards: string[]}
 *   | {kind: "substitution", round: number, pair: number, leaves: string, enters: string}
 *   | {kind: "time", round: number, table: number}
 *   | {kind: "late", pair: number, from: number, players: string[], handicap: number}
 *   | {kind: "penalty", entry: number, hundredths: number}
 *   | {kind: "reversal", ruling: number}} Decision A late pair plays `from` that board.
 * @typedef {{lock: string, number: number, draws: number, director: string | null, ownSide: boolean}} Heading
 * @typedef {import("./records.js").Spelled & Heading & Decision} Ruling
 */

const POINTS = "(?:0|-?[1-9][0-9]{0,2}0)";
const PERCENT = "(?:100|[1-9]?[0-9])";
const ASSIGNED = `(?:score ${POINTS}|weighted(?: [1-9][0-9]? ${POINTS}){2,5})`;
const SIDE = `(?:${ASSIGNED}|average ${PERCENT})`;
/** @type {Record<number, string>} By version. */
const AWARDS = {
  1: `result|score ${POINTS}|average [456]0 [456]0`,
  2: `result|${ASSIGNED}|average ${PERCENT} ${PERCENT}|split ${SIDE} / ${SIDE}`,
};

/** What follows a ruling's first line. Throws RecordError. @param {Lines} lines */
export function readRuling(lines) {
  const number = lines.number("number");
  const heading = { number, draws: 0, director: /** @type {string | null} */ (null), ownSide: false };
  if (lines.version > 1) {
    heading.draws = lines.number("draws", COUNT);
    const [director, mark] = lines.take("director", `(?:-|(${PLAYER})( own)?)`);
    Object.assign(heading, { director: director ?? null, ownSide: Boolean(mark) });
  }
  const decision = readDecision(lines);
  if (lines.version === 1 && decision.kind !== "adjustment" && decision.kind !== "substitution")
    throw new RecordError("overcall/1 has no such ruling");
  return { ...heading, ...decision };
}

/** @param {Lines} lines @returns {Decision} */
function readDecision(lines) {
  if (lines.nextIs("reverse")) return { kind: "reversal", ruling: lines.number("reverse") };
  if (lines.nextIs("penalty")) {
    const [entry, amount] = lines.take("penalty", `(${NUMBER}) (?!-|0\\.00)(${AMOUNT})`);
    return { kind: "penalty", entry: Number(entry), hundredths: hundredthsOf(amount) };
  }
  if (lines.nextIs("late")) {
    const [pair, from, one, other, amount] = lines.take(
      "late",
      `(${NUMBER}) (${NUMBER}) (${PLAYER}) (${PLAYER}) (${AMOUNT})`,
    );
    const [players, handicap] = [[one, other], hundredthsOf(amount)];
    return { kind: "late", pair: Number(pair), from: Number(from), players, handicap };
  }
  if (!lines.nextIs("round")) return readOnBoard(lines);
  const round = lines.number("round");
  if (lines.nextIs("table")) {
    const table = lines.number("table");
    lines.number("time");
    return { kind: "time", round, table };
  }
  const pair = lines.number("pair");
  const [leaves, enters] = lines.take("substitute", `(${PLAYER}) (${PLAYER})`);
  return { kind: "substitution", round, pair, leaves, enters };
}

/** @param {Lines} lines @returns {Decision} */
function readOnBoard(lines) {
  const where = { board: lines.number("board"), table: lines.number("table") };
  if (lines.nextIs("claim"))
    return { kind: "claim", ...where, tricks: lines.number("claim", "1[0-3]|[0-9]") };
  if (lines.nextIs("calls")) {
    const [calls, cards] = [lines.listed("calls", isCall), lines.listed("cards", isCard)];
    if (lines.number("kept", COUNT) > calls.length + cards.length)
      throw new RecordError("a take-back keeps more calls and cards than there were");
    return { kind: "take-back", ...where, calls, cards };
  }
  const [award] = lines.take("award", `(${AWARDS[lines.version]})`);
  return { kind: "adjustment", ...where, award: award === "result" ? null : scoreOf(award) };
}

/** @param {string} award @returns {Score} */
function scoreOf(award) {
  const [kind, ns, ew] = award.split(" ");
  if (kind === "average") return { ns: { percent: Number(ns) }, ew: { percent: Number(ew) } };
  if (kind !== "split") return { ns: sideScoreOf(award), ew: sideScoreOf(award) };
  const sides = award.slice("split ".length).split(" / ");
  if (sides[0] === sides[1] || sides.every((side) => side.startsWith("average")))
    throw new RecordError("a split score differs between the sides, and gives one of them points");
  return { ns: sideScoreOf(sides[0]), ew: sideScoreOf(sides[1]) };
}

/** @param {string} text @returns {SideScore} */
function sideScoreOf(text) {
  const [kind, ...words] = text.split(" ");
  const numbers = words.map(Number);
  if (kind === "average") return { percent: numbers[0] };
  if (kind === "score") return { outcomes: [[100, numbers[0]]] };
  const outcomes = numbers.flatMap((percent, at) => (at % 2 ? [] : [[percent, numbers[at + 1]]]));
  const descend = outcomes.every(([, points], at) => at === 0 || points < outcomes[at - 1][1]);
  if (!descend || outcomes.reduce((sum, [percent]) => sum + percent, 0) !== 100)
    throw new RecordError("the outcomes of a weighted score go from the highest down, and share 100 %");
  return { outcomes };
}
