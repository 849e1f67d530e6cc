/** The top of an event's page. */

import { count, listed } from "../bridge/words.js";
import { clubName, hourOf } from "../club/words.js";
import { buttonRow } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { eventBadge } from "./proof.js";
import { eventTitle, FORM_NAMES } from "./words.js";

/** @param {import("./visit.js").Event} event */
export function eventHeading(event) {
  const { options, organiser, directors, schedule, plan, stage, lesson, pairs, teams } = event.view;
  // A late pair that takes the sit-out makes a table more than was planned.
  const tables = teams.length ? plan.tables : Math.max(plan.tables, Math.floor(pairs.length / 2));
  const size =
    stage !== "entry" &&
    `${lesson ? "" : `${count(tables, "table")}, `}${count(plan.rounds * plan.boards_per_round, "board")}`;
  const facts = [
    schedule && h("bdi", null, clubName()),
    schedule && hourOf(schedule.starts_at),
    lesson ? (lesson.homework ? "Homework" : "Lesson") : FORM_NAMES[options.form],
    size,
    !(event.alone && size) && [
      lesson ? "Taught by " : "Run by ",
      h("bdi", null, listed([organiser, ...directors].map(({ name }) => name))),
    ],
  ];
  return h(
    "div.heading",
    null,
    h(
      "div",
      null,
      h("h1", null, h("bdi", null, eventTitle(options.title))),
      h(
        "p.quiet.facts",
        null,
        facts.map((fact) => fact && fact !== options.title && h("span", null, fact)),
      ),
    ),
    stage !== "cancelled" && buttonRow(eventBadge(event)),
  );
}
