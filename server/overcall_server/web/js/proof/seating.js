/** Who may sit where in each round of an event, by its lock, its terms and its substitutions. */

import { FailedCheck } from "./failure.js";
import { restingIn } from "./terms.js";

/**
 * @import {Lock, Ruling, Substitution} from "./records.js"
 * @import {Pairing, Terms} from "./terms.js"
 * @typedef {Map<number, Map<string, Set<string>>>} Holders By board and slot, all who held the seat in that round.
 */

/** Each slot with its place: a pair, and `a` for its North or East or `b` for its South or West. @param {readonly Pairing[]} pairings @returns {[string, string][]} */
const placesAt = (pairings) =>
  pairings.flatMap(({ table, ns, ew }) => [
    [`${table}N`, `${ns}a`],
    [`${table}E`, `${ew}a`],
    [`${table}S`, `${ns}b`],
    [`${table}W`, `${ew}b`],
  ]);

/** The slots that a lock with these terms must have, in its order, and whose they are. @param {Terms} terms */
export function firstSlots(terms) {
  const [first] = terms.rounds;
  const slots = new Map(placesAt(first.pairings));
  for (const [index, pair] of restingIn(terms, first).entries()) {
    const table = terms.tables + index + 1;
    slots.set(`${table}N`, `${pair}a`).set(`${table}S`, `${pair}b`);
  }
  return slots;
}

/**
 * The lock must agree with the terms. Throws FailedCheck for a substitution that cannot be.
 * @param {Lock} lock
 * @param {Terms} terms
 * @param {readonly Ruling[]} rulings
 */
export function holdersOf(lock, terms, rulings) {
  const places = firstSlots(terms);
  const players = new Map([...lock.seats].map(([slot, { player }]) => [places.get(slot), player]));
  const waiting = rulings.filter((ruling) => ruling.kind === "substitution");
  /** @type {Holders} */
  const holders = new Map();
  for (const { number, boards, pairings } of terms.rounds) {
    const held = new Map([...players].map(([place, player]) => [place, new Set([player])]));
    for (; waiting[0]?.round === number; waiting.shift()) {
      const [change] = waiting;
      const place = [`${change.pair}a`, `${change.pair}b`].find(
        (each) => players.get(each) === change.leaves,
      );
      if (!place) throw impossible(change, "the one who leaves is not in that pair");
      if (change.enters !== change.leaves && [...players.values()].includes(change.enters))
        throw impossible(change, "the one who enters has a place already");
      players.set(place, change.enters);
      held.get(place)?.add(change.enters);
    }
    const seats = new Map(placesAt(pairings).map(([slot, place]) => [slot, new Set(held.get(place))]));
    for (const board of boards) holders.set(board, seats);
  }
  if (waiting.length) throw impossible(waiting[0], "its round was over, or is not in the event");
  return holders;
}

/** @param {Substitution} change @param {string} cause */
const impossible = ({ number }, cause) =>
  new FailedCheck("ruling", `ruling ${number} is an impossible substitution: ${cause}`);
