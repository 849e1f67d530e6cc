/** Who may sit where in each round of an event, by its lock, its terms, its substitutes and its late pairs. */

import { FailedCheck } from "../failure.js";
import { atTables, entryOf, restingIn, upTo } from "./terms.js";

/**
 * @import {Lock} from "../records/records.js"
 * @import {Ruling} from "../records/rulings.js"
 * @import {Pairing, Terms} from "./terms.js"
 * @typedef {Ruling & {kind: "substitution" | "late"}} Change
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

/** The slots that a lock must have, in its order, and whose they are. @param {Terms} terms The locked ones. */
export function firstSlots(terms) {
  // A Swiss is drawn after its start, so its lock seats the entries as if 1 met 2, 3 met 4, and so on.
  const inOrder = upTo(Math.floor(entryOf(terms, terms.pairs) / 2)).map((match) => [
    2 * match - 1,
    2 * match,
  ]);
  const [round] = terms.rounds;
  const first = round.pairings.length ? round : { ...round, pairings: atTables(terms, inOrder) };
  const slots = new Map(placesAt(first.pairings));
  for (const [index, pair] of restingIn(terms, first).entries()) {
    const table = terms.tables + index + 1;
    slots.set(`${table}N`, `${pair}a`).set(`${table}S`, `${pair}b`);
  }
  return slots;
}

/**
 * The lock and the draws must fit the terms. Throws FailedCheck for a change of players that cannot be.
 * @param {Lock} lock
 * @param {import("./progress.js").Progress} progress
 */
export function holdersOf(lock, { terms, played, rulings }) {
  const places = firstSlots(terms);
  const players = new Map([...lock.seats].map(([slot, { player }]) => [places.get(slot), player]));
  const changes = changesByRound(played, rulings);
  /** @type {Holders} */
  const holders = new Map();
  for (const { number, boards, pairings } of played.rounds) {
    const held = new Map([...players].map(([place, player]) => [place, new Set([player])]));
    for (const change of changes[number - 1]) {
      for (const [place, player] of arrivals(change, players)) {
        if ([...players].some(([other, holder]) => holder === player && other !== place))
          throw impossible(change, "somebody who enters has a place already");
        players.set(place, player);
        held.set(place, (held.get(place) ?? new Set()).add(player));
      }
    }
    const seats = new Map(placesAt(pairings).map(([slot, place]) => [slot, new Set(held.get(place))]));
    for (const board of boards) holders.set(board, seats);
  }
  return holders;
}

/** A late pair may be booked for the next round, so only the substitutions need be in order of round. @param {Terms} terms @param {readonly Ruling[]} rulings */
function changesByRound({ rounds, roundOf, pairs }, rulings) {
  /** @type {Change[][]} */
  const changes = rounds.map(() => []);
  let reached = 1;
  for (const ruling of rulings) {
    if (ruling.kind === "substitution") {
      if (ruling.round < reached || ruling.round > rounds.length)
        throw impossible(ruling, "its round was over, or is not in the event");
      reached = ruling.round;
      changes[reached - 1].push(ruling);
    } else if (ruling.kind === "late") {
      const round = roundOf.get(ruling.from);
      if (!round || ruling.pair > pairs) throw impossible(ruling, "the event lacks its board or its pair");
      changes[round.number - 1].push(ruling);
    }
  }
  return changes;
}

/** Each place that changes hands, with who takes it. @param {Change} change @param {Map<string | undefined, string>} players */
function arrivals(change, players) {
  const places = [`${change.pair}a`, `${change.pair}b`];
  if (change.kind === "late") return places.map((place, index) => [place, change.players[index]]);
  const left = places.find((place) => players.get(place) === change.leaves);
  if (!left) throw impossible(change, "the one who leaves is not in that pair");
  return [[left, change.enters]];
}

/** @param {Change} change @param {string} cause */
const impossible = ({ number }, cause) =>
  new FailedCheck("ruling", `ruling ${number} is an impossible change of players: ${cause}`);
