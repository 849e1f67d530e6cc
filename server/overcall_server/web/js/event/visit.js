/** One visit to an event: how it stands, the results that have been fetched, and the commands that go out. */

import { eventPath } from "../addresses.js";
import { isNear } from "../club/words.js";
import { EventWitness } from "../fairness/event-witness.js";
import { connection } from "../net/connection.js";
import { Refusal } from "../net/refusal.js";
import { preferences } from "../preferences.js";
import { Shelf } from "../storage.js";
import { chime } from "../table/chime.js";
import { Loading } from "../ui/loading.js";
import { attempt, redraw, say, toast } from "../ui/screen.js";
import { TableSwitcher } from "./at-table/table-switcher.js";
import { noteEntry } from "./round-call.js";
import { inCharge, withDistinctNames } from "./words.js";

/**
 * @import {Command} from "../net/connection.js"
 * @import {EventUpdate, EventView, LogLine, MemberView, OwnPlace, Person, ScoreCard, TableStatus, Traveller, Visit} from "../protocol.js"
 * @typedef {EventVisit & {view: EventView, you: OwnPlace}} Event An visit that has something to show.
 */

/** A frame that took this much longer than the quickest has been kept waiting. */
const LATE_SECONDS = 2;
const HOMEWORK_SECONDS = 20;
/** The lines of the log that are no news to the whole room. A table is told of the rulings on its own play. */
const UNTOLD = [
  "start",
  "watch",
  "device",
  "draw",
  "private_talk",
  "take_back",
  "put_back",
  "rule_claim",
  "play_on",
  "cancel_board",
  "extra_time",
];
/** @type {Shelf<number>} For each event, the time of the last announcement that the player has read. */
const readUntil = new Shelf("announcements read", 50);

export class EventVisit {
  /** @type {EventView | null} */ view = null;
  /** @type {OwnPlace | null} */ you = null;
  /** @type {Refusal | null} */ refusal = null;
  /** @type {TableStatus[]} For a director, how each table stands. */ tables = [];
  /** @type {Visit | null} The table that a director has gone to. */ visit = null;

  /** How far the server's clock is ahead of this device's, in seconds. */
  #lead = 0;
  /** @type {EventView | null} The view as it came, without distinct names. */ #sent = null;
  #frames = 0;
  /** @type {Map<string, {edition: string, loading: Loading<any>}>} */
  #fetched = new Map();
  /** @type {Loading<MemberView[]> | null} */ #members = null;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.witness = new EventWitness(id, redraw);
    this.switcher = new TableSwitcher(/** @type {Event} */ (this));
    connection.followEvent(id, (frame, live) => this.#hear(frame, live));
  }

  get me() {
    return connection.welcome?.player.id;
  }

  get organising() {
    return this.you?.directing ?? false;
  }

  /** Whether the visitor directs other people. */
  get directing() {
    return this.organising && !this.alone;
  }

  /** The calls that nobody is answering, oldest first. A director may have closed their page at a table. */
  get waitingCalls() {
    return (this.you?.desk?.calls ?? []).filter(
      ({ table, director }) =>
        (!director || director.id === this.me) && location.pathname !== this.path("visit", table),
    );
  }

  /** The name that tells this person from any namesake. @param {Person} person */
  nameOf({ id, name }) {
    return this.view?.entrants.find((each) => each.id === id)?.name ?? name;
  }

  /** Whether the event is at hand, or under way, and not one of the club's that is days ahead. */
  get atHand() {
    const { stage, schedule } = this.view ?? {};
    return stage !== "entry" || !schedule || isNear(schedule.starts_at);
  }

  /** The club's members, if this is its event and the visitor is one. They are fetched when first wanted. */
  get members() {
    if (this.view?.schedule && connection.welcome?.member)
      this.#members ??= new Loading(async () => (await connection.request({ type: "list_members" })).members);
    return this.#members?.value ?? [];
  }

  /** Fetches them again, since a manager may have changed the list. */
  refreshMembers() {
    this.#members?.load();
  }

