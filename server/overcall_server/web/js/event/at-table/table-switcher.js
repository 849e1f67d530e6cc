/**
 * Takes a player to each round's table, and back to the standings after it. Each move is made once, so that
 * anybody may look elsewhere in the event. The table is followed meanwhile, and the seat stays theirs.
 */

import { lessonSetting } from "../../lesson/table.js";
import { recall, remember } from "../../storage.js";
import { Session } from "../../table/session.js";
import { redirect, say } from "../../ui/screen.js";
import { eventSetting } from "./event-table.js";

/**
 * @import {Table} from "../../table/session.js"
 * @import {Event} from "../visit.js"
 */

/** How long the last board of a round stays on show, once the round is over. */
const LINGER_MS = 8000;
const [JOIN_TRIES, RETRY_MS] = [10, 500];

export class TableSwitcher {
  /** @type {Session | null} */ session = null;
  /** The table on show belongs to a round that is over. */
  lingering = false;

  /** The round that the session's table is for. */
  #round = 0;
  #watching = false;
  #rejoining = false;
  #timer = 0;

  /** @param {Event} event */
  constructor(event) {
    this.event = event;
  }

  /** The table, once there is something to show of it. */
  get table() {
    const { session } = this;
    return session?.view && (!session.left || session.view.finished) ? /** @type {Table} */ (session) : null;
  }

  get #atTable() {
    return location.pathname === this.event.path("table");
  }

  /** Acts on the event as it now stands. @param {boolean} arriving A page that was opened by a deeper address stays there. */
  follow(arriving) {
    const { view, you, alone } = this.event;
    const sameRound = view.stage === "round" && view.round?.number === this.#round;
    const wanted = you.table ?? (this.#watching && sameRound ? this.session?.id : null);
    if (wanted && wanted === this.session?.id) return;
    if (this.#rejoining || (arriving && this.#watchAgain())) return;
    if (!sameRound && this.#atTable && this.session?.view?.board) {
      this.lingering = true;
      if (!alone) this.#timer ||= setTimeout(() => this.moveOn(), LINGER_MS);
    } else this.moveOn(!arriving || location.pathname === this.event.path(), arriving);
  }

  /**
   * Leaves the table that is on show for the player's present one, or else for the standings.
   * @param {boolean} usher
   * @param {boolean} arriving The page that is left was never seen, so Back must not lead to it.
   */
  moveOn(usher = true, arriving = false) {
    const { view, you } = this.event;
    this.close();
    if (you.table) {
      this.#join(you.table);
      if (usher && !this.#atTable) redirect(this.event.path("table"), { replace: arriving });
      if (!view.lesson) say(`Round ${view.round?.number} begins.`);
    } else if (this.#atTable && view.stage !== "dealing")
      redirect(this.event.path("standings"), { replace: true });
  }

  /** Goes back to the table that the organiser was watching before a reload, if its round is still on. */
  #watchAgain() {
    const { id, view } = this.event;
    const { event, round, table } = recall("watching") ?? {};
    if (!this.#atTable || event !== id || round !== view.round?.number || !this.event.may("watch"))
      return false;
    this.#rejoining = true;
    this.watch(table).then((watching) => {
      this.#rejoining = false;
      if (!watching) this.moveOn();
    });
    return true;
  }

  /** Takes the organiser to a table of this round. @param {number} table */
  async watch(table) {
    const reply = await this.event.send({ type: "watch", table });
    if (!reply) return false;
    this.close();
    this.#watching = true;
    remember("watching", { event: this.event.id, round: this.event.view.round?.number, table });
    this.#join(reply.table);
    return true;
  }

  close() {
    clearTimeout(this.#timer);
    this.session?.close();
    [this.session, this.lingering, this.#watching, this.#timer] = [null, false, false, 0];
  }

  /** A substitute can hear of their seat a moment before its table does. @param {string} table */
  #join(table, tries = 1) {
    const parted = (/** @type {import("../../protocol.js").Left} */ { reason }) => {
      if (reason !== "no_spectators" || tries === JOIN_TRIES) return;
      this.session = null;
      this.#timer = setTimeout(() => this.#join(table, tries + 1), RETRY_MS);
    };
    this.#timer = 0;
    this.#round = this.event.view.round?.number ?? 0;
    this.session = new Session(table, {
      ...(this.event.view.lesson ? lessonSetting : eventSetting)(this.event),
      parted,
    });
  }
}
