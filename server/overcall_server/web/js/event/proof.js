/** The badge of an event, on its pages and at its tables. */

import { count } from "../bridge/words.js";
import { afterFailure, outcomeOf } from "../fairness/assessment.js";
import { badge } from "../fairness/badge.js";
import { AWAITED, assessEvent, LESSON, UPLOADED, underWay } from "../fairness/event-assessment.js";
import { sightings } from "../fairness/receipts.js";
import { api } from "../net/http.js";
import { button, buttonRow, downloadLink, saveButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";

/**
 * @import {Assessment} from "../fairness/assessment.js"
 * @import {Event} from "./visit.js"
 */

/** @param {Event} event @param {() => Assessment} present @param {() => import("../ui/dom.js").Child} [more] */
function badgeOf(event, present, more) {
  const { witness } = event;
  const current = () =>
    (event.view.prepared || event.view.lesson) && !witness.seeds.locked
      ? event.view.lesson
        ? LESSON
        : UPLOADED
      : afterFailure(present(), witness.failed.length, witness.seeds.memory.breaches);
  const record = () => [
    witness.failed.map(({ id, number }) =>
      h("p", null, h("a", { href: event.path("review", id) }, `Board ${number} failed its check`)),
    ),
    event.view.dealing?.voids
      ? h("p.quiet", null, `In this event: ${count(event.view.dealing.voids, "shuffle")} called off.`)
      : null,
    more?.(),
  ];
  return badge(current, record);
}

/** @param {Event} event @param {import("../table/session.js").Table} table */
export const tableBadge = (event, table) =>
  badgeOf(event, () => {
    const { witness } = event;
    const { board } = table.view;
    const assessment = board && witness.assessments.get(board.id);
    if (assessment) return assessment;
    const sealed = underWay(
      witness,
      (board && sightings.get(board.id)?.alarms) ?? witness.seeds.memory.alarms,
    );
    return board?.phase === "over" && sealed.state === "pending" ? AWAITED : sealed;
  });

/** @type {WeakMap<Event, string>} The edition of each that the player has asked to have checked. */
const asked = new WeakMap();

/** The whole event is checked when it is over, and before that whenever the player asks. @param {Event} event */
export function eventBadge(event) {
  const { witness } = event;
  const published = () => event.view.revealed.length > 0 && !event.view.prepared;
  const wanted = () => event.view.stage === "finished" || asked.get(event) === event.edition;
  const check = () =>
    published() && wanted() ? event.fresh("check", () => assessEvent(event.view, witness)) : null;
  const present = () => {
    const [whole, sealed] = [check(), underWay(witness, witness.seeds.memory.alarms)];
    if (!whole || sealed.state === "failed") return sealed;
    // A doubt about the seed outweighs a check that passes, but must not hide one that fails.
    const outcome = outcomeOf(whole);
    return sealed.state === "doubt" && outcome.state !== "failed" ? sealed : outcome;
  };
  const ask = () => {
    asked.set(event, event.edition);
    redraw();
  };
  const more = () => {
    const whole = check();
    const receipts = witness.receipts.map((receipt) =>
      saveButton(`Board ${receipt.board}`, `board-${receipt.board}-receipt.json`, receipt),
    );
    return [
      published() &&
        buttonRow(
          !whole && button("Check the event so far", ask),
          whole?.refusal && button("Try again", () => whole.load()),
          downloadLink("Transcript", api("events", event.id, "transcript")),
        ),
      receipts.length > 0 &&
        h("details", { key: "receipts" }, h("summary", null, "My receipts"), buttonRow(receipts)),
    ];
  };
  return badgeOf(event, present, more);
}