  /**
   * Those of them who have not entered. Namesakes are told apart by their numbers. For a visitor who may not
   * see those, they are left out of `choices`, and `unclear` has their names.
   */
  get absentMembers() {
    const entered = new Set(this.view?.entrants.map(({ id }) => id));
    /** @type {Map<string, number>} */
    const bearers = new Map();
    for (const { name } of this.members)
      bearers.set(name.toLowerCase(), (bearers.get(name.toLowerCase()) ?? 0) + 1);
    const [choices, unclear] = [/** @type {{id: string, name: string}[]} */ ([]), new Set()];
    for (const { id, name, number, email } of this.members.filter(({ id }) => !entered.has(id))) {
      if (bearers.get(name.toLowerCase()) === 1) choices.push({ id, name });
      else if (number || email) choices.push({ id, name: `${name} (${number || email})` });
      else if (id !== this.me) unclear.add(name);
    }
    return { choices, unclear: [...unclear] };
  }

  /** Whether this is the visitor's own duplicate for one. */
  get alone() {
    return Boolean(this.view?.solo && this.organising && this.you?.pair);
  }

  /** The player's own entry. */
  get entrant() {
    return this.view?.entrants.find(({ id }) => id === this.me);
  }

  /** The pair that the player is in, or else one that they played for before they left it. */
  get pair() {
    const pairs = this.view?.pairs ?? [];
    return (
      pairs.find(({ number }) => number === this.you?.pair) ??
      pairs.find(({ earlier }) => earlier.flat().some(({ id }) => id === this.me))
    );
  }

  /** The standing of that pair, or of its team. */
  get standing() {
    const { pair } = this;
    return pair && this.view?.standings.find(({ entry }) => entry === (pair.team ?? pair.number));
  }

  /** The server's time, in seconds since 1970. */
  get now() {
    return Date.now() / 1000 + this.#lead;
  }

  /** What is on the clock of the round or the break, or null if there is none. */
  get secondsLeft() {
    const { ends_at, seconds_left = null, time_up } = this.view?.round ?? {};
    if (time_up) return 0;
    return ends_at ? Math.max(0, ends_at - this.now) : seconds_left;
  }

  /** The same, with any extra time that the player's table has. */
  get ownSecondsLeft() {
    const extra = this.view?.stage === "round" && this.you?.at_table?.extra_seconds;
    const { ends_at, seconds_left = null, time_up } = this.view?.round ?? {};
    if (!extra || time_up) return this.secondsLeft;
    return ends_at
      ? Math.max(0, ends_at + extra - this.now)
      : seconds_left === null
        ? null
        : seconds_left + extra;
  }

  /** Changes whenever a result may have. */
  get edition() {
    if (this.view?.lesson) return this.#lessonsEdition;
    return `${this.view?.revealed.length} ${this.view?.log.findLast(({ record }) => record)?.record?.signature}`;
  }

