/** A lesson's page for its teacher. It comes with the director's pages, and is built of their parts. */

import { callBar } from "../../director/calls.js";
import { eventHeading } from "../../event/heading.js";
import { nextStep } from "../../event/next-step.js";
import { button, buttonRow, confirmFirst, mainButton, panel } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { wayBack } from "../../ui/frame.js";
import { lessonOf } from "../words.js";
import { classScreen } from "./class-screen.js";
import { halves, invitation, keepButton, teachAgain } from "./keeping.js";
import { resultsPanel } from "./results.js";
import { notesField, rulesFields, setUpPage } from "./set-up.js";

/** @import {Event} from "../../event/visit.js" */

/** @param {Event} event */
export function teacherPage(event) {
  const { stage } = event.view;
  if (stage === "cancelled")
    return [eventHeading(event), h("p.note", null, "This lesson has been cancelled.")];
  if (stage === "entry") return [eventHeading(event), setUpPage(event)];
  if (stage === "finished") return [eventHeading(event), afterwards(event)];
  const above = [eventHeading(event), callBar(event), nextStep(event, { quietly: false })];
  return lessonOf(event).homework
    ? [wayBack("/lessons", "My lessons"), above, homework(event)]
    : [above, classScreen(event)];
}

/** @param {Event} event */
const afterwards = (event) => [
  h("p.note", null, lessonOf(event).homework ? "This homework has been removed." : "This lesson is over."),
  resultsPanel(event),
  buttonRow(
    keepButton(event),
    button("Teach it again", () => teachAgain(event)),
  ),
];

/** @param {Event} event */
function homework(event) {
  const remove = () =>
    confirmFirst(
      "Remove this lesson?",
      "It leaves My lessons, and pupils can no longer play it. Its results stay under Your events in the lobby.",
      "Remove it",
      () => event.send({ type: "end_event" }),
    );
  return halves(
    [panel("The link for your pupils", invitation(event)), resultsPanel(event)],
    panel(
      "This lesson",
      buttonRow(
        mainButton("Teach it to a class", () => teachAgain(event)),
        !event.you.table && button("Try it myself", () => event.send({ type: "enter" }), { key: "try" }),
      ),
      rulesFields(event),
      notesField(event),
      buttonRow(button("Remove…", remove)),
    ),
  );
}
