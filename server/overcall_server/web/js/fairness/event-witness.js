/**
 * Watches an event on the player's behalf: gives one seed for all its boards, holds each table to the locked
 * movement, keeps the receipts, and verifies each board when it is revealed.
 */

import { connection } from "../net/connection.js";
import { Refusal } from "../net/refusal.js";
import { checkLock } from "../proof/checks/event-checks.js";
import { readDocument } from "../proof/documents.js";
import { firstSlots } from "../proof/event/seating.js";
import { maySeat } from "../proof/event/terms.js";
import { FailedCheck } from "../proof/failure.js";
import { NO_PREVIOUS, RecordError } from "../proof/records/records.js";
import { parseTerms } from "../proof/records/terms-reader.js";
import { verify } from "../proof/verifier.js";
import { Shelf } from "../storage.js";
import { UnreadableError } from "../text.js";
import { assessBoard, warning } from "./assessment.js";
import { Draws } from "./draws.js";
import { Onlooker, sightings } from "./receipts.js";
import { DROPPED, Seeds } from "./seeds.js";

/**
 * @import {EventUpdate, EventView, SittingView, Update} from "../protocol.js"
 * @import {Lock} from "../proof/records/records.js"
 * @import {Terms} from "../proof/event/terms.js"
 * @import {Assessment} from "./assessment.js"
 * @typedef {{id: string, number: number, state: "seen" | "checked" | "failed"}} SeenBoard
 * @typedef {{terms: string | null, boards: SeenBoard[], draws?: import("./draws.js").DrawMemory}} Docket
 */

/** @type {Shelf<Docket>} By event: its terms, the boards that were seen at its tables, and its draws. */
const dockets = new Shelf("event docket", 30);

/** A server that stumbles once is not called a cheat. */
const [TRIES, RETRY_MS] = [3, 2000];