  /** Nothing tells a teacher of homework that is being done, so that is asked after now and then. */
  get #lessonsEdition() {
    const { stage, lesson, pairs } = /** @type {EventView} */ (this.view);
    const board = this.switcher.session?.view?.board;
    const tables = this.tables.map((each) => [
      each.board,
      each.phase === "between" || each.phase === "finished",
    ]);
    const beat = lesson?.homework && this.organising && Math.floor(this.now / HOMEWORK_SECONDS);
    return JSON.stringify([
      stage,
      stage === "entry" && this.#frames,
      lesson?.rules,
      pairs.length,
      board?.id,
      board?.phase === "over",
      tables,
      beat,
    ]);
  }

  /** The announcements that the player has yet to read, even from while their page was closed. */
  get unread() {
    const since = readUntil.get(this.id) ?? 0;
    const said = this.organising ? [] : (this.view?.log.filter(({ type }) => type === "announce") ?? []);
    const moves = (this.you?.device_changes ?? []).map(({ at, before, after }) => ({
      at,
      type: "device",
      text: `Your cards moved from one device (${before}) to another (${after}). If that was not you, tell the director.`,
      record: null,
    }));
    return [...said, ...moves].filter(({ at }) => at > since);
  }

  markRead() {
    if (this.unread.length) readUntil.put(this.id, Math.max(...this.unread.map(({ at }) => at)));
    redraw();
  }

  /** @param {(string | number)[]} parts */
  path(...parts) {
    return eventPath(this.id, ...parts);
  }

  /** @param {string} command */
  may(command) {
    return this.you?.commands.includes(command) ?? false;
  }

  /** Sends a command. A refusal is shown in words, and gives null. @param {Command} command */
  send(command) {
    return attempt(connection.request(command));
  }

  /** @param {number} board @returns {Loading<Traveller>} */
  traveller(board) {
    const ask = async () => (await connection.request({ type: "get_traveller", board })).traveller;
    return this.fresh(`traveller ${board}`, ask);
  }

  /** @param {number} pair @returns {Loading<ScoreCard>} */
  card(pair) {
    return this.fresh(
      `card ${pair}`,
      async () => (await connection.request({ type: "get_card", pair })).card,
    );
  }

  /**
   * Something that depends on the results. It is asked for when it is first drawn, and again in each edition.
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} ask
   * @returns {Loading<T>}
   */
  fresh(name, ask) {
    const { edition } = this;
    const known = this.#fetched.get(name);
    const loading = known?.loading ?? new Loading(ask);
    if (known && known.edition !== edition) loading.load();
    this.#fetched.set(name, { edition, loading });
    return loading;
  }

  close() {
    this.switcher.close();
    connection.close();
  }

  /** @param {EventUpdate | Refusal} frame @param {boolean} live */
  #hear(frame, live) {
    redraw();
    if (frame instanceof Refusal) {
      this.refusal = frame;
      return;
    }
    [this.tables, this.visit] = [frame.tables, frame.visit];
    if (frame.view === this.#sent && frame.you === this.you) return;
    this.#sent = frame.view;
    this.#frames++;
    const [before, was] = [this.view, this.you];
    Object.assign(this, { view: withDistinctNames(frame.view), you: frame.you, refusal: null });
    // A frame that waited while the device slept tells an old time, so the quickest one sets the clock.
    const lead = frame.now - Date.now() / 1000;
    this.#lead = live ? Math.max(this.#lead, lead) : lead;
    this.witness.hear(frame, live, this.#lead - lead > LATE_SECONDS);
    if (before) this.#tell(frame.view.log, before.log.at(-1));
    if (was) this.#alert(frame.you, was);
    const { stage, solo, lesson } = frame.view;
    const playing =
      stage === "entry" ? this.entrant && this.atHand : frame.you.pair || frame.you.kept || frame.you.late;
    const part = playing ? "plays" : frame.you.desk ? "directs" : null;
    noteEntry(
      this.id,
      solo || lesson?.homework || stage === "finished" || stage === "cancelled" ? null : part,
    );
    this.switcher.follow(!before);
  }

  /** A new call is heard, and seen even through a dialog. @param {OwnPlace} you @param {OwnPlace} was */
  #alert(you, was) {
    const call = you.desk?.calls.find(({ table }) => !was.desk?.calls.some((each) => each.table === table));
    if (call && !call.director) {
      chime();
      const words = `Table ${call.table} calls the ${inCharge(this.view)}.`;
      if (document.querySelector("dialog[open]")) toast(words);
      else say(words);
    }
    const last = you.talk.at(-1);
    const spokenTo = last?.from_director && last.at !== was.talk.at(-1)?.at;
    const asked = you.questions.some(
      ({ id, asked }) => asked === you.seat && !was.questions.some((each) => each.id === id),
    );
    if (preferences.chime && (spokenTo || asked)) chime();
  }

  /** Shows what the log has gained since this line was its last. @param {LogLine[]} log @param {LogLine} [last] */
  #tell(log, last) {
    const news = log.slice(log.findLastIndex(({ at, text }) => at === last?.at && text === last.text) + 1);
    const announcement = news.findLast(({ type }) => type === "announce");
    // A lesson's screens and tables say for themselves what its teacher has done.
    const line = !this.view?.lesson && news.findLast(({ type }) => !UNTOLD.includes(type));
    const speaker = this.view?.directors.length ? "Director" : this.view?.organiser.name;
    if (announcement) toast(`${speaker}: ${announcement.text}`);
    else if (line) toast(line.text);
  }
}
