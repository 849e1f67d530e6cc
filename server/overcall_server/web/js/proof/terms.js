/** An event's terms: its form of scoring and its whole movement. A lock holds the hash of their text. */

import { Lines, NUMBER, RecordError } from "./lines.js";
import { FORMAT } from "./records.js";
import { sha256Hex } from "./sha256.js";

/**
 * @typedef {{table: number, ns: number, ew: number}} Pairing
 * @typedef {{number: number, boards: number[], pairings: Pairing[]}} Round
 * @typedef {object} Terms
 * @property {string} text
 * @property {string} hash
 * @property {"matchpoints" | "cross_imps" | "teams"} form
 * @property {"mitchell" | "howell" | "round_robin"} movement
 * @property {number} pairs
 * @property {number} tables
 * @property {Round[]} rounds
 * @property {Map<number, Round>} roundOf By board, in the order of play.
 */

/** The terms are well spelled, but their movement is not one that an event may have. */
export class UnsoundTermsError extends RecordError {}

/** 1 to `last`. @param {number} last */
export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** Those who are ranked together. @param {Terms} terms @param {number} pair */
export const fieldOf = ({ movement, tables }, pair) =>
  movement !== "mitchell" ? "all" : pair <= tables ? "ns" : "ew";

/** In a team event, the two tables of each match. @param {Round} round */
const matchesOf = ({ pairings }) =>
  upTo(pairings.length / 2).map((match) => pairings.slice(2 * match - 2, 2 * match));

/** @param {Round} round */
const pairsOf = ({ pairings }) => pairings.flatMap(({ ns, ew }) => [ns, ew]);

/** Those who sit out a round. @param {Terms} terms @param {Round} round */
export function restingIn(terms, round) {
  const playing = new Set(pairsOf(round));
  return upTo(terms.pairs).filter((pair) => !playing.has(pair));
}

/** The terms that are spelled exactly so. Throws RecordError, also if the movement is not sound. @param {string} text */
export function parseTerms(text) {
  const lines = new Lines(text);
  lines.take(FORMAT, "terms");
  const [form] = lines.take("form", "(matchpoints|cross_imps|teams)");
  const [movement] = lines.take("movement", "(mitchell|howell|round_robin)");
  const pairs = Number(lines.take("pairs", `(${NUMBER})`));
  const rounds = [readRound(lines, 1)];
  while (lines.nextIs("round")) rounds.push(readRound(lines, rounds.length + 1));
  lines.finish();
  const roundOf = new Map(rounds.flatMap((round) => round.boards.map((board) => [board, round])));
  const tables = rounds[0].pairings.length;
  const terms = /** @type {Terms} */ ({
    text,
    hash: sha256Hex(text),
    form,
    movement,
    pairs,
    tables,
    rounds,
    roundOf,
  });
  const [flaw] = flaws(terms);
  if (flaw) throw new UnsoundTermsError(flaw);
  return terms;
}

/** @param {Lines} lines @param {number} number @returns {Round} */
function readRound(lines, number) {
  const [boards] = lines.take("round", `${number} (${NUMBER}(?: ${NUMBER})*)`);
  const pairings = [];
  do {
    /** @type {number} */
    const table = pairings.length + 1;
    const [ns, ew] = lines.take("table", `${table} (${NUMBER}) (${NUMBER})`).map(Number);
    pairings.push({ table, ns, ew });
  } while (lines.nextIs("table"));
  return { number, boards: boards.split(" ").map(Number), pairings };
}

/** @param {readonly unknown[]} values */
const repeats = (values) => new Set(values).size < values.length;

/** Each step may rely on those before it, as only the first flaw is ever asked for. @param {Terms} terms */
function* flaws(terms) {
  const { form, movement, pairs, tables, rounds } = terms;
  const teams = form === "teams";
  if (teams !== (movement === "round_robin"))
    yield "teams play a round robin, and pairs a Mitchell or a Howell";
  if (tables < 2 || (teams && tables % 2)) yield "a table has no other to be compared with";
  if (![0, teams ? 2 : 1].includes(pairs - 2 * tables)) yield `${pairs} pairs do not fit ${tables} tables`;
  if (repeats(rounds.flatMap(({ boards }) => boards))) yield "a board is played twice";
  for (const round of rounds) {
    for (const flaw of roundFlaws(terms, round)) yield `in round ${round.number}, ${flaw}`;
  }
  const meetings = rounds.flatMap(({ pairings }) => pairings.map(({ ns, ew }) => [ns, ew].sort().join()));
  if (repeats(meetings)) yield "two pairs meet twice";
  if (repeats(rounds.flatMap((round) => restingIn(terms, round)))) yield "a pair sits out twice";
}

/** @param {Terms} terms @param {Round} round */
function* roundFlaws(terms, round) {
  if (round.pairings.length !== terms.tables || round.boards.length !== terms.rounds[0].boards.length)
    yield "there are not as many tables and boards as in round 1";
  if (pairsOf(round).some((pair) => pair > terms.pairs)) yield "a pair is not in the event";
  if (repeats(pairsOf(round))) yield "a pair has two places";
  const turned = round.pairings.some(
    ({ ns, ew }) => fieldOf(terms, ns) === "ew" || fieldOf(terms, ew) === "ns",
  );
  if (turned) yield "a pair sits the other way from those that it is ranked with";
  for (const [first, second] of terms.form === "teams" ? matchesOf(round) : []) {
    if (!(first.ns % 2 && second.ns % 2 && second.ew === first.ns + 1 && first.ew === second.ns + 1))
      yield `tables ${first.table} and ${second.table} are not the two rooms of one match`;
  }
}
