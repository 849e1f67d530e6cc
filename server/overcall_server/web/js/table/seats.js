/** The table's dialog: who sits where, and what each side plays. The host's rules follow. */

import { SEATS } from "../bridge/notation.js";
import { SEAT_NAMES } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { botKinds } from "../ui/choices.js";
import { button, buttonRow, confirmFirst, select } from "../ui/controls.js";
import { seatMark } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/screen.js";
import { Systems } from "../ui/systems.js";
import { houseRules, preparedDeals } from "./house-rules.js";
import { isProgram, programSettings } from "./programs.js";
import { systemChoices } from "./systems.js";
import { handsName } from "./warnings.js";

/**
 * @import {Person, Seat} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** No kind of bot has a space in its name. */
const PROGRAM = "a program";

/** @param {Table} table */
export function openSeats(table) {
  const [systems, deals] = [new Systems(), preparedDeals(table)];
  openDialog("Table", () => {
    const { spectators } = table.view;
    return [
      h(
        "ul.roster",
        null,
        SEATS.map((seat) => seatRow(table, seat)),
        spectators.map((person) => spectatorRow(table, person)),
      ),
      programSettings(table),
      systemChoices(table, systems),
      deals(),
      houseRules(table),
    ];
  });
}

/** @param {Table} table @param {Person} person @param {string | false | null} [note] */
function nameOf({ view, me }, { id, name }, note) {
  const notes = [id === me && "you", id === view.host && "host", note].filter(Boolean).join(", ");
  return h("span.who", null, h("bdi.name", null, name), h("small", null, notes));
}

/** @param {Table} table @param {Person} person */
function hostButtons(table, { id, name }) {
  if (!table.hosting || id === table.me || isProgram(id)) return null;
  const remove = () => table.send({ type: "remove_player", player: id });
  return [
    button("Make host", () => table.send({ type: "pass_host", player: id })),
    button("Remove", () =>
      confirmFirst(
        "Remove this player?",
        `${name} will not be able to come back to this table.`,
        "Remove",
        remove,
      ),
    ),
  ];
}

/** @param {Table} table @param {Person} person */
function spectatorRow(table, person) {
  const { booked, hands_seen } = table.view;
  const waits = SEATS.some((seat) => booked[seat]?.id === person.id);
  const seen = hands_seen[person.id];
  const role = waits || isProgram(person.id) ? "plays from the next board" : "watching";
  return h(
    "li",
    { key: person.id },
    nameOf(table, person, seen ? `${role}, has seen ${handsName(seen)}` : role),
    buttonRow(
      waits && table.hosting && button("Let in now", () => table.send({ type: "let_in", player: person.id })),
      hostButtons(table, person),
    ),
  );
}

/** @param {Table} table @param {Seat} seat */
function seatRow(table, seat) {
  const { view, hosting } = table;
  const player = view.seats[seat];
  const open = Boolean(view.programs[seat]);
  const note = player?.bot
    ? (open && "until the program comes") || (!hosting && `${player.bot} bot`)
    : (open && "program") || (!player?.connected && "not connected");
  return h(
    "li",
    { key: seat, "aria-label": SEAT_NAMES[seat] },
    seatMark(seat),
    player ? nameOf(table, player, note) : h("span.who.quiet", null, open ? "Kept for a program" : "Empty"),
    buttonRow(
      view.legal.seats.includes(seat) &&
        !view.booked[seat] &&
        button("Sit here", () => table.send({ type: "sit", seat, replace_bot: true })),
      seat === view.seat && button("Stand up", () => table.send({ type: "stand" })),
      hosting && (!player || player.bot || open) && botChoice(table, seat),
      player && !player.bot && hostButtons(table, player),
    ),
  );
}

/** @param {Table} table @param {Seat} seat */
function botChoice(table, seat) {
  /** @param {string} kind */
  const choose = async (kind) => {
    if (kind === PROGRAM) return table.send({ type: "invite_program", seat });
    if (table.view.programs[seat] && !(await table.send({ type: "remove_program", seat }))) return;
    const bot = table.view.seats[seat]?.bot;
    if (kind) return table.send({ type: bot ? "set_level" : "add_bot", seat, level: kind });
    return bot && table.send({ type: "remove_bot", seat });
  };
  const chosen = table.view.programs[seat] ? PROGRAM : (table.view.seats[seat]?.bot ?? "");
  /** @type {[string, string][]} */
  const kinds = botKinds().map(([kind, words]) => [kind, `${words} bot`]);
  if (connection.welcome?.tm_port || chosen === PROGRAM) kinds.push([PROGRAM, "Outside program"]);
  return select(chosen, [["", "No bot"], ...kinds], choose, { "aria-label": `Bot at ${SEAT_NAMES[seat]}` });
}
