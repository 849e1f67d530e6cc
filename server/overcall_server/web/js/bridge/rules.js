/** As much of the Laws as it takes to check a record and replay a board. The server referees the table. */

import { after, cardsOf, isBid, partsOf, rankOf, STRAINS, sideOf } from "./notation.js";

/** @import {Seat, TrickView} from "../protocol.js" */

export class IllegalActionError extends Error {}

/** @param {string} bid */
const heightOf = (bid) => partsOf(bid).level * 5 + STRAINS.indexOf(partsOf(bid).strain);

/** @param {readonly string[]} calls */
const endsAuction = (calls) => calls.length >= 4 && calls.slice(-3).every((call) => call === "P");

/**
 * Follows an auction, or throws IllegalActionError at its first illegal call.
 * @param {Seat} dealer
 * @param {readonly string[]} calls
 * @returns {{over: boolean, contract: {name: string, strain: string, declarer: Seat} | null}} A contract only once it
 *   is over.
 */
export function followAuction(dealer, calls) {
  let highest = -1;
  let risk = "";
  for (const [position, call] of calls.entries()) {
    if (endsAuction(calls.slice(0, position))) throw new IllegalActionError(`${call} comes after the end`);
    if (isBid(call)) {
      if (highest >= 0 && heightOf(call) <= heightOf(calls[highest])) {
        throw new IllegalActionError(`${call} does not outrank ${calls[highest]}`);
      }
      [highest, risk] = [position, ""];
    } else if (call !== "P") {
      const theirs = (position - highest) % 2 === 1;
      const allowed = call === "X" ? theirs && risk === "" : !theirs && risk === "X";
      if (highest < 0 || !allowed) throw new IllegalActionError(`${call} is not allowed there`);
      risk = call;
    }
  }
  const over = endsAuction(calls);
  if (!over || highest < 0) return { over, contract: null };
  const { strain } = partsOf(calls[highest]);
  const first = calls.findIndex(
    (call, position) => (highest - position) % 2 === 0 && isBid(call) && partsOf(call).strain === strain,
  );
  return { over, contract: { name: calls[highest] + risk, strain, declarer: after(dealer, first) } };
}

/**
 * Sorts cards into tricks. The last may be unfinished, and then has no winner.
 * @param {Seat} declarer
 * @param {string} strain
 * @param {readonly string[]} played
 */
export function tricksOf(declarer, strain, played) {
  /** @type {TrickView[]} */
  const tricks = [];
  let leader = after(declarer);
  for (let first = 0; first < played.length; first += 4) {
    const cards = played.slice(first, first + 4);
    const powers = cards.map(
      (card) => rankOf(card) + (card[0] === strain ? 40 : card[0] === cards[0][0] ? 20 : 0),
    );
    const best = after(leader, powers.indexOf(Math.max(...powers)));
    tricks.push({ leader, cards, winner: cards.length === 4 ? best : null });
    leader = best;
  }
  return tricks;
}

/** @param {readonly TrickView[]} tricks @param {Seat} seat Either of the side's seats. */
export const wonBy = (tricks, seat) =>
  tricks.filter(({ winner }) => winner && sideOf(winner) === sideOf(seat)).length;

/**
 * Throws IllegalActionError unless each card was held, and followed suit where it could.
 * @param {readonly TrickView[]} tricks
 * @param {Record<Seat, string>} hands
 */
export function checkCards(tricks, hands) {
  const gone = new Set();
  for (const { leader, cards } of tricks) {
    for (const [place, card] of cards.entries()) {
      const seat = after(leader, place);
      const held = cardsOf(hands[seat]).filter((each) => !gone.has(each));
      if (!held.includes(card)) throw new IllegalActionError(`${seat} does not hold ${card}`);
      if (card[0] !== cards[0][0] && held.some((each) => each[0] === cards[0][0])) {
        throw new IllegalActionError(`${seat} did not follow suit with ${card}`);
      }
      gone.add(card);
    }
  }
}
