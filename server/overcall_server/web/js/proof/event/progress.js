/** What follows from an event's records: which rulings stand, the standings, and the next draw. */

import { plainScore } from "./scales.js";
import { AVERAGE, sheetOf } from "./standings.js";
import { drawRound } from "./swiss.js";
import { entryOf, hasRoom, pairingsOn, withDraw, withLatePair } from "./terms.js";

/**
 * @import {Draw} from "../records/records.js"
 * @import {Ruling, Score} from "../records/rulings.js"
 * @import {Pairing, Terms} from "./terms.js"
 * @typedef {Map<number, (number | null)[]>} TableScores By board, each table's own points for North-South, or null if it
 *   did not finish.
 */

/** An event's locked terms, and the rulings and draws that it has published, each in order and without a gap. */
export class Progress {
  /** @type {Terms | undefined} */ #played;

  /** @param {Terms} terms @param {readonly Ruling[]} rulings @param {readonly Draw[]} draws */
  constructor(terms, rulings = [], draws = []) {
    this.terms = terms;
    this.rulings = rulings;
    this.draws = draws;
    /** The ruling by which a late pair took the sit-out, if one has. */
    this.sitOutEntry = rulings
      .filter((each) => each.kind === "late")
      .find(({ pair, from }) => hasRoom(terms) && pair === terms.pairs + 1 && terms.roundOf.has(from));
  }

  /** As it was before the ruling that follows so many. @param {number} count */
  until(count) {
    const later = this.draws.findIndex(({ rulings }) => rulings > count);
    return new Progress(
      this.terms,
      this.rulings.slice(0, count),
      later < 0 ? this.draws : this.draws.slice(0, later),
    );
  }

  /** @param {Draw} draw */
  before({ round, rulings }) {
    return new Progress(this.terms, this.rulings.slice(0, rulings), this.draws.slice(0, round - 1));
  }

  /** The terms with the rounds that have been drawn, and with any pair that has taken the sit-out. */
  get played() {
    if (this.#played) return this.#played;
    let { terms, sitOutEntry: late } = this;
    for (const { round, rulings, pairings } of this.draws) {
      if (late && hasRoom(terms) && late.number <= rulings) terms = withLatePair(terms, late.from);
      terms = withDraw(terms, round, pairings);
    }
    this.#played = late && hasRoom(terms) ? withLatePair(terms, late.from) : terms;
    return this.#played;
  }

  /** @param {TableScores} scores */
  sheet(scores) {
    const awards = awardsOf(this.rulings);
    const adjusted = new Map(
      [...scores].map(([board, tables]) => [
        board,
        tables.map((own, at) => awards.get(`${board} ${at + 1}`) ?? (own === null ? null : plainScore(own))),
      ]),
    );
    return sheetOf(this.played, adjusted, inForce(this.rulings));
  }

  /** The boards that must be revealed before this round is drawn. @param {number} round */
  boardsBefore(round) {
    return this.terms.rounds.slice(0, round - 1).flatMap(({ boards }) => boards);
  }

  /** The pairings of a Swiss's next round. @param {string} startHash @param {TableScores} scores With all the boards before it. */
  nextDraw(startHash, scores) {
    const boards = this.boardsBefore(this.draws.length + 1);
    const { merits, begun } = this.sheet(new Map([...scores].filter(([board]) => boards.includes(board))));
    return drawRound(this.played, merits, begun, startHash);
  }

  /** By ruling, the pairs or teams that it is about. It has none if it names what the event lacks. */
  get concerned() {
    const { played } = this;
    /** @type {Map<number, number[]>} */
    const entries = new Map();
    /** @param {Pairing} [pairing] */
    const at = (pairing) => (pairing ? [entryOf(played, pairing.ns), entryOf(played, pairing.ew)] : []);
    /** @param {Ruling} ruling */
    const about = (ruling) => {
      if ("board" in ruling) return at(pairingsOn(played, ruling.board)[ruling.table - 1]);
      if (ruling.kind === "time") return at(played.rounds[ruling.round - 1]?.pairings[ruling.table - 1]);
      if (ruling.kind === "reversal") return entries.get(ruling.ruling) ?? [];
      if (ruling.kind === "penalty")
        return ruling.entry <= entryOf(played, played.pairs) ? [ruling.entry] : [];
      return ruling.pair <= played.pairs ? [entryOf(played, ruling.pair)] : [];
    };
    for (const ruling of this.rulings) entries.set(ruling.number, about(ruling));
    return entries;
  }

  /** The numbers of the rulings that were reversed or replaced after a draw used them. */
  get overturned() {
    /** @type {Set<number>[]} */
    const [used, gone] = [new Set(), new Set()];
    for (const count of [...this.draws.map(({ rulings }) => rulings), this.rulings.length]) {
      const counted = scoringRulings(this.rulings.slice(0, count));
      for (const number of used) if (!counted.has(number)) gone.add(number);
      for (const number of counted) used.add(number);
    }
    return [...gone].sort((a, b) => a - b);
  }
}

/** The rulings that no reversal in force has reversed. @param {readonly Ruling[]} rulings In order. */
export function inForce(rulings) {
  const gone = new Set();
  for (const ruling of [...rulings].reverse()) {
    if (ruling.kind === "reversal" && !gone.has(ruling.number)) gone.add(ruling.ruling);
  }
  return rulings.filter(({ number }) => !gone.has(number));
}

/** The last for each board and table, by those two numbers. @template {{board: number, table: number}} T @param {readonly T[]} rulings */
const lastAtEach = (rulings) => new Map(rulings.map((each) => [`${each.board} ${each.table}`, each]));

/** The numbers of the rulings that bear on the scores. @param {readonly Ruling[]} rulings */
function scoringRulings(rulings) {
  const standing = inForce(rulings);
  const last = lastAtEach(standing.filter((each) => each.kind === "adjustment")).values();
  const others = standing.filter(({ kind }) => ["claim", "penalty", "late", "reversal"].includes(kind));
  return new Set([...last, ...others].map(({ number }) => number));
}

/** The rulings on claims that ended the play: those that no take-back followed. @param {readonly Ruling[]} rulings */
export function ruledClaims(rulings) {
  const last = lastAtEach(rulings.filter((each) => each.kind === "claim" || each.kind === "take-back"));
  return [...last.values()].filter((each) => each.kind === "claim");
}

/** The adjusted scores that stand, by board and table. A claim whose ruling is reversed is an average. @param {readonly Ruling[]} rulings */
export function awardsOf(rulings) {
  const standing = new Set(inForce(rulings));
  /** @type {Map<string, Score>} */
  const awards = new Map();
  for (const claim of ruledClaims(rulings)) {
    if (!standing.has(claim)) awards.set(`${claim.board} ${claim.table}`, AVERAGE);
  }
  for (const [where, { award }] of lastAtEach([...standing].filter((each) => each.kind === "adjustment"))) {
    if (award) awards.set(where, award);
  }
  return awards;
}
