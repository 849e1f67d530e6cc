/** From the scores on an event's boards to its standings. */

import { Ratio } from "./ratio.js";
import { crossImps, imps, matchpoints, total, victoryScale } from "./scales.js";
import { fieldOf, matchesOf, upTo } from "./terms.js";

/**
 * @import {Averages, Rank} from "./records.js"
 * @import {Terms} from "./terms.js"
 * @typedef {number | Averages} Score North-South's points, or an artificial score.
 * @typedef {Map<number, Score[]>} Counted By board, each table's in order.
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
  /** @type {Counted} */
  const counted = new Map();
  for (const [board, tables] of scores) {
    if (tables.some((score) => score !== null))
      counted.set(
        board,
        tables.map((score) => score ?? AVERAGE),
      );
  }
  const merits = terms.form === "teams" ? teamMerits(terms, counted) : pairMerits(terms, counted);
  const fields = new Set(merits.map(({ field }) => field));
  return [...fields].flatMap((name) => placed(merits.filter(({ field }) => field === name)));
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
  const byMatchpoints = terms.form === "matchpoints";
  const top = 2 * (terms.tables - 1);
  /** @type {{earned: Ratio[], percents: number[]}[]} */
  const cards = upTo(terms.pairs).map(() => ({ earned: [], percents: [] }));
  for (const [board, tables] of counted) {
    const real = tables.filter((score) => typeof score === "number");
    for (const { table, ns, ew } of terms.roundOf.get(board)?.pairings ?? []) {
      const score = tables[table - 1];
      if (typeof score === "number") {
        const value = byMatchpoints ? matchpoints(score, real, terms.tables) : crossImps(score, real);
        cards[ns - 1].earned.push(value);
        cards[ew - 1].earned.push(new Ratio(byMatchpoints ? top : 0).plus(value.times(-1)));
      } else {
        cards[ns - 1].percents.push(score.ns);
        cards[ew - 1].percents.push(score.ew);
      }
    }
  }
  return cards.map(({ earned, percents }, index) => {
    const awarded = percents.map((percent) =>
      byMatchpoints ? artificialMatchpoints(percent, top, earned) : new Ratio(artificialImps(percent)),
    );
    const points = [...earned, ...awarded];
    const each = points.length ? mean(points) : null;
    const score = each && (byMatchpoints ? each.times(100, top) : each.times(counted.size));
    return { field: fieldOf(terms, index + 1), entry: index + 1, score, net: 0 };
  });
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
  /** @type {number[][]} */
  const margins = upTo(terms.pairs / 2).map(() => []);
  const begun = terms.rounds.filter(({ boards }) => boards.some((board) => counted.has(board)));
  for (const round of begun) {
    const boards = round.boards.map((board) => counted.get(board)).filter((tables) => tables !== undefined);
    for (const [first, second] of matchesOf(round)) {
      for (const [ours, theirs] of [
        [first, second],
        [second, first],
      ]) {
        const swings = boards.map((tables) => swing(tables[ours.table - 1], tables[theirs.table - 1]));
        margins[(ours.ns - 1) / 2].push(total(swings));
      }
    }
  }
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
