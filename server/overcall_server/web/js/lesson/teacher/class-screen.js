/** The teacher's one screen during a class: what can be done to all the tables, each table, and the results. */

import { tableTiles } from "../../director/tables.js";
import { oversight } from "../../event/directors.js";
import { announcing } from "../../event/log.js";
import { button, buttonRow, confirmFirst, panel } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { openDialog } from "../../ui/screen.js";
import { halves, invitation, keepButton } from "./keeping.js";
import { classTables, openShowing, orderButtons, shownLine } from "./orders.js";
import { pupilsPanel } from "./pupils.js";
import { resultsPanel } from "./results.js";
import { hintsToggle, notesField, seatingFields, togetherToggle } from "./set-up.js";

/** @import {Event} from "../../event/visit.js" */

/** @param {Event} event */
export function classScreen(event) {
  const { paused } = event.view;
  const tables = classTables(event);
  // It is one button, so that it stays busy until the page shows what it has done.
  const stop = button(
    paused ? "Play on" : [icon("pause"), "Stop all tables"],
    () => event.send({ type: paused ? "resume" : "pause" }),
    { key: "stop", class: { primary: !paused, gold: paused } },
  );
  return [
    panel(
      paused ? "The tables are stopped" : "The class is playing",
      h(
        "div.class-controls",
        null,
        stop,
        button([icon("trick"), "Show hands…"], () => openShowing(event), { key: "show" }),
        orderButtons(event),
      ),
      shownLine(event),
      h("div.pair", null, hintsToggle(event), togetherToggle(event)),
    ),
    panel(
      "Tables",
      tables.length
        ? tableTiles(event, tables)
        : [h("p", null, "Nobody has joined yet. Give them this link."), invitation(event)],
    ),
    halves(resultsPanel(event), [pupilsPanel(event), lessonPanel(event)]),
  ];
}

/** @param {Event} event */
function lessonPanel(event) {
  const end = () =>
    confirmFirst("End the lesson?", "Every table stops for good. The results stay.", "End the lesson", () =>
      event.send({ type: "end_event" }),
    );
  const rules = () =>
    openDialog("Seats and notes", () => [
      seatingFields(event),
      h("p.quiet", null, "A change holds from the next board that is dealt or restarted."),
      notesField(event),
    ]);
  return panel(
    "The lesson",
    announcing(event),
    buttonRow(
      button("Invite…", () => openDialog("Invite", () => invitation(event))),
      button("Seats and notes…", rules),
      keepButton(event),
      oversight(event),
      button("End the lesson…", end, { key: "end" }),
    ),
  );
}
