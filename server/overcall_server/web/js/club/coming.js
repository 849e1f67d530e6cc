/** The events that are to come, as the lobby and the calendar show them. */

import { eventPath } from "../addresses.js";
import { count } from "../bridge/words.js";
import { noteEntry } from "../event/round-call.js";
import { eventTitle } from "../event/words.js";
import { connection } from "../net/connection.js";
import { buttonRow, listing } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Loading } from "../ui/loading.js";
import { clubName, hourOf, isNear, myRole } from "./words.js";

/** @import {Calendar, CalendarLine} from "../protocol.js" */

const IN_THE_LOBBY = 3;

/** Fetches the calendar. A member who has entered tonight's event on any device is called to it on this one. @returns {Promise<Calendar>} */
export async function fetchCalendar() {
  const { calendar } = await connection.request({ type: "get_calendar" });
  for (const { event, entered } of calendar.events) {
    if (entered && event.stage === "entry" && isNear(event.schedule?.starts_at ?? 0))
      noteEntry(event.id, "plays");
  }
  return calendar;
}

/** @param {CalendarLine} line */
export function comingCard({ event, entered, directing }) {
  const { id, title, stage, schedule, entrants } = event;
  const startsAt = schedule?.starts_at ?? 0;
  const isDue = (entered || directing) && (stage !== "entry" || isNear(startsAt));
  const mayEnter = stage === "entry" && (myRole() || connection.welcome?.club?.guests === "play");
  const verb = isDue ? "Go in" : mayEnter && !entered && !directing ? "Enter" : "Open";
  const state = stage === "entry" ? `${count(entrants, "player")} entered` : "Under way";
  const parts = [entered && "You have entered", directing && "You direct"];
  return listing(
    {
      id,
      title: eventTitle(title),
      notes: [hourOf(startsAt), state],
      link: h(
        "a.button",
        {
          href: eventPath(id),
          class: { primary: isDue },
          "aria-label": `${verb}: ${eventTitle(title)}, ${hourOf(startsAt)}`,
        },
        verb,
      ),
    },
    parts.some(Boolean) &&
      h(
        "p.parts",
        null,
        parts.map((part) => part && h("span.tag.pass", null, part)),
      ),
  );
}

/** The club's part of the lobby. */
export class ClubCorner {
  /** @type {Loading<Calendar | null>} */
  calendar = new Loading(async () =>
    myRole() || connection.welcome?.club?.guests !== "none" ? fetchCalendar() : null,
  );

  draw() {
    const events = this.calendar.value?.events;
    const member = myRole() && connection.welcome?.player.name;
    return h(
      "section.stack",
      { key: "club", "aria-label": "The club" },
      h(
        "div.heading",
        null,
        h(
          "div",
          null,
          h("h2", null, h("bdi", null, clubName())),
          h(
            "p.quiet",
            null,
            member
              ? ["You are signed in as ", h("bdi", null, member), "."]
              : "Members sign in with their link or code.",
          ),
        ),
        buttonRow(
          events && [
            h("a.button", { href: "/calendar" }, "Calendar"),
            h("a.button", { href: "/results" }, "Results"),
          ],
          member
            ? h("a.button", { href: "/me" }, "My page")
            : h("a.button.primary", { href: "/signin" }, "Sign in"),
          myRole() === "manager" && h("a.button", { href: "/members" }, "Members"),
        ),
      ),
      myRole() === "manager" && !connection.welcome?.club?.time_zone
        ? h(
            "div.note",
            null,
            h("p", null, "The club has yet to be given its name and its time zone."),
            h("a.button.primary", { href: "/club" }, "Set up the club"),
          )
        : events &&
            (events.length
              ? h("ul.tables", null, events.slice(0, IN_THE_LOBBY).map(comingCard))
              : h("p.quiet", null, "Nothing is in the calendar yet.")),
    );
  }
}