/** The opening records, or with them a revealed board's. Null if the server withholds them. @param {number} [board] */
async function recordsOf(board) {
  for (let tries = 1; ; tries++) {
    try {
      const { transcript } = await connection.request({ type: "get_records", board });
      return readDocument(JSON.stringify(transcript ?? null)).transcript ?? null;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof UnreadableError)) throw error;
      if (tries === TRIES) return null;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Whether what everybody is shown of the event is what its terms and draws say. @param {EventView} view @param {import("../proof/event/progress.js").Progress} progress */
function announces({ options, plan, round, prepared }, { terms, played }) {
  const { form, movement, pairs, tables, rounds } = terms;
  const shown = [options.form, plan.movement, plan.pairs, plan.rounds, plan.boards_per_round];
  if (prepared || shown.join() !== [form, movement, pairs, rounds.length, rounds[0].boards.length].join())
    return false;
  if (!round) return true;
  const due = played.rounds[round.number - 1];
  // A draw or a late pair may reach this page before the view or after it, so either may lack them.
  return (
    due?.boards.join() === round.boards.join() &&
    (round.tables.length >= tables || (movement === "swiss" && !round.tables.length)) &&
    round.tables.every(
      ({ number, ns, ew }, at) => number === at + 1 && maySeat(played, due, { table: number, ns, ew }),
    )
  );
}

/** Whether the pairs on show are the locked ones, as they must be until the start. @param {EventView} view @param {Terms} terms @param {Lock} lock */
function showsLockedPairs({ pairs }, terms, { seats }) {
  const locked = [...firstSlots(terms)].map(([slot, place]) => `${place} ${seats.get(slot)?.player}`);
  const shown = pairs.flatMap(({ number, players: [a, b] }) => [`${number}a ${a.id}`, `${number}b ${b.id}`]);
  return shown.sort().join() === locked.sort().join();
}

export class EventWitness {
  /** @type {Map<string, Assessment>} By the board's id. */
  assessments = new Map();

  /** @type {Draws | null} Once the terms are known to be the locked ones. */ #draws = null;
  /** @type {EventView | null} */ #view = null;
  /** The table of the last update, and the place in its round of the board that was on it. */
  #reached = { table: "", place: -1 };
  #work = Promise.resolve();
  #onlooker;

  /** @param {string} event @param {() => void} changed */
  constructor(event, changed) {
    this.event = event;
    this.changed = changed;
    /** @type {Docket} */
    this.docket = dockets.get(event) ?? { terms: null, boards: [] };
    this.seeds = new Seeds(event, { commit: "event_commit", seed: "event_seed" });
    // All of an event's records are read, from its first lock on.
    this.seeds.memory.prev ??= NO_PREVIOUS;
    this.#onlooker = new Onlooker(this.seeds);
  }

  get failed() {
    return this.docket.boards.filter(({ state }) => state === "failed");
  }

  get receipts() {
    return this.docket.boards.flatMap(({ id }) => sightings.get(id)?.receipt ?? []);
  }

  /**
   * @param {EventUpdate} frame
   * @param {boolean} live It does not answer a `join_event`.
   * @param {boolean} late It was kept waiting, as it is while a phone sleeps.
   */
  hear(frame, live, late) {
    this.#inTurn(() => this.#takeEvent(frame, live, late));
  }

  /** @param {Update} update @param {boolean} live It does not answer a `join`. */
  hearTable(update, live) {
    this.#inTurn(() => this.#takeTable(update, live));
  }

  /** Frames are taken strictly in order, so a table is never judged before the lock has been read. @param {() => unknown} take */
  #inTurn(take) {
    const work = async () => {
      const before = JSON.stringify(this.docket);
      await take();
      await this.#checkRevealed();
      await this.#scoreForDraws();
      this.seeds.save();
      if (JSON.stringify(this.docket) !== before) dockets.put(this.event, this.docket);
      this.changed();
    };
    this.#work = this.#work.then(work).catch(reportError);
  }

  /** @param {EventUpdate} frame @param {boolean} live @param {boolean} late */
  async #takeEvent({ view, you }, live, late) {
    const { seeds } = this;
    const { dealing } = view;
    this.#view = view;
    seeds.restore(connection.welcome?.public_key ?? "");
    const { locked } = seeds;
    const behind = dealing?.lock
      ? locked?.lock.hash !== dealing.lock || (dealing.stage === "dealt" && !locked.start)
      : seeds.open;
    if (behind) await this.#readOpening(live ? connection.welcome?.player.id : undefined);
    await this.#checkTerms(view);
    if (!dealing || !you.slot) return;
    if (you.commands.includes("event_commit")) seeds.answer("commit", dealing.set, you.slot, late);
    else if (you.commands.includes("event_seed") && this.#draws && !seeds.memory.breaches.length)
      seeds.answer("seed", dealing.set, you.slot);
  }

  /** @param {string} [me] The player's id, unless the lock may be from a time when this page was not there. */
  async #readOpening(me) {
    const { seeds, docket } = this;
    const { memory } = seeds;
    const transcript = await recordsOf();
    if (!transcript) return seeds.breach("The server does not show the records of the event's shuffle.");
    const { records } = transcript;
    if (!memory.records.every((kept) => records.some(({ text }) => text === kept.text)))
      seeds.breach(DROPPED);
    docket.terms ??= transcript.event_terms ?? null;
    for (const record of records.slice(memory.seq ?? 0)) {
      memory.seq = (memory.seq ?? 0) + 1;
      if (!(await seeds.take(record, connection.welcome?.public_key ?? "", false, me)))
        seeds.breach("The records of the event's shuffle are false.");
    }
    this.#draws = null;
  }

  /** @param {EventView} view */
  async #checkTerms(view) {
    const { seeds, docket } = this;
    const { locked } = seeds;
    if (!locked) return;
    try {
      if (!this.#draws) {
        const terms = parseTerms(docket.terms ?? "");
        checkLock(locked.lock, terms);
        docket.draws ??= { texts: [], scores: {}, checked: 0 };
        this.#draws = new Draws(locked, terms, docket.draws, (alarm) => seeds.breach(alarm));
      }
      if (locked.start) await this.#draws.take(view.log.flatMap(({ record }) => record ?? []));
      if (!announces(view, this.#draws.progress))
        seeds.breach("The movement or the scoring that is shown is not the one that was locked.");
      if (view.stage === "dealing" && !showsLockedPairs(view, this.#draws.terms, locked.lock))
        seeds.breach("The pairs that are shown are not those that were locked.");
    } catch (error) {
      if (!(error instanceof RecordError || error instanceof FailedCheck)) throw error;
      seeds.breach(`The event's movement and scoring are not properly locked: ${error.message}.`);
    }
    if (view.stage === "finished" && locked.numbers.some((number) => !view.revealed.includes(number)))
      seeds.breach("The event is over, but a board that was dealt has never been revealed.");
  }

  /** @param {Update} update @param {boolean} live */
  #takeTable(update, live) {
    const { id, board, sitting } = update.view;
    if (this.#view?.prepared && !this.seeds.locked) return;
    // A late pair's table may begin with any board of its round.
    const begins = this.#reached.place < 0 && (sitting?.table ?? 0) > (this.#draws?.terms.tables ?? Infinity);
    const before = this.#reached.table === id && !begins ? this.#reached.place : null;
    this.#reached = {
      table: id,
      place: board && sitting ? sitting.boards.indexOf(board.number) : (before ?? -1),
    };
    if (!board) return;
    const { boards } = this.docket;
    const strays =
      !sitting || !this.#isLocked(sitting, board.number) || !follows(before, this.#reached.place, live);
    const again = boards.some((seen) => seen.number === board.number && seen.id !== board.id);
    // An organiser who watches sees the same board at one table after another.
    if (strays || (again && update.view.seat))
      this.seeds.breach("A table did not keep to the boards and opponents that were locked.");
    const known = JSON.stringify(sightings.get(board.id));
    if (JSON.stringify(this.#onlooker.see(update, board)) === known && this.assessments.has(board.id)) return;
    // What is seen of a board after its check, such as the other hands, is checked too.
    const seen = boards.find((each) => each.id === board.id);
    if (!seen) boards.push({ id: board.id, number: board.number, state: "seen" });
    else if (seen.state === "checked") seen.state = "seen";
  }

  /** @param {SittingView} sitting @param {number} board */
  #isLocked({ round, table, ns, ew, boards }, board) {
    const terms = this.#draws?.progress.played;
    const locked = terms?.roundOf.get(board);
    if (!terms || locked?.number !== round) return false;
    return locked.boards.join() === boards.join() && maySeat(terms, locked, { table, ns, ew });
  }

  /** A Swiss is drawn from every board, and so also from those that this player did not sit at. */
  async #scoreForDraws() {
    for (const board of this.#view?.revealed ?? []) {
      if (this.#draws?.wants(board)) await this.#takeBoard(board, await recordsOf(board));
    }
  }

  /** @param {number} board @param {import("../proof/documents.js").Transcript | null} transcript */
  async #takeBoard(board, transcript) {
    const draws = this.#draws;
    if (draws?.wants(board)) {
      const { publicKey, lock } = draws.locked;
      const verdict = transcript && (await verify([{ ...transcript, public_key: publicKey }]));
      const scores = verdict?.ledger.get(lock.hash)?.scores.get(board) ?? null;
      draws.memory.scores[board] = scores;
      if (!scores) this.seeds.breach("The records of a board that the draw depends on are missing or false.");
    }
    await draws?.take(transcript?.records ?? []);
  }

  async #checkRevealed() {
    const view = this.#view;
    for (const seen of this.docket.boards) {
      if (seen.state !== "seen" || !view?.revealed.includes(seen.number)) continue;
      const transcript = await recordsOf(seen.number);
      await this.#takeBoard(seen.number, transcript);
      const assessment = transcript
        ? await assessBoard(transcript, sightings.get(seen.id), view.entrants)
        : { ...warning(["The server does not show this board's records."]), disproved: true };
      this.assessments.set(seen.id, assessment);
      seen.state = assessment.disproved ? "failed" : "checked";
    }
  }
}

/** Boards come in order, and only an absence excuses a gap. @param {number | null} before @param {number} place @param {boolean} live */
const follows = (before, place, live) =>
  before === null || (place >= before && (!live || place <= before + 1));
