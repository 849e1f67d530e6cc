/** One visit to a table: what is on show, what the player has half chosen, and the commands that go out. */

import { connection } from "../net/connection.js";
import { Loading } from "../ui/loading.js";
import { attempt, redraw } from "../ui/screen.js";
import { announce, chatLine } from "./narration.js";

/**
 * @import {Command} from "../net/connection.js"
 * @import {Left} from "../net/connection.js"
 * @import {Advice, BoardView, Meanings, OwnWords, TableView, Update} from "../protocol.js"
 * @import {Child} from "../ui/dom.js"
 * @import {ChatLine} from "./narration.js"
 * @typedef {Session & {view: TableView}} Table A session that has something to show.
 */

/**
 * What the player has chosen for the move in hand. It is dropped as soon as the board moves on.
 * @typedef {object} Choice
 * @property {string | null} picked A call or a card that waits for its second tap.
 * @property {string} [glanced] A call that is only pointed at.
 * @property {number} [level]
 * @property {OwnWords} [words] In place of the system's, for the picked call.
 * @property {Advice} [hint]
 * @property {boolean} [hinting]
 * @property {Command} [sent] The move that is on its way. Until it is made or refused, nothing else can be chosen.
 */

/**
 * All in which a casual table and an event's table differ.
 * @typedef {object} Setting
 * @property {number | null} resumeAfter The `seq` from which the witness needs to hear what it missed.
 * @property {(update: Update, live: boolean) => void} hear Is given each update at once, before it is shown.
 * @property {(view: TableView) => TableView} [named] Gives the people the names by which they are known here.
 * @property {(left: Left) => void} [parted] The server has refused or ended the visit.
 * @property {(table: Table, board: BoardView, position: number) => Child} [questions] The private ones about that call.
 * @property {(table: Table) => Child} [commentary] A lesson's, which takes the place of the panes.
 * @property {(table: Table) => string} title
 * @property {(table: Table) => Child} tools The badge, and the buttons before the menu.
 * @property {(table: Table) => Child} score The last of the facts above the cloth.
 * @property {(table: Table) => Child} notice One element, between the facts and the cloth.
 * @property {(table: Table) => Child} scoreSheet
 * @property {(table: Table) => Child} waiting What lies on the cloth while no board does.
 * @property {(table: Table, board: BoardView) => Child} outcome
 */

const CHAT_LINES = 200;
/** A finished trick stays on the table this many times as long as a bot takes over a card. */
const TRICK_PAUSE = 1.5;
const LONGEST_BACKLOG = 6;

/** In a lesson, a wrong answer may leave the board as it was, for another try. @param {TableView | null} view */
const momentOf = (view) =>
  `${view?.board?.id} ${view?.board?.step} ${view?.seat} ${view?.lesson?.answered?.move}`;

export class Session {
  /** @type {TableView | null} */ view = null;
  /** @type {Left | null} */ left = null;
  /** @type {Choice} */ choice = { picked: null };
  /** @type {ChatLine[]} */ chat = [];
  unread = 0;

  /** @type {Update[]} */ #backlog = [];
  /** The latest that has been heard of, which may not be on show yet. @type {string | undefined} */ #board;
  #pause = 0;
  #trickEnded = Number.NEGATIVE_INFINITY;
  /** @type {{auction: string, meanings: Loading<Meanings>} | null} */ #explained = null;

