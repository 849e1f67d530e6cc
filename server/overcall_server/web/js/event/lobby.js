/** The lobby's part in events: duplicate for one, creating an event, and the list of one's own. */

import { eventPath } from "../addresses.js";
import { connection } from "../net/connection.js";
import { preferences } from "../preferences.js";
import { buttonRow, field, listing } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { attempt, navigate, openDialog } from "../ui/screen.js";
import { adoptName, nameField } from "../ui/settings.js";
import { eventTitle, FORM_NAMES, STAGE_NAMES } from "./words.js";

/** @import {EventOptions, EventSummary} from "../protocol.js" */

const SHOWN_EVENTS = 6;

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
    name: "Lesson",
    words: "One round with hints and no clock, on your own deals if you like. You can watch every table.",
    options: {
      movement: "mitchell",
      rounds: 1,
      boards_per_round: 4,
      admit_all: true,
      hints: true,
      undo: true,
      hide_partner_meanings: false,
      seconds_per_board: null,
      rest_seconds: null,
      idle_seconds: null,
    },
  },
];

let creating = false;

/** Creates an event and goes to it. A second press meanwhile does nothing. @param {Partial<EventOptions>} options @param {boolean} solo */
async function create(options, solo) {
  if (creating) return;
  creating = true;
  const command = { type: "create_event", solo, options: { pace_ms: preferences.paceMs, ...options } };
  const reply = await attempt(connection.request(command));
  creating = false;
  if (reply) navigate(solo ? eventPath(reply.event, "table") : eventPath(reply.event));
}

export const playAlone = () => create({ hints: true, hide_partner_meanings: false }, true);

/** @param {string} name The organiser's, as far as it has been typed. */
export function openCreation(name) {
  const onsubmit = submitted(async ({ name, title, preset }) => {
    const { name: kind, options } = PRESETS[Number(preset)];
    if (await adoptName(name)) create({ ...options, title: title || kind }, false);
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

/** @param {EventSummary[]} events */
export function eventList(events) {
  /** @param {EventSummary[]} some */
  const list = (some) => h("ul.tables", null, some.map(eventCard));
  const older = events.slice(SHOWN_EVENTS);
  return (
    events.length > 0 &&
    h(
      "section",
      { key: "events" },
      h("h2", null, "Your events"),
      list(events.slice(0, SHOWN_EVENTS)),
      older.length > 0 && h("details", null, h("summary", null, "Older events"), list(older)),
    )
  );
}

/** @param {EventSummary} event */
function eventCard({ id, title, form, stage, created_at }) {
  const day = new Date(created_at * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const over = stage === "finished" || stage === "cancelled";
  const verb = stage === "finished" ? "Results" : "Open";
  return listing({
    id,
    title: eventTitle(title),
    notes: [FORM_NAMES[form], `${day} · ${STAGE_NAMES[stage]}`],
    link: h("a.button", { href: eventPath(id), class: { primary: !over } }, verb),
  });
}
