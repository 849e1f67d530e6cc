/** From the scores on an event's boards to its standings. */

import { Ratio } from "./ratio.js";
import { crossImps, impsBetween, matchpoints, pairsVictoryPoints, total, victoryScale } from "./scales.js";
import { entryOf, fieldOf, pairingsOn, upTo } from "./terms.js";

/**
 * @import {Rank} from "../records/records.js"
 * @import {Ruling, Score} from "../records/rulings.js"
 * @import {Terms} from "./terms.js"
 * @typedef {Map<number, (Score | null)[]>} Scores By board, each table's in order. It is null if the table did not finish.
 * @typedef {Map<number, Ratio>[]} Points For each pair in order, its matchpoints or IMPs by board.
 * @typedef {{field: string, entry: number, score: Ratio | null, net: Ratio}} Merit `net` matchpoints or IMPs part those
 *   who have the same victory points.
 */

/** @type {Score} */
export const AVERAGE = { ns: { percent: 50 }, ew: { percent: 50 } };
const SIDES = /** @type {const} */ (["ns", "ew"]);
const ZERO = new Ratio(0);

/** @param {readonly Ratio[]} values */
const mean = (values) => Ratio.sum(values).times(1, values.length);

/** @param {Terms} terms */
const topOf = ({ tables }) => 2 * (tables - 1);

/**
 * The event as it stands after these boards. `begun` is the number of rounds in which a board counts.
 * @param {Terms} terms As played.
 * @param {Scores} scores
 * @param {readonly Ruling[]} rulings Those in force.
 */
export function sheetOf(terms, scores, rulings) {
  const counted = new Map([...scores].filter(([, tables]) => tables.some(Boolean)));
  const rounds = terms.rounds
    .map(({ boards }) => boards.filter((board) => counted.has(board)))
    .filter((boards) => boards.length);
  const teams = terms.form === "teams";
  const late = new Map(
    rulings.flatMap((each) => (each.kind === "late" && !teams ? [[each.pair, each]] : [])),
  );
  const order = [...terms.roundOf.keys()];
  const missed = upTo(terms.pairs).map((pair) =>
    order.slice(0, order.indexOf(late.get(pair)?.from ?? order[0])).filter((board) => counted.has(board)),
  );
  const points = teams ? teamPoints(terms, counted) : pairPoints(terms, counted, missed);
  const plain = teams ? teamMerits(terms, points, rounds) : pairMerits(terms, points, missed, rounds);
  const penalties = rulings.filter((each) => each.kind === "penalty");
  const merits = plain.map((merit) => {
    const taken = total(penalties.map(({ entry, hundredths }) => (entry === merit.entry ? hundredths : 0)));
    const inPerCent = !terms.scale && terms.form === "matchpoints";
    const loss = () => (inPerCent ? new Ratio(-taken, topOf(terms) * counted.size) : new Ratio(-taken, 100));
    return { ...merit, score: merit.score?.plus(loss()) ?? null };
  });
  const handicapped = (terms.handicaps.length ? merits : []).map(({ field, entry, score }) => {
    const handicap = late.get(entry)?.handicap ?? terms.handicaps[entry - 1] ?? 0;
    return { field, entry, score: score?.plus(new Ratio(handicap, 100)) ?? null, net: ZERO };
  });
  return { points, merits, handicapped, missed, begun: rounds.length };
}

/**
 * The matches of teams or of Swiss pairs. `made` is each side's IMPs won, or its percentage.
 * @param {Terms} terms As played.
 * @param {{points: Points, missed: number[][]}} sheet
 */
export function matchesOf(terms, { points, missed }) {
  if (!terms.scale) return [];
  const teams = terms.form === "teams";
  const length = terms.rounds[0].boards.length;
  const victoryPoints = victoryScale(length);
  return terms.rounds.flatMap(({ number, boards, pairings }) => {
    const counted = boards.filter((board) => points.some((card) => card.has(board)));
    /** @param {number} pair */
    const sideOf = (pair) => {
      const own = counted.map((board) => !missed[pair - 1].includes(board) && points[pair - 1].get(board));
      const values = own.map((value) => value || worth(terms, 50));
      if (teams) {
        const made = Ratio.sum(values.filter((swing) => swing.compare(ZERO) > 0));
        return { made, won: victoryPoints(Ratio.sum(values).rounded()) };
      }
      const made = mean(values).times(100, topOf(terms));
      return { made, won: pairsVictoryPoints(made, length) };
    };
    return pairings
      .filter(({ table, ns }) => (!teams || table % 2) && counted.some((board) => points[ns - 1].has(board)))
      .map(({ ns, ew }) => ({
        round: number,
        entries: [ns, ew].map((pair) => entryOf(terms, pair)),
        sides: [ns, ew].map(sideOf),
      }));
  });
}

/** By field, place and number. Equals share a place. @param {readonly Merit[]} merits @returns {Rank[]} */
export function ranked(merits) {
  const ranks = merits.map(({ field, entry, score, net }) => {
    if (!score) return { field, entry, place: null, score };
    const ahead = merits.filter(
      (other) =>
        other.field === field && other.score && (other.score.compare(score) || other.net.compare(net)) > 0,
    );
    return { field, entry, place: ahead.length + 1, score: String(score) };
  });
  const last = ranks.length + 1;
  ranks.sort((a, b) => (a.place ?? last) - (b.place ?? last) || a.entry - b.entry);
  return ["ns", "ew", "all"].flatMap((name) => ranks.filter(({ field }) => field === name));
}

