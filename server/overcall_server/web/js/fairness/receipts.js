/** What this browser saw of each board, written down as it happens so that the server cannot tell it otherwise later. */

import { partnerOf, SEATS } from "../bridge/notation.js";
import { SEAT_NAMES } from "../bridge/words.js";
import { Shelf } from "../storage.js";

/**
 * @import {BoardView, Seat, TableView} from "../protocol.js"
 * @import {Receipt} from "../proof/documents.js"
 * @import {Seeds} from "./seeds.js"
 * @typedef {object} Sighting
 * @property {Receipt | null} receipt Null for a spectator.
 * @property {Partial<Record<Seat, string>>} hands Each as it was first shown.
 * @property {string[]} moves The calls, and then the cards.
 * @property {string[]} alarms What the browser caught the server at, in sentences.
 * @property {{board: number, table: number, seat: Seat | null, players: string[]}} [sitting] In an event: where, and among whom.
 */

/** @type {Shelf<Sighting>} By the board's id. */
export const sightings = new Shelf("sighting", 500);

/** @param {Sighting} sighting @param {string} alarm */
function raise(sighting, alarm) {
  if (!sighting.alarms.includes(alarm)) sighting.alarms.push(alarm);
}

/** Keeps the sighting of whichever board is on a table. */
export class Onlooker {
  /** @type {{id: string, sighting: Sighting} | null} */
  #latest = null;

  /** @param {Seeds} seeds Those from which the table's boards should come. */
  constructor(seeds) {
    this.seeds = seeds;
  }

  /**
   * Holds a view against the lock and against what was seen before, and stores the sighting that it gives.
   * @param {import("../protocol.js").Update} update
   * @param {BoardView} board
   */
  see({ snapshot, events, view }, board) {
    const { locked, memory } = this.seeds;
    // The stored sighting is read only once, since another window may have taken it further than this one.
    const known = this.#latest?.id === board.id ? this.#latest.sighting : null;
    /** @type {Sighting} */
    const sighting = known ?? sightings.get(board.id) ?? { receipt: null, hands: {}, moves: [], alarms: [] };
    this.#latest = { id: board.id, sighting };
    const terms = locked?.start && locked.lock.hash === board.lock && locked.lock.boards.get(board.number);
    if (!terms || terms.dealer !== board.dealer || terms.vulnerable !== board.vulnerable) {
      raise(sighting, "This is not the board that the server locked.");
    }
    for (const alarm of memory.alarms) raise(sighting, alarm);
    if (view.sitting && (!sighting.sitting || board.phase !== "over")) {
      const players = SEATS.map((seat) => view.seats[seat]?.id ?? "");
      sighting.sitting = {
        board: board.number,
        table: view.sitting.table,
        seat: sighting.sitting?.seat ?? view.seat,
        players,
      };
    }
    sighting.receipt ??= this.#newReceipt(view, board);
    observe(sighting, board, snapshot || !known || events.some(({ type }) => type === "undone"));
    sightings.put(board.id, sighting);
    return sighting;
  }

  /** In an event, a seed stays with the slot that gave it wherever its player sits. @param {TableView} view @param {BoardView} board */
  #newReceipt({ seat, sitting }, board) {
    const { locked, contribution } = this.seeds;
    const hand = seat && board.hands[seat];
    if (!locked || !hand || (board.phase === "over" && !contribution)) return null;
    const own = contribution && (sitting || contribution.slot.endsWith(seat)) ? contribution : null;
    return {
      public_key: locked.publicKey,
      lock: locked.lock.text,
      slot: own?.slot ?? `${sitting?.table ?? locked.tables[0]}${seat}`,
      seed: own?.seed ?? null,
      board: board.number,
      hand,
      dummy: null,
      calls: [],
      cards: [],
      tricks: null,
    };
  }
}

/**
 * Adds a view of the board to what was seen of it before.
 * @param {Sighting} sighting
 * @param {BoardView} board
 * @param {boolean} mayGoBack An undo may have happened since the last view.
 */
function observe(sighting, board, mayGoBack) {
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
