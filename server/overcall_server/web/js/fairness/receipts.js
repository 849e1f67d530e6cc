/** What this browser saw of each board, written down as it happens so that the server cannot tell it otherwise later. */

import { partnerOf, SEATS } from "../bridge/notation.js";
import { SEAT_NAMES } from "../bridge/words.js";
import { Shelf } from "../storage.js";

/**
 * @import {BoardView, Seat} from "../protocol.js"
 * @import {Receipt} from "../proof/documents.js"
 * @typedef {object} Sighting
 * @property {Receipt | null} receipt Null for a spectator.
 * @property {Partial<Record<Seat, string>>} hands Each as it was first shown.
 * @property {string[]} moves The calls, and then the cards.
 * @property {string[]} alarms What the browser caught the server at, in sentences.
 */

/** @type {Shelf<Sighting>} By the board's id. */
export const sightings = new Shelf("sighting", 500);

/** @param {Sighting} sighting @param {string} alarm */
export function raise(sighting, alarm) {
  if (!sighting.alarms.includes(alarm)) sighting.alarms.push(alarm);
}

/**
 * Adds a view of the board to what was seen of it before.
 * @param {Sighting} sighting
 * @param {BoardView} board
 * @param {boolean} mayGoBack An undo may have happened since the last view.
 */
export function observe(sighting, board, mayGoBack) {
  for (const seat of SEATS) {
    const hand = board.hands[seat];
    sighting.hands[seat] ??= hand;
    if (hand && hand !== sighting.hands[seat])
      raise(sighting, `${SEAT_NAMES[seat]}'s cards changed during the board.`);
  }
  const calls = board.calls.map(({ call }) => call);
  const moves = [...calls, ...board.cards];
  if (!mayGoBack && sighting.moves.some((move, index) => move !== moves[index])) {
    raise(sighting, "A call or a card was changed after it had been made, without an undo.");
  }
  sighting.moves = moves;
  if (!sighting.receipt) return;
  const dummy = board.declarer && board.cards.length ? sighting.hands[partnerOf(board.declarer)] : null;
  Object.assign(sighting.receipt, {
    dummy: dummy ?? null,
    calls,
    cards: board.cards,
    tricks: board.outcome?.tricks ?? null,
    partial: board.phase !== "over",
  });
}