  /** @param {string} id @param {Setting} setting */
  constructor(id, setting) {
    this.id = id;
    this.setting = setting;
    connection.follow(id, setting.resumeAfter, (frame, live) => this.#hear(frame, live));
  }

  get me() {
    return connection.welcome?.player.id;
  }

  get hosting() {
    return this.view?.host === this.me;
  }

  /** The seat that is drawn nearest. */
  get bottom() {
    return this.view?.seat ?? "S";
  }

  /** What the calls so far and the next ones mean. The server is asked once for each state of the auction. */
  get meanings() {
    const { board, options, seat } = this.view ?? {};
    const auction = [
      board?.id,
      board?.phase === "over",
      seat,
      options?.hide_partner_meanings,
      board?.calls.map(({ call }) => call),
    ].join();
    if (this.#explained?.auction !== auction) {
      const meanings = new Loading(async () => (await connection.request({ type: "explain" })).explained);
      this.#explained = { auction, meanings };
    }
    return this.#explained.meanings;
  }

  /** @param {string} command */
  may(command) {
    return this.view?.legal.commands.includes(command) ?? false;
  }

  /** Sends a command. A refusal is shown in words, and gives null. @param {Command} command */
  send(command) {
    return attempt(connection.request(command));
  }

  /** Sends a move that is meant for the board as it is shown now, one at a time. True if it was made. @param {Command} command */
  async move(command) {
    const { choice } = this;
    if (choice.sent) return false;
    const board = this.view?.board;
    this.choose({ sent: command });
    // The server knows a move's moment only by its step, and the next board has the same steps.
    const request = connection.request({ ...command, step: board?.step }, () => this.#board !== board?.id);
    if (!(await attempt(request))) choice.sent = undefined;
    return Boolean(choice.sent);
  }

  /** @param {Partial<Choice>} changes */
  choose(changes) {
    if (!this.choice.sent) Object.assign(this.choice, changes);
    redraw();
  }

  close() {
    clearTimeout(this.#pause);
    connection.forgetTable();
  }

  /** @param {Update | Left} frame @param {boolean} live */
  #hear(frame, live) {
    if (frame.type === "left") {
      this.left = frame;
      this.setting.parted?.(frame);
      return redraw();
    }
    this.setting.hear(frame, live);
    this.#board = frame.view.board?.id;
    // What happened while the page was closed is for the witness alone.
    if (!this.view && !frame.snapshot) return;
    this.#backlog.push(frame);
    if (!this.#pause || this.choice.sent || this.#backlog.length > LONGEST_BACKLOG) this.#showBacklog();
  }

  #showBacklog() {
    clearTimeout(this.#pause);
    this.#pause = 0;
    for (let update = this.#backlog.shift(); update; update = this.#backlog.shift()) {
      const pause = this.#pauseBefore(update);
      if (pause) {
        this.#backlog.unshift(update);
        this.#pause = setTimeout(() => this.#showBacklog(), pause);
        break;
      }
      this.#show(update);
    }
    redraw();
  }

  /** Holds back the next lead, so that everybody sees who won the trick. @param {Update} update */
  #pauseBefore({ view }) {
    const hurry =
      this.choice.sent || this.#backlog.length >= LONGEST_BACKLOG || momentOf(view) === momentOf(this.view);
    return hurry
      ? 0
      : Math.max(0, Math.ceil(this.#trickEnded + TRICK_PAUSE * view.options.pace_ms - performance.now()));
  }

  /** @param {Update} update */
  #show(update) {
    const { events, snapshot } = update;
    const view = this.setting.named?.(update.view) ?? update.view;
    const before = this.view;
    this.view = view;
    if (momentOf(view) !== momentOf(before)) {
      this.choice = { picked: null };
      const tookTrick = events.some(({ type }) => type === "played") && view.board?.trick?.cards.length === 0;
      this.#trickEnded = tookTrick ? performance.now() : Number.NEGATIVE_INFINITY;
    }
    const lines = events.flatMap((event) => chatLine(event, view) ?? []);
    // An engine that is down fails at every move, which is news only once.
    this.chat = [...(snapshot ? [] : this.chat), ...lines]
      .filter((line, index, all) => line.from || line.text !== all[index - 1]?.text)
      .slice(-CHAT_LINES);
    if (!snapshot) this.unread += lines.filter(({ from }) => from && from.id !== this.me).length;
    announce(update, before, this.me);
  }
}
