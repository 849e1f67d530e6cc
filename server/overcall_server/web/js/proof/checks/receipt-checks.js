/** Comparing what a player saw with what the server published. */

import { handsOf, partnerOf, SEATS } from "../../bridge/notation.js";
import { followAuction, IllegalActionError } from "../../bridge/rules.js";
import { boardNumbers } from "../../bridge/words.js";
import { FailedCheck } from "../failure.js";
import { seatOf, tableOf } from "../records/records.js";

/**
 * @import {Seat} from "../../protocol.js"
 * @import {Receipt} from "../documents.js"
 * @import {Ledger, LockedSet} from "../ledger.js"
 * @import {Result} from "../records/records.js"
 * @typedef {object} Agreement A receipt that has passed.
 * @property {Receipt} receipt
 * @property {string} place Where its player sat.
 * @property {boolean} takenBack The board did not end as the player saw it end, and a signed take-back accounts for that.
 */

/** Compares a receipt with sets that have passed their own checks. Throws FailedCheck. @param {Ledger} ledger @param {Receipt} receipt @returns {Agreement} */
export function checkReceipt(ledger, receipt) {
  const locked = setOf(ledger, receipt);
  if (
    !locked.lock.seats.has(receipt.slot) &&
    !locked.tablesOn(receipt.board).includes(tableOf(receipt.slot))
  ) {
    throw new FailedCheck("receipt_slot", "the receipt's seat is not in the lock");
  }
  if (receipt.seed !== null && locked.start?.seeds.get(receipt.slot) !== receipt.seed) {
    throw new FailedCheck("receipt_seed", "the player's seed is not in the deal");
  }
  const place = placeOf(locked, receipt);
  const result = locked.result(receipt.board, tableOf(place));
  const board = locked.lock.boards.get(receipt.board);
  if (!result || !board) {
    const cause = "there is no result for the receipt's board";
    throw new FailedCheck("receipt_board", cause, otherBoard(ledger, receipt));
  }
  const dealt = handsOf(result.deal)[seatOf(place)];
  if (receipt.hand !== dealt) {
    throw new FailedCheck("receipt_hand", `the hand shown was ${receipt.hand}, but the seeds give ${dealt}`);
  }
  const takenBack = wasTakenBack(locked, result, receipt);
  const partial = receipt.partial || takenBack;
  if (!partial) {
    if (receipt.calls.join() !== result.calls.join()) throw differs("receipt_calls", "the auction");
    if (receipt.cards.join() !== result.cards.join()) throw differs("receipt_cards", "the play");
    if (receipt.tricks !== result.tricks) throw differs("receipt_tricks", "the number of tricks");
  }
  // An undo may have changed the contract after the holder of a partial receipt had left.
  const dummies = [result.calls, receipt.calls].map((calls) => dummyAfter(calls, board.dealer, result));
  const agrees = receipt.dummy ? dummies.includes(receipt.dummy) : partial || !result.cards.length;
  if (!agrees) throw differs("receipt_dummy", "dummy's hand");
  return { receipt, place, takenBack };
}

/** Whether the director signed for undoing just what the player saw. They may have left before that. @param {LockedSet} locked @param {Result} result @param {Receipt} receipt */
function wasTakenBack({ rulings }, result, { calls, cards, tricks, partial }) {
  const ending = JSON.stringify([result.calls, result.cards, result.tricks]);
  if (partial || JSON.stringify([calls, cards, tricks]) === ending) return false;
  const seen = JSON.stringify([result.board, result.table, calls, cards]);
  return [...rulings.values()].some(
    (each) =>
      each.kind === "take-back" && JSON.stringify([each.board, each.table, each.calls, each.cards]) === seen,
  );
}

/** @param {string} check @param {string} what */
const differs = (check, what) => new FailedCheck(check, `${what} on record is not what the player saw`);

/** @param {Ledger} ledger @param {Receipt} receipt */
function setOf(ledger, receipt) {
  const theirs = [...ledger.values()].filter(({ publicKey }) => publicKey === receipt.public_key);
  if (!theirs.length)
    throw new FailedCheck("receipt_key", "the records are not signed by the key that the player met");
  const locked = theirs.find(({ lock }) => lock.text === receipt.lock);
  if (locked) return locked;
  throw new FailedCheck(
    "receipt_lock",
    "the lock that the player kept is not here: either the receipt is for another board, or the server replaced the lock",
    otherBoard(ledger, receipt),
  );
}

/** Which boards the two are for, if it is not the same one. @param {Ledger} ledger @param {Receipt} receipt */
function otherBoard(ledger, { board }) {
  const shown = [...ledger.values()].flatMap(({ reveals }) => [...reveals.keys()]);
  if (!shown.length || shown.includes(board)) return undefined;
  return `the receipt is for board ${board}, but the transcript is for ${boardNumbers(shown)}`;
}

/** An event's entrants move away from the slot that holds their seed. @param {LockedSet} locked @param {Receipt} receipt */
function placeOf(locked, { board, hand, seed, slot }) {
  if (!locked.lock.terms || seed === null || !locked.reveals.has(board)) return slot;
  const player = locked.lock.seats.get(slot)?.player ?? "";
  const seats = locked.resultsOn(board).flatMap(({ table, players, deal }) =>
    SEATS.map((seat, index) => ({
      place: table + seat,
      finisher: players[index],
      dealt: handsOf(deal)[seat],
    })),
  );
  let own = seats.filter(({ finisher }) => finisher === player);
  if (!own.length) {
    // A substitute finished the board.
    const holders = locked.holders.get(board);
    own = seats.filter(({ place }) => holders?.get(place)?.has(player));
  }
  if (!own.length) throw new FailedCheck("receipt_slot", "the records give the player no seat on that board");
  return (own.find(({ dealt }) => dealt === hand) ?? own[0]).place;
}

/** @param {readonly string[]} calls @param {Seat} dealer @param {Result} result */
function dummyAfter(calls, dealer, result) {
  try {
    const { contract } = followAuction(dealer, calls);
    return contract && handsOf(result.deal)[partnerOf(contract.declarer)];
  } catch (error) {
    if (error instanceof IllegalActionError) return null;
    throw error;
  }
}
