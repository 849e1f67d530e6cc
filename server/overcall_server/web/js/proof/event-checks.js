/** The checks on an event: that it was played under its locked terms, and ranked by its results. */

import { SEATS } from "../bridge/notation.js";
import { FailedCheck } from "./failure.js";
import { tableScore } from "./scales.js";
import { firstSlots } from "./seating.js";
import { standingsOf } from "./standings.js";

/**
 * @import {Ledger, LockedSet, OfferedRanking} from "./ledger.js"
 * @import {Lock, Rank, Ruling} from "./records.js"
 * @import {Score} from "./standings.js"
 * @import {Terms} from "./terms.js"
 */

/** Checks sets that have passed `checkSets`, as far as their terms are known. Throws FailedCheck. @param {Ledger} ledger */
export function checkEvents(ledger) {
  for (const locked of ledger.values()) {
    checkRulings(locked);
    if (!locked.terms) continue;
    checkLock(locked.lock, locked.terms);
    checkPlayers(locked, locked.terms);
    for (const offered of locked.rankings) {
      checkCover(locked, locked.terms, offered);
      checkRanking(locked, locked.terms, offered);
    }
  }
}

/** Throws FailedCheck unless the lock holds these terms' hash. @param {Lock} lock @param {Terms} terms */
export function checkTermsHash(lock, terms) {
  if (lock.terms !== terms.hash)
    throw new FailedCheck("terms", "the event's terms are not those that were locked");
}

/** Throws FailedCheck unless the lock has these terms' hash, boards and seats. @param {Lock} lock @param {Terms} terms */
export function checkLock(lock, terms) {
  checkTermsHash(lock, terms);
  if ([...lock.boards.keys()].join() !== [...terms.roundOf.keys()].sort((a, b) => a - b).join())
    throw new FailedCheck("terms", "the event's terms do not name the boards that were locked");
  if ([...lock.seats.keys()].join() !== [...firstSlots(terms).keys()].join())
    throw new FailedCheck("seating", "the lock does not have the seats that the event's terms call for");
  if (new Set([...lock.seats.values()].map(({ player }) => player)).size < lock.seats.size)
    throw new FailedCheck("seating", "a player has two seats in the event's lock");
}

/** @param {LockedSet} locked */
function checkRulings(locked) {
  const { lock, rulings, tables } = locked;
  if (rulings.size && !lock.terms)
    throw new FailedCheck("ruling", `${locked} has a ruling, but is not an event`);
  for (const [index, ruling] of locked.rulingsInOrder.entries()) {
    if (ruling.number !== index + 1) throw new FailedCheck("ruling", `ruling ${index + 1} is left out`);
    if (ruling.kind === "adjustment" && !(lock.boards.has(ruling.board) && tables.includes(ruling.table)))
      throw new FailedCheck(
        "ruling",
        `ruling ${ruling.number} adjusts a board or a table that is not in the event`,
      );
  }
}

/** @param {LockedSet} locked @param {Terms} terms */
function checkPlayers({ holders, results }, terms) {
  /** @type {Map<string, string>} */
  const seated = new Map();
  for (const { board, table, players } of results.values()) {
    const round = terms.roundOf.get(board)?.number;
    for (const [index, player] of players.entries()) {
      const slot = table + SEATS[index];
      if (!holders.get(board)?.get(slot)?.has(player)) {
        throw new FailedCheck(
          "players",
          `the player at ${slot} on board ${board} is not the one whom the movement puts there`,
        );
      }
      // All tables have the same cards, so a second seat shows a second hand.
      const other = seated.get(`${round} ${player}`) ?? slot;
      if (other !== slot)
        throw new FailedCheck("players", `one player sat at both ${other} and ${slot} in round ${round}`);
      seated.set(`${round} ${player}`, slot);
    }
  }
}

/**
 * A ranking is of its own transcript, neither more nor less, so an early one cannot pass for the last.
 * @param {LockedSet} locked
 * @param {Terms} terms
 * @param {OfferedRanking} offered
 */
function checkCover(locked, terms, { ranking, boards, rulings }) {
  if (!locked.start) throw new FailedCheck("ranking", "the event has a ranking, but was never dealt");
  const first = [...terms.roundOf.keys()].slice(0, ranking.boards);
  if (boards.size !== ranking.boards || !first.every((board) => boards.has(board)))
    throw new FailedCheck("ranking", "the ranking is not of the boards that come with it");
  if (rulings.size !== ranking.rulings || [...rulings].some((number) => number > ranking.rulings))
    throw new FailedCheck("ranking", "the ranking does not follow the rulings that come with it");
  for (const ruling of locked.rulingsInOrder.slice(0, ranking.rulings)) {
    if (ruling.kind === "adjustment" && !boards.has(ruling.board))
      throw new FailedCheck(
        "ruling",
        `ruling ${ruling.number} adjusts board ${ruling.board} before its reveal`,
      );
  }
}

/** @param {LockedSet} locked @param {Terms} terms @param {OfferedRanking} offered */
function checkRanking(locked, terms, { ranking, boards }) {
  const scores = scoresOf(locked, boards, awardsOf(locked.rulingsInOrder.slice(0, ranking.rulings)));
  /** @param {readonly Rank[]} ranks */
  const spelled = (ranks) => JSON.stringify(ranks, ["field", "place", "entry", "score"]);
  if (spelled(ranking.standings) !== spelled(standingsOf(terms, scores)))
    throw new FailedCheck("ranking", "the ranking is not the one that the results and rulings give");
}

/** The last award for each board and table, by those two numbers. @param {readonly Ruling[]} rulings In order. */
export function awardsOf(rulings) {
  const adjustments = rulings.filter((each) => each.kind === "adjustment");
  return new Map(adjustments.map(({ board, table, award }) => [`${board} ${table}`, award]));
}

/** Each table's score on these boards. @param {LockedSet} locked @param {Set<number>} boards @param {ReturnType<typeof awardsOf>} awards */
export function scoresOf(locked, boards, awards) {
  /** @type {Map<number, (Score | null)[]>} */
  const scores = new Map();
  for (const [number, board] of locked.lock.boards) {
    if (!boards.has(number)) continue;
    const results = locked.tables.flatMap((table) => locked.result(number, table) ?? []);
    scores.set(
      number,
      results.map((result) => awards.get(`${number} ${result.table}`) ?? tableScore(result, board)),
    );
  }
  return scores;
}
