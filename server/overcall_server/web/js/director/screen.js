/** The director's one screen: the clock, every table, and what can be done to the event as a whole. */

import { UNFINISHED_RULE } from "../event/clock.js";
import { oversight } from "../event/directors.js";
import { announcing } from "../event/log.js";
import { roundPanel } from "../event/round.js";
import { button, buttonRow, confirmFirst, mainButton, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/screen.js";
import { sharing } from "../ui/sharing.js";
import { latecomers, openSubstitution } from "./players.js";
import { rulingsPanel } from "./rulings.js";
import { tableTiles } from "./tables.js";

/** @import {Event} from "../event/visit.js" */

/** @param {Event} event @param {import("../ui/dom.js").Child} results The standings, and whatever else everybody sees. */
export const directorScreen = (event, results) => [
  latecomers(event),
  roundPanel(event, { controls: clockControls(event), tables: tableTiles(event) }),
  h(
    "div.halves",
    null,
    h("div.stack", null, controlsPanel(event), rulingsPanel(event)),
    h("div.stack", null, results),
  ),
];

/** @param {Event} event */
function clockControls(event) {
  const { stage, round } = event.view;
  /** @param {string} type @param {object} [fields] */
  const order = (type, fields) => () => event.send({ type, ...fields });
  return buttonRow(
    event.may("pause") && button([icon("pause"), "Pause"], order("pause")),
    event.may("resume") && mainButton("Resume", order("resume")),
    event.may("add_time") &&
      [1, 5].map((minutes) =>
        button(`+${minutes} min`, order("add_time", { seconds: 60 * minutes }), {
          key: minutes,
          title: "Add time for every table",
        }),
      ),
    stage === "break" &&
      event.may("end_round") &&
      button(`Start round ${round?.number} now`, order("end_round", { round: round?.number }), {
        key: "start",
      }),
  );
}

/** @param {Event} event */
function openInvitation(event) {
  const invitation = sharing(event.path(), "Link to the event");
  openDialog("Invite", () => [
    h(
      "p",
      null,
      `${event.view.schedule ? "A member who" : "Whoever"} opens this link can follow the standings, and offer to play.`,
    ),
    invitation(),
  ]);
}

/** @param {Event} event */
function controlsPanel(event) {
  const round = event.view.round?.number;
  const endRound = () =>
    confirmFirst(`End round ${round} now?`, UNFINISHED_RULE, "End the round", () =>
      event.send({ type: "end_round", round }),
    );
  const endEvent = () =>
    confirmFirst(
      "End the event now?",
      "Bots finish any board that is on a table, and no more rounds are played. The standings then become final.",
      "End the event",
      () => event.send({ type: "end_event" }),
    );
  return panel(
    "Direct",
    announcing(event),
    buttonRow(
      event.may("substitute") && button("Substitute…", () => openSubstitution(event), { key: "substitute" }),
      button("Invite…", () => openInvitation(event), { key: "invite" }),
      oversight(event),
    ),
    buttonRow(
      event.view.stage === "round" && event.may("end_round") && button("End the round…", endRound),
      event.may("end_event") && button("End the event…", endEvent, { key: "event" }),
    ),
  );
}
