/** Watches a casual table on the player's behalf: gives the seed, keeps the receipt, and verifies each board as it ends. */

import { connection } from "../net/connection.js";
import { Refusal } from "../net/refusal.js";
import { FORMATS, NO_PREVIOUS } from "../proof/records/records.js";
import { Shelf } from "../storage.js";
import { assessBoard, assessPublished, inProgress, PREPARED } from "./assessment.js";
import { Onlooker } from "./receipts.js";
import { DROPPED, Seeds } from "./seeds.js";

/**
 * @import {BoardView, TableView, Update} from "../protocol.js"
 * @import {Assessment} from "./assessment.js"
 * @typedef {{id: string, number: number}} BoardName
 * @typedef {{unfinished: BoardName | null, failed: BoardName[]}} Docket
 */

/** @type {Shelf<Docket>} By table: the board that is still to be verified, and those that failed. */
const dockets = new Shelf("docket", 30);

/** Sets may have been locked and closed unseen, unless the view shows that none was. @param {TableView} view */
const prevAfterSnapshot = ({ board, tally }) =>
  board?.lock ?? (tally.boards + tally.voids ? null : NO_PREVIOUS);

export class TableWitness {
  /** @type {Assessment} */
  assessment = inProgress(null, []);
  #work = Promise.resolve();
  #concluded = "";
  /** The `seq` of the last update. */
  #reached = -1;
  #onlooker;

  /** @param {string} table @param {() => void} changed */
  constructor(table, changed) {
    this.table = table;
    this.changed = changed;
    /** @type {Docket} */
    this.docket = dockets.get(table) ?? { unfinished: null, failed: [] };
    this.seeds = new Seeds(table, { commit: "commit", seed: "seed" });
    this.#onlooker = new Onlooker(this.seeds);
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
    const { seeds, docket } = this;
    const { board, dealing, legal } = update.view;
    const publicKey = connection.welcome?.public_key ?? "";
    await this.#readRecords(update, publicKey, live ? connection.welcome?.player.id : undefined);
    if (dealing?.slot && legal.commands.includes(dealing.stage))
      seeds.answer(dealing.stage, dealing.set, dealing.slot);
    if (docket.unfinished && (docket.unfinished.id !== board?.id || dealing))
      this.#catchUp(docket.unfinished);
    if (!board || dealing) this.assessment = inProgress(null, seeds.locked?.start ? [] : seeds.memory.alarms);
    else if (board.id !== this.#concluded) await this.#watch(update, board, publicKey);
    dockets.put(this.table, docket);
    this.changed();
  }

  /** Checks the records that have not been seen before. @param {Update} update @param {string} publicKey @param {string} [me] */
  async #readRecords({ seq, snapshot, events, view }, publicKey, me) {
    const { seeds } = this;
    const { memory } = seeds;
    const skipped = snapshot && seq !== this.#reached;
    this.#reached = seq;
    seeds.restore(publicKey);
    if (seq < (memory.seq ?? 0)) {
      seeds.breach("The table has gone back to before records that the server had signed.");
      memory.seq = null;
    }
    for (const event of events) {
      if (!event.record || event.seq <= (memory.seq ?? 0)) continue;
      memory.seq = event.seq;
      await seeds.take(event.record, publicKey, skipped, me);
    }
    const lock = seeds.open?.lock;
    if (!lock && skipped) memory.prev = prevAfterSnapshot(view);
    if (lock && lock.hash !== view.board?.lock && lock.set !== view.dealing?.set) seeds.breach(DROPPED);
    seeds.save();
  }

  /** @param {Update} update @param {BoardView} board @param {string} publicKey */
  async #watch(update, board, publicKey) {
    const { seeds, docket } = this;
    if (board.lock === null && !seeds.open) {
      this.assessment = PREPARED;
      return;
    }
    const sighting = this.#onlooker.see(update, board);
    const name = { id: board.id, number: board.number };
    if (board.phase !== "over") {
      docket.unfinished = name;
      this.assessment = inProgress(sighting, sighting.alarms);
      return;
    }
    const transcript = { format: FORMATS[0], public_key: publicKey, records: [...seeds.memory.records] };
    const people = Object.values(update.view.seats).filter((player) => player !== null);
    this.assessment = await assessBoard(transcript, sighting, people);
    this.#concluded = board.id;
    docket.unfinished = null;
    this.#note(name, this.assessment);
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
