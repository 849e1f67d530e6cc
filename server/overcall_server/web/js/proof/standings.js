/** From the scores on an event's boards to its standings. */

import { Ratio } from "./ratio.js";
import { crossImps, imps, matchpoints, total, victoryScale } from "./scales.js";
import { fieldOf, upTo } from "./terms.js";

/**
 * @import {Averages, Rank} from "./records.js"
 * @import {Terms} from "./terms.js"
 * @typedef {number | Averages} Score North-South's points, or an artificial score.
 * @typedef {Map<number, Score[]>} Counted By board, each table's in order.
 * @typedef {Map<number, Ratio>[]} Points For each pair in order, its matchpoints or IMPs by board.
 * @typedef {{field: string, entry: number, score: Ratio | null, net: number}} Merit `net` IMPs part two teams.
 */

const AVERAGE = { ns: 50, ew: 50 };

/** @param {number} percent */
const artificialImps = (percent) => 3 * Math.sign(percent - 50);

/**
 * By field, place and number. A table that did not finish a board, and so has null, gets the average.
 * @param {Terms} terms
 * @param {Map<number, (Score | null)[]>} scores
 * @returns {Rank[]}
 */
export function standingsOf(terms, scores) {
  const counted = countedOf(scores);
  const merits = terms.form === "teams" ? teamMerits(terms, counted) : pairMerits(terms, counted);
  const fields = new Set(merits.map(({ field }) => field));
  return [...fields].flatMap((name) => placed(merits.filter(({ field }) => field === name)));
}

/** @param {Terms} terms @param {Map<number, (Score | null)[]>} scores */
export const pointsOf = (terms, scores) =>
  (terms.form === "teams" ? teamPoints : pairPoints)(terms, countedOf(scores));

/** @param {Map<number, (Score | null)[]>} scores */
function countedOf(scores) {
  /** @type {Counted} */
  const counted = new Map();
  for (const [board, tables] of scores) {
    if (tables.some((score) => score !== null))
      counted.set(
        board,
        tables.map((score) => score ?? AVERAGE),
      );
  }
  return counted;
}

/** Equals share a place. @param {Merit[]} merits */
function placed(merits) {
  const ranks = merits.map(({ field, entry, score, net }) => {
    if (!score) return { field, entry, place: null, score };
    const ahead = merits.filter(
      (other) => other.score && (other.score.compare(score) || other.net - net) > 0,
    );
    return { field, entry, place: ahead.length + 1, score: String(score) };
  });
  const last = ranks.length + 1;
  return ranks.sort((a, b) => (a.place ?? last) - (b.place ?? last) || a.entry - b.entry);
}

/** @param {Terms} terms @param {Counted} counted @returns {Merit[]} */
function pairMerits(terms, counted) {
  return pairPoints(terms, counted).map((points, index) => {
    const each = points.size ? mean([...points.values()]) : null;
    const score =
      each && (terms.form === "matchpoints" ? each.times(100, topOf(terms)) : each.times(counted.size));
    return { field: fieldOf(terms, index + 1), entry: index + 1, score, net: 0 };
  });
}

/** @param {Terms} terms */
const topOf = ({ tables }) => 2 * (tables - 1);

/** @param {Terms} terms @param {Counted} counted @returns {Points} */
function pairPoints(terms, counted) {
  const byMatchpoints = terms.form === "matchpoints";
  const top = topOf(terms);
  /** @type {{earned: Map<number, Ratio>, percents: Map<number, number>}[]} */
  const cards = upTo(terms.pairs).map(() => ({ earned: new Map(), percents: new Map() }));
  for (const [board, tables] of counted) {
    const real = tables.filter((score) => typeof score === "number");
    for (const { table, ns, ew } of terms.roundOf.get(board)?.pairings ?? []) {
      const score = tables[table - 1];
      if (typeof score === "number") {
        const value = byMatchpoints ? matchpoints(score, real, terms.tables) : crossImps(score, real);
        cards[ns - 1].earned.set(board, value);
        cards[ew - 1].earned.set(board, new Ratio(byMatchpoints ? top : 0).plus(value.times(-1)));
      } else {
        cards[ns - 1].percents.set(board, score.ns);
        cards[ew - 1].percents.set(board, score.ew);
      }
    }
  }
  return cards.map(({ earned, percents }) => {
    const own = [...earned.values()];
    for (const [board, percent] of percents)
      earned.set(
        board,
        byMatchpoints ? artificialMatchpoints(percent, top, own) : new Ratio(artificialImps(percent)),
      );
    return earned;
  });
}

/** Both pairs of a team have its IMPs. @param {Terms} terms @param {Counted} counted @returns {Points} */
function teamPoints(terms, counted) {
  /** @type {Points} */
  const points = upTo(terms.pairs).map(() => new Map());
  for (const [board, tables] of counted) {
    for (const { table, ns, ew } of terms.roundOf.get(board)?.pairings ?? []) {
      const [ours, theirs] = [tables[table - 1], tables[table % 2 ? table : table - 2]];
      points[ns - 1].set(board, new Ratio(swing(ours, theirs)));
      points[ew - 1].set(board, new Ratio(swing(theirs, ours)));
    }
  }
  return points;
}

/** @param {readonly Ratio[]} values */
const mean = (values) => Ratio.sum(values).times(1, values.length);

/**
 * A pair that does better than 60 %, or worse than 40 %, on its other boards keeps that average.
 * @param {number} percent
 * @param {number} top
 * @param {readonly Ratio[]} earned
 */
function artificialMatchpoints(percent, top, earned) {
  const plain = new Ratio(top * percent, 100);
  const own = earned.length ? mean(earned) : plain;
  return own.compare(plain) === Math.sign(percent - 50) ? own : plain;
}

/** @param {Terms} terms @param {Counted} counted @returns {Merit[]} */
function teamMerits(terms, counted) {
  const victoryPoints = victoryScale(terms.rounds[0].boards.length);
  const begun = terms.rounds.filter(({ boards }) => boards.some((board) => counted.has(board)));
  const margins = teamPoints(terms, counted)
    .filter((_, index) => index % 2 === 0)
    .map((points) =>
      begun
        .map(({ boards }) => boards.flatMap((board) => points.get(board) ?? []))
        .filter((swings) => swings.length)
        .map((swings) => Number(Ratio.sum(swings).over)),
    );
  return margins.map((own, index) => ({
    field: "all",
    entry: index + 1,
    score: own.length ? mean(own.map(victoryPoints)).times(begun.length) : null,
    net: total(own),
  }));
}

/** The IMPs of the team that is North-South at the first table and East-West at the second. @param {Score} first @param {Score} second */
function swing(first, second) {
  if (typeof first === "number" && typeof second === "number") return imps(first - second);
  const [one, other] = [first, second].map((score) => (typeof score === "number" ? AVERAGE : score));
  return Math.max(-3, Math.min(artificialImps(one.ns) + artificialImps(other.ew), 3));
}
