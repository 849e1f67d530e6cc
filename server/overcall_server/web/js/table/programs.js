/** Seats that are open to Table Manager programs: where a program is to connect, and how it is spoken to. */

import { SEATS } from "../bridge/notation.js";
import { SEAT_NAMES } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { field, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @import {ProgramSeat, Seat} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** @type {[string, string][]} */
const ALERTS = [
  ["all", "On every call"],
  ["bids", "On bids only"],
  ["none", "Never"],
];

/** @type {[number, string][]} */
const PAUSES = [
  [0, "None"],
  [250, "A quarter second"],
  [1000, "A second"],
];

/** A guest's id is hex, so it is never one of these. @param {string} id */
export const isProgram = (id) => /^program[nesw]$/.test(id);

/** @param {Table} table @param {Seat} seat */
export function whereToConnect({ view }, seat) {
  const port = connection.welcome?.tm_port;
  const team = view.programs[seat]?.team;
  if (!port) return "The server's port for programs is closed.";
  return `Connect it to the server's port ${port} as ${SEAT_NAMES[seat]}${team ? `, for the team “${team}”` : ""}.`;
}

/** @param {Table} table */
export const programSettings = (table) =>
  SEATS.map((seat) => {
    const settings = table.view.programs[seat];
    return settings && seatSettings(table, seat, settings);
  });

/** @param {Table} table @param {Seat} seat @param {ProgramSeat} settings */
function seatSettings(table, seat, settings) {
  const title = `Table Manager program in ${SEAT_NAMES[seat]}`;
  /** @param {Partial<ProgramSeat>} change */
  const set = (change) => {
    // The command replaces every setting, so a second change must not wait for the first to come back.
    table.send({ type: "invite_program", seat, ...Object.assign(settings, change) });
  };
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    set({ team: target.value.trim() || null });
  return [
    h("h3", null, title),
    h("p.quiet", null, whereToConnect(table, seat), " While it plays there are no claims and no undo."),
    h(
      "fieldset.stack",
      { key: title, disabled: !table.hosting, "aria-label": title },
      field(
        "Its team name",
        h("input", { maxlength: 32, placeholder: "Any", defaultValue: settings.team ?? "", onchange }),
      ),
      toggle(
        "Send the Timing line",
        settings.timing,
        (timing) => set({ timing }),
        "BEN needs it, and bridge_env cannot read it.",
      ),
      h(
        "div.pair",
        null,
        field(
          "Send alerts",
          select(settings.alerts, ALERTS, (alerts) =>
            set({ alerts: /** @type {ProgramSeat["alerts"]} */ (alerts) }),
          ),
        ),
        field(
          "Pause before a lead",
          select(settings.pause_ms, PAUSES, (pause_ms) => set({ pause_ms })),
        ),
      ),
    ),
  ];
}
