/** Who is in the class, and where each of them sits. */

import { button, buttonRow, confirmFirst, field, panel, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { OPPOSITE } from "../pupil.js";
import { lessonOf } from "../words.js";

/**
 * @import {Entrant} from "../../protocol.js"
 * @import {Event} from "../../event/visit.js"
 */

/** Clockwise. */
const PLACES = ["pupil", "left", "partner", "right"];
const BEARINGS = ["", "On the left of", "Partner of", "On the right of"];

/** @param {Event} event */
export function pupilsPanel(event) {
  const { entrants } = event.view;
  const rows = entrants.map((entrant) => pupilRow(event, entrant));
  return panel("Pupils", rows.length ? h("ul.roster", null, rows) : h("p.quiet", null, "Nobody yet."));
}

/** @param {Event} event @param {Entrant} entrant */
function pupilRow(event, entrant) {
  const { id, name, admitted } = entrant;
  const { pupils } = lessonOf(event);
  const own = pupils.find((each) => each.id === id);
  const partner =
    own && pupils.find(({ table, place }) => table === own.table && place === OPPOSITE[own.place]);
  const notes = [
    own ? `table ${own.table}` : "asks to join",
    partner && `with ${event.nameOf(partner)}`,
    event.atHand && !event.view.connected.includes(id) && "not connected",
  ];
  return h(
    "li",
    { key: id, "aria-label": name },
    h("span.who", null, h("bdi.name", null, name), h("small", null, notes.filter(Boolean).join(", "))),
    buttonRow(
      !admitted &&
        button("Let in", () => event.send({ type: "admit", player: id }), {
          key: "in",
          class: { primary: true },
        }),
      button(admitted ? "Move…" : "More…", () => openPupil(event, entrant), {
        "aria-label": `${admitted ? "Move" : "More for"} ${name}`,
      }),
    ),
  );
}

/** The free seats at other pupils' tables. @param {Event} event @param {string} pupil @returns {[string, string][]} */
function freeSeats(event, pupil) {
  const { pupils } = lessonOf(event);
  const others = pupils.filter(({ id }) => id !== pupil);
  const hosts = others.filter((each) => each === others.find(({ table }) => table === each.table));
  return [2, 1, 3].flatMap((steps) =>
    hosts.flatMap((host) => {
      const place = PLACES[(PLACES.indexOf(host.place) + steps) % 4];
      const isFree = !pupils.some((each) => each.table === host.table && each.place === place);
      return isFree
        ? [
            /** @type {[string, string]} */ ([
              `${host.table} ${place}`,
              `${BEARINGS[steps]} ${event.nameOf(host)}`,
            ]),
          ]
        : [];
    }),
  );
}

/** @param {Event} event @param {Entrant} entrant */
function openPupil(event, { id, name, admitted }) {
  /** @param {string} seat */
  const move = async (seat) => {
    const [table, place] = seat.split(" ");
    const where = place && { table: Number(table), place };
    if (seat && (await event.send({ type: "seat_pupil", player: id, ...where }))) closeDialog();
  };
  const remove = () =>
    confirmFirst(
      "Remove this pupil?",
      `${name} leaves the class, and can come back only if you let them in.`,
      "Remove",
      () => event.send({ type: "turn_away", player: id }),
    );
  openDialog(name, () => [
    admitted &&
      field(
        "Move to",
        select(
          "",
          [["", "Choose a seat"], ["own", "A table with three bots"], ...freeSeats(event, id)],
          move,
        ),
      ),
    buttonRow(button("Remove from the class…", remove)),
  ]);
}
