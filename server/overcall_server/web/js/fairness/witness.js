/** Watches one table on the player's behalf: gives the seed, keeps the receipt, and verifies each board as it ends. */

import { connection } from "../net/connection.js";
import { Refusal } from "../net/refusal.js";
import { FORMAT } from "../proof/records.js";
import { Shelf } from "../storage.js";
import { assessBoard, assessPublished, inProgress, PREPARED } from "./assessment.js";
import { observe, raise, sightings } from "./receipts.js";
import { Seeds } from "./seeds.js";

/**
 * @import {BoardView, TableView, Update} from "../protocol.js"
 * @import {Assessment} from "./assessment.js"
 * @import {Sighting} from "./receipts.js"
 * @typedef {{id: string, number: number}} BoardName
 * @typedef {{unfinished: BoardName | null, failed: BoardName[]}} Docket
 */

/** @type {Shelf<Docket>} By table: the board that is still to be verified, and those that failed. */
const dockets = new Shelf("docket", 30);

export class Witness {
  /** @type {Assessment} */
  assessment = inProgress(null, []);
  #work = Promise.resolve();
  #concluded = "";
  /** @type {{id: string, sighting: Sighting} | null} */
  #sighted = null;

  /** @param {string} table @param {() => void} changed */
  constructor(table, changed) {
    this.table = table;
    this.changed = changed;
    /** @type {Docket} */
    this.docket = dockets.get(table) ?? { unfinished: null, failed: [] };
    // A refusal needs no answer of its own: the next record shows what became of the seed.
    this.seeds = new Seeds(table, (command) => connection.request(command).catch(() => {}));
  }

  /**
   * Updates are taken strictly in order, although checking a signature takes a moment.
   * @param {Update} update
   * @param {boolean} live It does not answer a `join`.
   */
  hear(update, live) {
    this.#work = this.#work.then(() => this.#take(update, live)).catch(reportError);
  }

  /** @param {Update} update @param {boolean} live */
  async #take(update, live) {
    const { snapshot, events, view } = update;
    const { seeds, docket } = this;
    const publicKey = connection.welcome?.public_key ?? "";
    await seeds.see(update, publicKey, live ? connection.welcome?.player.id : undefined);
    seeds.answer(view);
    const { board } = view;
    if (docket.unfinished && (docket.unfinished.id !== board?.id || view.dealing))
      this.#catchUp(docket.unfinished);
    if (!board || view.dealing) {
      this.assessment = inProgress(null, seeds.locked?.start ? [] : seeds.memory.alarms);
    } else if (board.id !== this.#concluded) {
      const mayGoBack = snapshot || events.some(({ type }) => type === "undone");
      await this.#watch(view, board, publicKey, mayGoBack);
    }
    dockets.put(this.table, docket);
    this.changed();
  }

  /** @param {TableView} view @param {BoardView} board @param {string} publicKey @param {boolean} mayGoBack */
  async #watch(view, board, publicKey, mayGoBack) {
    const { seeds, docket } = this;
    const { locked } = seeds;
    if (board.lock === null && !seeds.open) {
      this.assessment = PREPARED;
      return;
    }
    // The stored sighting is read only once, since another window may have taken it further than this one.
    const known = this.#sighted?.id === board.id ? this.#sighted.sighting : null;
    /** @type {Sighting} */
    const sighting = known ?? sightings.get(board.id) ?? { receipt: null, hands: {}, moves: [], alarms: [] };
    this.#sighted = { id: board.id, sighting };
    const terms = locked?.start && locked.lock.hash === board.lock && locked.lock.boards.get(board.number);
    if (!terms || terms.dealer !== board.dealer || terms.vulnerable !== board.vulnerable) {
      raise(sighting, "This is not the board that the server locked.");
    }
    for (const alarm of seeds.memory.alarms) raise(sighting, alarm);
    sighting.receipt ??= this.#newReceipt(view, board, publicKey);
    observe(sighting, board, mayGoBack || !known);
    sightings.put(board.id, sighting);
    const name = { id: board.id, number: board.number };
    // An event reveals a board only when every table has played it.
    if (board.phase !== "over" || (locked?.lock.terms && !locked.reveals.has(board.number))) {
      docket.unfinished = locked?.lock.terms ? null : name;
      this.assessment = inProgress(sighting, sighting.alarms);
      return;
    }
    const transcript = { format: FORMAT, public_key: publicKey, records: [...seeds.memory.records] };
    const people = Object.values(view.seats).filter((player) => player !== null);
    this.assessment = await assessBoard(transcript, sighting, people);
    this.#concluded = board.id;
    docket.unfinished = null;
    this.#note(name, this.assessment);
  }

  /** @param {TableView} view @param {BoardView} board @param {string} publicKey */
  #newReceipt({ seat }, board, publicKey) {
    const { locked, contribution } = this.seeds;
    const hand = seat && board.hands[seat];
    if (!locked || !hand || (board.phase === "over" && !contribution)) return null;
    const own = contribution && (locked.lock.terms || contribution.slot.endsWith(seat)) ? contribution : null;
    return {
      public_key: publicKey,
      lock: locked.lock.text,
      slot: own?.slot ?? `${locked.tables[0]}${seat}`,
      seed: own?.seed ?? null,
      board: board.number,
      hand,
      dummy: null,
      calls: [],
      cards: [],
      tricks: null,
    };
  }

  /** Verifies a board that ended while this browser was not looking. @param {BoardName} board */
  async #catchUp(board) {
    this.docket.unfinished = null;
    try {
      this.#note(board, await assessPublished(board.id, []));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The board's review page checks it again, so only a board that the server disowns counts against it.
      if (error.code === "unknown_board" || error.code === "unproven") this.#note(board, { disproved: true });
    }
  }

  /** @param {BoardName} board @param {{disproved?: boolean}} assessment */
  #note(board, { disproved }) {
    const { failed } = this.docket;
    if (!disproved || failed.some(({ id }) => id === board.id)) return;
    failed.push(board);
    dockets.put(this.table, this.docket);
    this.changed();
  }
}
