/** The checks on an event: that it was played under its locked terms, and ranked by its results. */

import { SEATS } from "../../bridge/notation.js";
import { firstSlots } from "../event/seating.js";
import { ranked } from "../event/standings.js";
import { pairingsOn } from "../event/terms.js";
import { FailedCheck } from "../failure.js";
import { checkDraw, checkDrawsFit } from "./draw-checks.js";
import { checkNumbers, checkRulings } from "./ruling-checks.js";

/**
 * @import {Ledger, LockedSet, OfferedRanking} from "../ledger.js"
 * @import {Progress, TableScores} from "../event/progress.js"
 * @import {Lock, Rank} from "../records/records.js"
 * @import {Terms} from "../event/terms.js"
 */

/** Checks sets that have passed `checkSets`, as far as their terms are known. Throws FailedCheck. @param {Ledger} ledger */
export function checkEvents(ledger) {
  for (const locked of ledger.values()) {
    checkNumbers(locked);
    const { progress } = locked;
    if (!progress) continue;
    checkLock(locked.lock, progress.terms);
    checkDrawsFit(progress);
    const undrawn = [...locked.reveals.keys()].find((board) => !pairingsOn(progress.played, board).length);
    if (undrawn) throw new FailedCheck("draw", `board ${undrawn} was played without its round's draw`);
    checkRulings(locked, progress);
    checkPlayers(locked, progress.terms);
    const { scores } = locked;
    for (const draw of locked.provableDraws) checkDraw(progress, draw, locked.start?.hash ?? "", scores);
    for (const offered of locked.rankings) {
      checkCover(locked, progress.terms, offered);
      checkRanking(progress, scores, offered);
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
    if ("board" in ruling && !boards.has(ruling.board))
      throw new FailedCheck(
        "ruling",
        `ruling ${ruling.number} is on board ${ruling.board}, and comes before its reveal`,
      );
  }
}

/** @param {Progress} progress @param {TableScores} scores @param {OfferedRanking} offered */
function checkRanking(progress, scores, { ranking, boards }) {
  const sheet = progress
    .until(ranking.rulings)
    .sheet(new Map([...scores].filter(([board]) => boards.has(board))));
  /** @param {Rank[][]} lists */
  const spelled = (...lists) => JSON.stringify(lists, ["field", "place", "entry", "score"]);
  if (
    spelled(ranking.standings, ranking.handicapped) !==
    spelled(ranked(sheet.merits), ranked(sheet.handicapped))
  )
    throw new FailedCheck("ranking", "the ranking is not the one that the results and rulings give");
}
