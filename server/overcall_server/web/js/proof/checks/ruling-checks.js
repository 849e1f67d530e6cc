/** The checks on an event's rulings: that each is about something in the event, and says whose it is. */

import { ruledClaims } from "../event/progress.js";
import { firstSlots } from "../event/seating.js";
import { entryOf } from "../event/terms.js";
import { FailedCheck } from "../failure.js";
import { followPlay } from "./set-checks.js";

/**
 * @import {LockedSet} from "../ledger.js"
 * @import {Ruling} from "../records/rulings.js"
 */

/** @param {Ruling} ruling @param {string} fault */
const falseRuling = ({ number }, fault) => new FailedCheck("ruling", `ruling ${number} ${fault}`);

/** Checks what needs no terms. Throws FailedCheck. @param {LockedSet} locked */
export function checkNumbers(locked) {
  const { lock, rulings } = locked;
  if (rulings.size && !lock.terms)
    throw new FailedCheck("ruling", `${locked} has a ruling, but is not an event`);
  for (const [index, ruling] of locked.rulingsInOrder.entries()) {
    if (ruling.number !== index + 1) throw new FailedCheck("ruling", `ruling ${index + 1} is left out`);
    if (
      "board" in ruling &&
      !(lock.boards.has(ruling.board) && locked.tablesOn(ruling.board).includes(ruling.table))
    )
      throw falseRuling(ruling, "is on a board or a table that is not in the event");
  }
}

/** For an event whose lock and draws fit its terms. Throws FailedCheck. @param {LockedSet} locked @param {import("../event/progress.js").Progress} progress */
export function checkRulings(locked, { terms, rulings, concerned }) {
  /** Each player with each pair or team that they have been in. */
  const sides = new Set(
    [...firstSlots(terms)].map(
      ([slot, place]) =>
        `${locked.lock.seats.get(slot)?.player} ${entryOf(terms, Number.parseInt(place, 10))}`,
    ),
  );
  for (const ruling of rulings) {
    const entries = concerned.get(ruling.number) ?? [];
    if (!entries.length)
      throw falseRuling(ruling, "names a table, a pair, a team or an earlier ruling that the event lacks");
    const round =
      "board" in ruling ? terms.roundOf.get(ruling.board)?.number : ruling.kind === "time" && ruling.round;
    if (terms.movement === "swiss" && round && ruling.draws < round)
      throw falseRuling(ruling, `is on a table of round ${round}, before that was drawn`);
    if (
      ruling.director &&
      !ruling.ownSide &&
      entries.some((entry) => sides.has(`${ruling.director} ${entry}`))
    )
      throw falseRuling(ruling, "is on the director's own side, and is not marked so");
    if (ruling.kind === "substitution") sides.add(`${ruling.enters} ${entries[0]}`);
    if (ruling.kind === "late") for (const player of ruling.players) sides.add(`${player} ${entries[0]}`);
    if (ruling.kind === "take-back") checkTakeBack(locked, ruling);
  }
  for (const claim of ruledClaims(rulings)) {
    const result = locked.result(claim.board, claim.table);
    if (result && !(result.end.startsWith("claim") && result.tricks === claim.tricks))
      throw falseRuling(claim, `decides a claim for ${claim.tricks} tricks, and the result is not that`);
  }
}

/** @param {LockedSet} locked @param {Ruling & {kind: "take-back"}} ruling */
function checkTakeBack(locked, ruling) {
  const { board, table, calls, cards } = ruling;
  const [result, dealer] = [locked.result(board, table), locked.lock.boards.get(board)?.dealer];
  try {
    if (result && dealer) followPlay(dealer, { calls, cards, deal: result.deal }, "it");
  } catch (error) {
    if (!(error instanceof FailedCheck)) throw error;
    throw falseRuling(ruling, `takes back what cannot have happened: ${error.message}`);
  }
}
