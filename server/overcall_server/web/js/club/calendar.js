/** The calendar: the events to come, scheduling another, and the feed for one's own diary. */

import { eventPath } from "../addresses.js";
import { NEW_LESSON } from "../event/lobby.js";
import { connection } from "../net/connection.js";
import { publicAddress } from "../net/http.js";
import { preferences } from "../preferences.js";
import { button, buttonRow, copyField, field, mainButton, toggle } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { navigate } from "../ui/history.js";
import { Loading } from "../ui/loading.js";
import { entitle, openDialog, redraw } from "../ui/screen.js";
import { comingCard, fetchCalendar } from "./coming.js";
import { clubFrame, send, titled } from "./frame.js";
import { clubZone, mayDirect, myRole, onClubsClock } from "./words.js";

/** @import {Calendar, EventOptions} from "../protocol.js" */

const REFRESH_MS = 15_000;
/** Each has a length of its own, since nobody may be there to shorten it. @type {[string, Partial<EventOptions>][]} */
const KINDS = [
  ["Pairs, 24 boards", { rounds: 8, boards_per_round: 3 }],
  ["Pairs, 18 boards", { rounds: 6, boards_per_round: 3 }],
  ["Pairs, 12 boards", { rounds: 6, boards_per_round: 2 }],
  ["Teams, 24 boards", { form: "teams", rounds: 3, boards_per_round: 8 }],
  [
    "Mitchell with one winner, 24 boards",
    { movement: "one_winner_mitchell", rounds: 8, boards_per_round: 3 },
  ],
  ["Swiss pairs, 24 boards", { movement: "swiss", rounds: 6, boards_per_round: 4 }],
  ["Swiss teams, 24 boards", { form: "teams", movement: "swiss", rounds: 4, boards_per_round: 6 }],
  ["A lesson", NEW_LESSON],
];

/** @returns {import("../ui/screen.js").Page} */
export function calendarPage() {
  entitle("Calendar");
  const calendar = new Loading(fetchCalendar);
  const refresh = setInterval(
    () => document.hidden || connection.state !== "open" || calendar.load(),
    REFRESH_MS,
  );
  /** @param {Calendar} known */
  const page = (known) => [
    titled(
      "Calendar",
      mayDirect() && mainButton("Schedule an event", () => openScheduling(known)),
      button("Add to my diary", () => offerFeed(known.feed)),
    ),
    known.events.length
      ? h("ul.tables", null, known.events.map(comingCard))
      : h("p.panel", null, "Nothing is in the calendar yet."),
    known.series.some(({ repeats }) => repeats) &&
      h("p.quiet", null, "A weekly event opens for entries four weeks ahead."),
  ];
  return { draw: () => clubFrame(calendar, page), close: () => clearInterval(refresh) };
}

/** The fields `day` and `time`, by the club's clocks. @param {string} at */
export const hourFields = (at) =>
  h(
    "div.pair",
    { key: at },
    field("Date", h("input", { type: "date", name: "day", required: true, defaultValue: at.slice(0, 10) })),
    field(
      `Time in ${clubZone()?.split("/").at(-1)?.replaceAll("_", " ")}`,
      h("input", { type: "time", name: "time", required: true, defaultValue: at.slice(11) }),
    ),
  );

export const STARTS_ITSELF = "At the hour, with bots for whoever is missing. Otherwise a director starts it.";

/** @param {Calendar} calendar */
function openScheduling({ series }) {
  const choices = { weekly: true, starts_itself: false };
  const tomorrow = `${onClubsClock(Date.now() / 1000 + 24 * 3600).slice(0, 11)}19:30`;
  /** @param {"weekly" | "starts_itself"} name */
  const set = (name) => (/** @type {boolean} */ on) => {
    choices[name] = on;
    redraw();
  };
  const onsubmit = submitted(async ({ title, kind, day, time, ladder }) => {
    const options = { rest_seconds: 15, ...KINDS[Number(kind)][1], title, pace_ms: preferences.paceMs };
    const reply = await send({
      type: "schedule_event",
      at: `${day}T${time.slice(0, 5)}`,
      options,
      series: ladder || null,
      ...choices,
    });
    if (reply) navigate(eventPath(reply.event));
  });
  const form = () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "div.pair",
        null,
        field(
          "Name of the event",
          h("input", { name: "title", required: true, maxlength: 60, autocomplete: "off" }),
        ),
        field(
          "Kind",
          h(
            "select",
            { name: "kind" },
            KINDS.map(([words], value) => h("option", { value }, words)),
          ),
        ),
      ),
      hourFields(tomorrow),
      toggle("Repeat every week", choices.weekly, set("weekly"), "The weeks of a pairs event make a ladder."),
      !choices.weekly &&
        series.length > 0 &&
        field(
          "Counts for the ladder of",
          h(
            "select",
            { name: "ladder" },
            h("option", { value: "" }, "None"),
            series.map(({ id, title }) => h("option", { value: id }, title)),
          ),
        ),
      toggle("Start by itself", choices.starts_itself, set("starts_itself"), STARTS_ITSELF),
      h("p.quiet", null, "Next you can change any detail, give handicaps, and add other directors."),
      buttonRow(h("button.button.primary", null, "Put it in the calendar")),
    );
  const notYet = () => [
    h("p", null, "A manager must first set the club's time zone, so that events are at the right hour."),
    myRole() === "manager" && buttonRow(h("a.button.primary", { href: "/club" }, "Set up the club")),
  ];
  openDialog("Schedule an event", () => (clubZone() ? form() : notYet()));
}

/** @param {string} path */
function offerFeed(path) {
  const feed = new Loading(() => publicAddress(path));
  openDialog("Add to my diary", () =>
    feed.draw("Making the link…", ({ address }) => [
      h("p", null, "Your diary will show the club's events, and keep up with any change."),
      buttonRow(h("a.button.primary", { href: address.replace(/^https?/, "webcal") }, "Open in my diary")),
      h("p", null, "If nothing opens, paste this link where your diary subscribes to a calendar."),
      copyField("Link to the calendar", address),
      myRole() &&
        h("p.quiet", null, "The link is your own, and works for as long as this device is signed in."),
    ]),
  );
}
