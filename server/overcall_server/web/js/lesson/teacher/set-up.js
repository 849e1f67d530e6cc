/** A lesson before its start: the deals, how they are played, the invitation and the pupils. */

import { SEATS } from "../../bridge/notation.js";
import { count, SEAT_NAMES } from "../../bridge/words.js";
import { DEFAULT_SYSTEM, UNSTATED } from "../../conventions/catalogue.js";
import { hourPanel } from "../../event/club-entry.js";
import { oversight } from "../../event/directors.js";
import { cancelButton, lessonToggle } from "../../event/setup.js";
import { connection } from "../../net/connection.js";
import { botKinds, numbers, optionFields, PACES } from "../../ui/choices.js";
import { button, buttonRow, field, panel, select, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { Systems } from "../../ui/systems.js";
import { dealsField } from "../../ui/uploads.js";
import { lessonOf } from "../words.js";
import { halves, invitation, keepButton } from "./keeping.js";
import { pupilsPanel } from "./pupils.js";
import { boardLinks } from "./results.js";

/** @import {Event} from "../../event/visit.js" */

const NOTES_LIMIT = 4000;

/** @type {WeakMap<Event, {deals: ReturnType<typeof dealsField>, systems: Systems}>} They keep what was wrong with a file. */
const fields = new WeakMap();

/** @param {Event} event */
const configurer = (event) => (/** @type {object} */ options) =>
  event.send({ type: "configure_event", options });

/** @param {Event} event */
export function setUpPage(event) {
  const { schedule } = event.view;
  const start = button("Start the lesson", () => event.send({ type: "start_event" }), {
    class: { primary: true, large: true },
  });
  return halves(
    [
      dealsPanel(event),
      panel("How it is played", rulesFields(event), togetherToggle(event), notesField(event)),
    ],
    [
      panel("Invite", h("p", null, "Whoever opens this link can join, now or later."), invitation(event)),
      pupilsPanel(event),
      panel("Ready?", start, buttonRow(keepButton(event))),
      schedule && hourPanel(event, schedule),
      morePanel(event),
    ],
  );
}

/** @param {Event} event */
function dealsPanel(event) {
  const { deals, systems } = fields.get(event) ?? {
    deals: dealsField(
      "Shuffle instead",
      async (upload) => (await connection.request({ type: "prepare_event", ...upload })).prepared,
    ),
    systems: new Systems(),
  };
  fields.set(event, { deals, systems });
  const { prepared, options } = event.view;
  const { rules, with_questions } = lessonOf(event);
  const configure = configurer(event);
  const system = options.system === UNSTATED ? DEFAULT_SYSTEM : options.system;
  const state = prepared
    ? `${count(prepared, "board")} ready${with_questions ? `, ${with_questions} with questions` : ""}.`
    : "Order deals on a topic, or load a file. Otherwise they are shuffled.";
  return panel(
    "The deals",
    h("p", { role: "status", class: { plan: prepared } }, state),
    deals(prepared, { system, seat: SEATS.find((seat) => seat === rules.seat) ?? "S" }),
    prepared
      ? h("details", { key: "look" }, h("summary", null, "Look through them"), boardLinks(event))
      : optionFields(options, configure).menu(
          "boards_per_round",
          "Boards to shuffle",
          numbers([1, 2, 4, 6, 8, 12, 16, 24]),
        ),
    systems.list.draw("Fetching the cards…", () =>
      field(
        "Convention card",
        select(system, systems.choices(system), (system) => configure({ system })),
      ),
    ),
  );
}

/** @param {Event} event @param {object} changes */
const set = (event, changes) => event.send({ type: "set_lesson", ...changes });

/** @param {Event} event */
export const hintsToggle = (event) =>
  toggle("Allow hints", event.view.options.hints, (hints) => set(event, { hints }));

/** @param {Event} event */
export const togetherToggle = (event) =>
  toggle(
    "Keep the class together",
    lessonOf(event).rules.together,
    (together) => set(event, { together }),
    "Only you deal the next board.",
  );

/** @param {Event} event */
export function seatingFields(event) {
  const { rules, with_contract, with_questions } = lessonOf(event);
  /** @param {unknown} wanted @param {[string, string][]} choices */
  const only = (wanted, ...choices) => (wanted ? choices : []);
  /** @type {[string, string][]} */
  const seats = [
    ["file", "Where the deals say"],
    ...SEATS.map((seat) => /** @type {[string, string]} */ ([seat, SEAT_NAMES[seat]])),
    ...only(with_contract || rules.seat === "declarer", ["declarer", "As declarer"]),
    ...only(with_contract || rules.seat === "leader", ["leader", "On lead"]),
  ];
  /** @type {[string, string][]} */
  const starts = [
    ...only(with_questions, ["file", "At the file's questions"]),
    [with_questions || rules.start === "auction" ? "auction" : "file", "At the first call"],
    ...only(with_contract || rules.start === "lead", ["lead", "At the opening lead"]),
  ];
  return h(
    "div.pair",
    null,
    field(
      "Pupils sit",
      select(/** @type {string} */ (rules.seat), seats, (seat) => set(event, { seat })),
    ),
    starts.length > 1 &&
      field(
        "Pupils start",
        select(/** @type {string} */ (rules.start), starts, (start) => set(event, { start })),
      ),
  );
}

/** @param {Event} event */
export const rulesFields = (event) => [seatingFields(event), hintsToggle(event)];

/** @param {Event} event */
export function notesField(event) {
  const onchange = (/** @type {{target: HTMLTextAreaElement}} */ { target }) =>
    set(event, { notes: target.value });
  return field(
    "Notes for your pupils",
    h("textarea", { rows: 4, maxlength: NOTES_LIMIT, onchange }, lessonOf(event).notes),
  );
}

/** @param {Event} event */
function morePanel(event) {
  const { flag, menu, title } = optionFields(event.view.options, configurer(event));
  return h(
    "details.panel",
    null,
    h("summary", null, "More options"),
    h(
      "div.stack",
      null,
      title("Name of the lesson"),
      h("div.pair", null, menu("bots", "Bots", botKinds()), menu("pace_ms", "Pace of the bots", PACES)),
      flag("admit_all", "Let in everybody who asks"),
      flag("undo", "Allow undo"),
      flag("hide_partner_meanings", "Hide what a partner's calls mean"),
      lessonToggle(event),
      buttonRow(oversight(event), cancelButton(event, "lesson")),
    ),
  );
}
