/** A lesson's page for a pupil: the teacher's notes, the way in and out, a partner, and their own results. */

import { oversight } from "../event/directors.js";
import { turnedAway } from "../event/entry.js";
import { eventHeading } from "../event/heading.js";
import { unreadAnnouncements } from "../event/log.js";
import { directorLine, nextStep } from "../event/next-step.js";
import { connection } from "../net/connection.js";
import { button, buttonRow, confirmFirst, field, panel, select } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { adoptName, nameField } from "../ui/settings.js";
import { ownResults } from "./results.js";
import { lessonOf, prose } from "./words.js";

/** @import {Event} from "../event/visit.js" */

/** @type {Record<string, string>} */
export const OPPOSITE = { pupil: "partner", partner: "pupil", left: "right", right: "left" };

/** @param {Event} event */
export function pupilPage(event) {
  const { view, you, entrant, me } = event;
  const { notes, homework } = lessonOf(event);
  const isOver = view.stage === "finished" || view.stage === "cancelled";
  const isIn = homework ? you.pair : entrant;
  const hasResults = event.may("get_lesson_results") && (you.pair || isOver);
  return [
    eventHeading(event),
    nextStep(event, { quietly: false }),
    directorLine(event),
    unreadAnnouncements(event),
    isOver && h("p.note", null, homework ? "The teacher has closed this homework." : "This lesson is over."),
    notes && panel("From the teacher", prose(notes)),
    !isOver && (isIn ? !homework && ownPlace(event) : joining(event)),
    hasResults && me && panel("Your boards", ownResults(event, [{ id: me }])),
    oversight(event).some(Boolean) && buttonRow(oversight(event)),
  ];
}

/** @param {Event} event */
function joining(event) {
  const title = lessonOf(event).homework ? "Play it when you like" : "Would you like to join?";
  if (!event.may("enter"))
    return panel(
      title,
      h("p", null, "This lesson is for the club's members."),
      buttonRow(h("a.button.primary", { href: "/signin" }, "Sign in")),
    );
  const onsubmit = submitted(async ({ name }) => (await adoptName(name)) && event.send({ type: "enter" }));
  return panel(
    title,
    turnedAway(event),
    h(
      "form.stack",
      { onsubmit },
      !connection.welcome?.member && nameField({ required: true }),
      h("p.quiet", null, "You play with bots. The teacher sees your results."),
      h(
        "button.button.primary.large",
        null,
        lessonOf(event).homework ? "Start the homework" : "Join the class",
      ),
    ),
  );
}

/** @param {Event} event */
function ownPlace(event) {
  const { view, entrant, me } = event;
  const { pupils } = lessonOf(event);
  /** @param {string | undefined} pupil */
  const partnerOf = (pupil) => {
    const own = pupils.find(({ id }) => id === pupil);
    return own && pupils.find(({ table, place }) => table === own.table && place === OPPOSITE[own.place])?.id;
  };
  /** @type {[string, string][]} */
  const others = view.entrants
    .filter(
      ({ id, admitted, partner }) =>
        id !== me && admitted && (partnerOf(id) ?? (partner === "bot" ? "" : me)) === me,
    )
    .map(({ id, name }) => [id, name]);
  const state = entrant?.admitted
    ? view.stage === "entry" &&
      `You are in. ${event.atHand ? "Keep this page open: at the start it takes you to your table." : "Open this page again a few minutes before the start."}`
    : "Waiting for the teacher to let you in.";
  const leave = () =>
    confirmFirst(
      "Leave the class?",
      "A bot takes your seat. You can come back by the same link.",
      "Leave",
      () => event.send({ type: "drop_out" }),
    );
  return panel(
    "Your place",
    state &&
      h(
        "p.state",
        { role: "status", class: { proved: entrant?.admitted, doubt: !entrant?.admitted } },
        state,
      ),
    entrant?.admitted &&
      field(
        "Your partner",
        select(partnerOf(me) ?? "bot", [["bot", "A bot"], ...others], (partner) =>
          event.send({ type: "enter", partner }),
        ),
      ),
    buttonRow(button("Leave the class…", leave)),
  );
}
