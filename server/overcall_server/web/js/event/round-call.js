/** Calls a player or a director back to an event from any other page, since it goes on whether or not they are there. */

import { eventPath } from "../addresses.js";
import { connection } from "../net/connection.js";
import { preferences } from "../preferences.js";
import { recall, remember } from "../storage.js";
import { chime } from "../table/chime.js";
import { h } from "../ui/dom.js";
import { redraw, showAbovePages } from "../ui/screen.js";
import { eventTitle } from "./words.js";

/** @import {EventSummary} from "../protocol.js" */

const ASK_MS = 4000;

/** @type {EventSummary[]} Those of the player's events that have started, as last heard. */
let started = [];

/** @returns {string[]} The ids of the unfinished events that this browser's player means to play in, or directs. */
const entered = () => recall("entered events") ?? [];

/** @param {EventSummary} event */
const isCalling = ({ calls }) => calls > 0;

/** @param {string} id */
const isElsewhere = (id) => !location.pathname.startsWith(eventPath(id));

/** Notes whether the visitor is to be called to this event. @param {string} id @param {"plays" | "directs" | null} part */
export function noteEntry(id, part) {
  for (const [key, listed] of Object.entries({
    "entered events": part !== null,
    "only directing": part === "directs",
  })) {
    /** @type {string[]} */
    const ids = recall(key) ?? [];
    if (listed !== ids.includes(id)) remember(key, listed ? [id, ...ids] : ids.filter((each) => each !== id));
  }
}

// A connection follows only one event, and the page on show may be another's. So this one is asked after.
async function ask() {
  if (document.hidden || connection.state === "lost" || connection.paused || !entered().some(isElsewhere))
    return;
  const events = (await connection.request({ type: "list_events" }).catch(() => null))?.events;
  if (!events) return;
  const unfinished = events.filter(({ stage }) => stage !== "finished" && stage !== "cancelled");
  for (const id of entered().filter(isElsewhere))
    if (!unfinished.some((event) => event.id === id)) noteEntry(id, null);
  const [before, called] = [started[0]?.stage, started.some(isCalling)];
  started = unfinished.filter(
    ({ id, stage }) => stage !== "entry" && entered().includes(id) && isElsewhere(id),
  );
  if (!called && started.some(isCalling)) chime();
  if (preferences.chime && before === "break" && started[0]?.stage === "round") chime();
  redraw();
}

function call() {
  if (!started.length) return null;
  const { id, title, stage, round, calls, lesson } = started.find(isCalling) ?? started[0];
  const news = calls
    ? `${calls > 1 ? `${calls} tables call` : "A table calls"} the ${lesson ? "teacher" : "director"}.`
    : lesson
      ? "The class is under way."
      : stage === "round"
        ? `Round ${round} has begun.`
        : stage === "break"
          ? `Round ${round} begins soon.`
          : "Play is about to start.";
  return h(
    "aside.round-call",
    { "aria-label": "Your event" },
    h("p", { role: "alert" }, h("bdi", null, eventTitle(title)), `: ${news}`),
    h(
      "a.button.primary",
      { href: eventPath(id) },
      stage === "round" && !calls && !recall("only directing")?.includes(id)
        ? "Go to your table"
        : "Go to the event",
    ),
  );
}

/** To be called at each new address. */
export function callToRounds() {
  started = started.filter(({ id }) => entered().includes(id) && isElsewhere(id));
  ask();
}

showAbovePages(call);
setInterval(ask, ASK_MS);
