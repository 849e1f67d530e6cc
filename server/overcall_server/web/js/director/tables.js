/** Every table at a glance: its board and trick, whom it waits for and how long, and who has lost their connection. */

import { duration, listed, SEAT_NAMES } from "../bridge/words.js";
import { meeting, tableList } from "../event/round.js";
import { playersOf } from "../event/words.js";
import { button, buttonRow } from "../ui/controls.js";
import { seatMark } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { navigate } from "../ui/history.js";
import { elapsed } from "./calls.js";

/**
 * @import {Seat, TableStatus} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

/** A table that has made no move for so long is marked. */
const SLOW_SECONDS = 90;
const TROUBLES = { claim: "A claim is disputed", bot: "A bot gives no move" };

/** @param {TableStatus} table */
const position = ({ phase, board, trick }) =>
  ({
    hidden: "Shown when you have played it",
    waiting: "About to begin",
    auction: `Board ${board}, bidding`,
    play: `Board ${board}, trick ${trick}`,
    between: `Board ${board} is over`,
    finished: "Finished",
    damaged: "Its record is damaged",
  })[phase];

/** A person by name, and a bot by its seat. @param {Event} event @param {TableStatus} table @param {Seat[]} seats */
function namesAt(event, table, seats) {
  const [[N, S], [E, W]] = [playersOf(event.view, table.ns), playersOf(event.view, table.ew)];
  const players = table.players ?? { N, E, S, W };
  const names = seats.map((seat) =>
    players[seat]?.bot === null ? event.nameOf(players[seat]) : `${SEAT_NAMES[seat]}'s bot`,
  );
  return h("bdi", null, listed(names));
}

/** A lesson has no pairs, and its pupils are named by their seats. @param {Event} event @param {TableStatus} table */
const seated = (event, table) =>
  table.players
    ? Object.entries(table.players).map(
        ([seat, player]) =>
          !player.bot &&
          h("p.pupil", null, seatMark(/** @type {Seat} */ (seat)), " ", h("bdi", null, event.nameOf(player))),
      )
    : h("div.meeting", null, meeting(event.view, table));

/** @param {Event} event @param {TableStatus} table */
function tile(event, table) {
  const { view, you, now } = event;
  const { number, ns, ew, phase, waiting_for, since, stood_in, trouble, disconnected, extra_seconds } = table;
  const call = you.desk?.calls.find((each) => each.table === number);
  const timed = since !== null && !view.paused;
  const own = ns === you.pair || ew === you.pair;
  const watch = async () => (await event.switcher.watch(number)) && navigate(event.path("table"));
  const notes = [
    own && "Your table",
    call?.director && ["With ", h("bdi", null, event.nameOf(call.director))],
    table.time_up && phase !== "finished" && "Time is up",
    view.options.seconds_per_board &&
      !view.lesson &&
      [table.clock_stopped ? "Clock stopped" : extra_seconds >= 1 && `${duration(extra_seconds)} extra`].find(
        Boolean,
      ),
  ];
  return h(
    "li.tile",
    { key: number, class: { calling: call, done: phase === "finished" }, "aria-label": `Table ${number}` },
    h(
      "div.heading",
      null,
      h("h3", null, `Table ${number}`),
      call && h("strong.tag", null, `Called ${elapsed(event, call.since)}`),
    ),
    h("p.position", { class: { quiet: phase === "hidden" } }, position(table)),
    waiting_for.length > 0 &&
      h(
        "p.awaiting",
        { class: { absent: timed && now - since > SLOW_SECONDS } },
        h("span", null, "Waiting for ", namesAt(event, table, waiting_for)),
        timed && h("strong.unbroken", null, elapsed(event, since)),
      ),
    trouble && h("p.absent", { key: "trouble" }, TROUBLES[trouble]),
    disconnected.length > 0 && h("p.absent", null, "Not connected: ", namesAt(event, table, disconnected)),
    stood_in.length > 0 && h("p", null, "A bot plays for ", namesAt(event, table, stood_in)),
    seated(event, table),
    notes.some(Boolean) &&
      h(
        "p.quiet.facts",
        null,
        notes.map((note) => note && h("span", null, note)),
      ),
    buttonRow(
      event.may("go_to_table") &&
        h("a.button", { href: event.path("visit", number), "aria-label": `Visit table ${number}` }, "Visit"),
      event.may("watch") && button("Watch", watch, { "aria-label": `Watch table ${number}` }),
    ),
  );
}

/** Null unless a round is being played. @param {Event} event */
export const tableTiles = (event, tables = event.tables) =>
  event.view.stage === "round" && tables.length > 0
    ? tableList(event.view, tables, {
        list: "ul.tiles",
        row: (table) => tile(event, table),
        playing: ({ phase }) => phase !== "finished" && phase !== "hidden",
        urgent: ({ trouble, phase }) => trouble || phase === "damaged",
      })
    : null;