/** A percentage's matchpoints or IMPs. @param {Terms} terms @param {number} percent */
const worth = (terms, percent) =>
  terms.form === "matchpoints" ? new Ratio(topOf(terms) * percent, 100) : new Ratio(3 * (percent - 50), 10);

/**
 * Each direction is compared by itself, since a split score is another for each.
 * @param {Terms} terms @param {Scores} counted @param {number[][]} missed For each pair, the boards before it came.
 * @returns {Points}
 */
function pairPoints(terms, counted, missed) {
  const byMatchpoints = terms.form === "matchpoints";
  const both = new Ratio(byMatchpoints ? topOf(terms) : 0);
  /** @type {{earned: Map<number, Ratio>, percents: Map<number, number>}[]} */
  const cards = upTo(terms.pairs).map(() => ({ earned: new Map(), percents: new Map() }));
  for (const [board, tables] of counted) {
    for (const side of SIDES) {
      const holders = [];
      const real = [];
      for (const pairing of pairingsOn(terms, board)) {
        const score = (tables[pairing.table - 1] ?? AVERAGE)[side];
        if ("percent" in score) cards[pairing[side] - 1].percents.set(board, score.percent);
        else {
          holders.push(pairing[side]);
          real.push(score);
        }
      }
      for (const [at, value] of (byMatchpoints ? matchpoints(real, terms.tables) : crossImps(real)).entries())
        cards[holders[at] - 1].earned.set(board, side === "ns" ? value : both.plus(value.times(-1)));
    }
  }
  return cards.map(({ earned, percents }, index) => {
    /** A late pair and those whom it replaced each have an average of their own. @param {number} board */
    const beside = (board) =>
      [...earned].flatMap(([other, value]) =>
        missed[index].includes(other) === missed[index].includes(board) ? value : [],
      );
    const awarded = [...percents].map(
      ([board, percent]) => /** @type {const} */ ([board, artificialPoints(terms, percent, beside(board))]),
    );
    return new Map([...earned, ...awarded]);
  });
}

/**
 * With average-plus or average-minus, a pair keeps its own average if that is further out (Law 12C2c).
 * @param {Terms} terms
 * @param {number} percent
 * @param {readonly Ratio[]} earned
 */
function artificialPoints(terms, percent, earned) {
  const plain = worth(terms, percent);
  const flat = terms.version === 1 && terms.form === "cross_imps";
  if (flat || !earned.length || Math.abs(percent - 50) !== 10) return plain;
  const own = mean(earned);
  return own.compare(plain) === Math.sign(percent - 50) ? own : plain;
}

/** @param {Terms} terms @param {Points} points @param {number[][]} missed @param {number[][]} rounds The boards that count. @returns {Merit[]} */
function pairMerits(terms, points, missed, rounds) {
  const average = worth(terms, 50);
  /** @param {readonly Ratio[]} values */
  const percentage = (values) => mean(values).times(100, topOf(terms));
  return points.map((own, index) => {
    const card = new Map(own);
    for (const board of missed[index]) card.set(board, average);
    const merit = { field: fieldOf(terms, index + 1), entry: index + 1, score: null, net: ZERO };
    const values = [...card.values()];
    if (!values.length) return merit;
    if (terms.form === "cross_imps") return { ...merit, score: mean(values).times(rounds.flat().length) };
    if (!terms.scale) return { ...merit, score: percentage(values) };
    const won = rounds
      .filter((boards) => boards.some((board) => card.has(board)))
      .map((boards) => percentage(boards.map((board) => card.get(board) ?? average)))
      .map((percent) => pairsVictoryPoints(percent, terms.rounds[0].boards.length));
    return { ...merit, score: mean(won).times(rounds.length), net: mean(values) };
  });
}

/** Both pairs of a team have its IMPs. @param {Terms} terms @param {Scores} counted @returns {Points} */
function teamPoints(terms, counted) {
  /** @type {Points} */
  const points = upTo(terms.pairs).map(() => new Map());
  for (const [board, tables] of counted) {
    for (const { table, ns, ew } of pairingsOn(terms, board)) {
      const [ours, theirs] = [table - 1, table % 2 ? table : table - 2].map((at) => tables[at] ?? AVERAGE);
      points[ns - 1].set(board, new Ratio(swing(terms, ours, theirs)));
      points[ew - 1].set(board, new Ratio(swing(terms, theirs, ours)));
    }
  }
  return points;
}

/** The whole IMPs of the team that is North-South at the first table and East-West at the second. @param {Terms} terms @param {Score} first @param {Score} second */
function swing(terms, { ns }, { ew }) {
  if ("outcomes" in ns && "outcomes" in ew) return impsBetween(ns, ew).rounded();
  const gains = [ns, ew].flatMap((score) =>
    "percent" in score ? worth(terms, score.percent).rounded() : [],
  );
  return Math.max(Math.min(-3, ...gains), Math.min(total(gains), Math.max(3, ...gains)));
}

/** @param {Terms} terms @param {Points} points @param {number[][]} rounds The boards that count. @returns {Merit[]} */
function teamMerits(terms, points, rounds) {
  const victoryPoints = victoryScale(terms.rounds[0].boards.length);
  return upTo(entryOf(terms, terms.pairs)).map((entry) => {
    const margins = rounds
      .map((boards) => boards.flatMap((board) => points[2 * entry - 1].get(board) ?? []))
      .filter((swings) => swings.length)
      .map((swings) => Ratio.sum(swings).rounded());
    const score = margins.length ? mean(margins.map(victoryPoints)).times(rounds.length) : null;
    return { field: "all", entry, score, net: new Ratio(total(margins)) };
  });
}
