/** The lobby's part in events: duplicate for one, creating an event, and the list of one's own. */

import { eventPath } from "../addresses.js";
import { count, dayAndTime } from "../bridge/words.js";
import { DEFAULT_SYSTEM, isOwn, nameOf } from "../conventions/catalogue.js";
import { connection } from "../net/connection.js";
import { preferences } from "../preferences.js";
import { recall, remember } from "../storage.js";
import { button, buttonRow, field, listing, mainButton, select } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { navigate } from "../ui/history.js";
import { attempt, openDialog, redraw } from "../ui/screen.js";
import { adoptName, nameField } from "../ui/settings.js";
import { eventTitle, FORM_NAMES, STAGE_NAMES } from "./words.js";

/** @import {EventOptions, EventSummary} from "../protocol.js" */

/** @type {Partial<EventOptions>} */
export const AS_A_LESSON = {
  lesson: true,
  hints: true,
  undo: true,
  hide_partner_meanings: false,
  rest_seconds: null,
  idle_seconds: null,
};
export const NEW_LESSON = { ...AS_A_LESSON, boards_per_round: 4, admit_all: true, system: DEFAULT_SYSTEM };

/** @type {{name: string, words: string, options: Partial<EventOptions>}[]} */
const PRESETS = [
  {
    name: "Club pairs",
    words: "Each pair meets the others in turn. Matchpoints, against the clock.",
    options: { form: "matchpoints", movement: "howell", boards_per_round: 3, rest_seconds: 15 },
  },
  {
    name: "Team match",
    words: "Teams of four. IMPs and victory points.",
    options: { form: "teams", boards_per_round: 12, rest_seconds: 15 },
  },
  {
    name: "Swiss pairs",
    words: "Short matches, each drawn from the standings. Victory points.",
    options: { form: "matchpoints", movement: "swiss", boards_per_round: 4, rest_seconds: 15 },
  },
  {
    name: "Swiss teams",
    words: "The same for teams of four.",
    options: { form: "teams", movement: "swiss", boards_per_round: 6, rest_seconds: 15 },
  },
  {
    name: "Lesson",
    words: "A table for each pupil, on deals that you choose. You can stop, step back and show hands.",
    options: NEW_LESSON,
  },
];

/** Creates an event and goes to it. @param {Partial<EventOptions>} options @param {{solo?: boolean, own_system?: string | null}} [how] */
async function create(options, how) {
  const command = { type: "create_event", ...how, options: { pace_ms: preferences.paceMs, ...options } };
  const reply = await attempt(connection.request(command));
  if (reply) navigate(how?.solo ? eventPath(reply.event, "table") : eventPath(reply.event));
}

/** @param {string} title */
export const createLesson = (title) => create({ ...NEW_LESSON, title: title || "Lesson" });

/** @param {string | null} [system] What the player's pair plays. */
export const playAlone = (system) =>
  create({ hints: true, hide_partner_meanings: false }, { solo: true, own_system: system });

/** @param {EventSummary} event */
export const isUnfinished = ({ stage }) => stage !== "finished" && stage !== "cancelled";

/**
 * Begins a duplicate for one. It asks first if the player has left one unfinished, or may want a card of their own.
 * @param {EventSummary[]} events
 * @param {string} [system] The card, if they have chosen it already.
 */
export async function playAloneOrGoOn(events, system) {
  const systems = (await attempt(connection.request({ type: "list_systems" })))?.systems;
  if (!systems) return;
  const left = events.find((event) => event.solo && isUnfinished(event));
  // An edit gives a card a new hash after its name.
  const last = systems.find(({ name }) => nameOf(name) === recall("card when alone"))?.name;
  let chosen = system ?? last ?? DEFAULT_SYSTEM;
  const start = () => {
    remember("card when alone", nameOf(chosen));
    return playAlone(chosen);
  };
  if (!left && (system || (chosen === DEFAULT_SYSTEM && !systems.some(isOwn)))) return start();
  /** @type {[string, string][]} */
  const choices = systems.map((each) => [each.name, isOwn(each) ? `${each.title} (mine)` : each.title]);
  const choose = (/** @type {string} */ name) => {
    chosen = name;
    redraw();
  };
  const card = (/** @type {string} */ label) => field(label, select(chosen, choices, choose));
  openDialog(left ? "Go on with your game?" : "Duplicate for one", () =>
    left
      ? [
          h(
            "p",
            null,
            `You began a duplicate for one on ${dayAndTime(left.created_at)}, and have played ${progressOf(left)}.`,
          ),
          card("Your convention card in a new one"),
          buttonRow(
            h("a.button.primary", { href: eventPath(left.id) }, "Go on with it"),
            button("Start a new one", start),
          ),
        ]
      : [
          card("The convention card that you and your bot partner play"),
          buttonRow(mainButton("Start", start)),
        ],
  );
}

/** The same, from a page that does not know the player's events. @param {string} system */
export async function playAloneWith(system) {
  const reply = await attempt(connection.request({ type: "list_events" }));
  if (reply) await playAloneOrGoOn(reply.events, system);
}

/** @param {string} name The organiser's, as far as it has been typed. */
export function openCreation(name) {
  const onsubmit = submitted(async ({ name, title, preset }) => {
    const { name: kind, options } = PRESETS[Number(preset)];
    if (await adoptName(name)) await create({ ...options, title: title || kind });
  });
  const presets = PRESETS.map(({ name, words }, index) =>
    h(
      "label.preset",
      null,
      h("input", { type: "radio", name: "preset", defaultValue: index, defaultChecked: !index }),
      h("span", null, h("strong", null, name), h("small", null, words)),
    ),
  );
  openDialog("Run an event", () =>
    h(
      "form.stack",
      { onsubmit },
      h("fieldset.stack", { "aria-label": "Kind of event" }, presets),
      h(
        "div.pair",
        null,
        field(
          "Name of the event",
          h("input", { name: "title", maxlength: 60, placeholder: "Optional", autocomplete: "off" }),
        ),
        nameField({ required: true, ...(name && { defaultValue: name }) }),
      ),
      h("p.quiet", null, "Next you get the link to share, and can change any detail."),
      buttonRow(h("button.button.primary", null, "Create the event")),
    ),
  );
}

/** @param {EventSummary} event */
const progressOf = ({ revealed, boards }) => `${revealed} of ${count(boards ?? 0, "board")}`;

/** @param {EventSummary} event */
export function eventCard(event) {
  const { id, title, form, stage, created_at, round, solo, lesson } = event;
  const verb =
    isUnfinished(event) && event.lesson !== "homework" ? "Go on" : stage === "finished" ? "Results" : "Open";
  const kind = lesson ? "Lesson" : FORM_NAMES[form];
  const state = round && !lesson ? `${progressOf(event)} played` : STAGE_NAMES[stage];
  return listing({
    id,
    title: eventTitle(title),
    notes: [dayAndTime(created_at), solo ? state : lesson === "homework" ? "Homework" : `${kind} · ${state}`],
    link: h("a.button", { href: eventPath(id), class: { primary: verb === "Go on" } }, verb),
  });
}
