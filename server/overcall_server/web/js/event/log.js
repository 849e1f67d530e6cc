/** The log, in which everybody reads what the director has done and said. */

import { api } from "../net/http.js";
import { button, buttonRow, downloadLink, panel } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { withSuits } from "../ui/symbols.js";

/** @import {Event} from "./visit.js" */

/** A view has no more of the log than this. */
const LINES_SENT = 100;

/** Newest first. @param {Event} event */
export const logLines = ({ view }) =>
  h(
    "ol.log",
    { tabindex: 0, "aria-label": "The director's log" },
    view.log
      .map(({ at, type, text, record }) =>
        h(
          "li",
          { class: { announced: type === "announce" } },
          h("small.quiet", null, new Date(at * 1000).toLocaleTimeString(undefined, { timeStyle: "short" })),
          h(
            "span",
            null,
            h("bdi", null, withSuits(text)),
            " ",
            record && h("span.tag.pending", null, "Signed"),
          ),
        ),
      )
      .reverse(),
  );

/** @param {Event} event */
export function announcing(event) {
  const onsubmit = submitted(
    async ({ text }, form) => text && (await event.send({ type: "announce", text })) && form.reset(),
  );
  const input = {
    name: "text",
    maxlength: 500,
    autocomplete: "off",
    placeholder: "Tell everybody",
    "aria-label": "Announcement",
  };
  return (
    event.may("announce") &&
    h("form.inline-form", { onsubmit }, h("input", input), h("button.button", null, "Announce"))
  );
}

/** @param {Event} event @param {{speaking: boolean}} how Whether an organiser makes announcements from here. */
export function logPanel(event, { speaking }) {
  const [form, lines] = [speaking && announcing(event), event.view.log.length > 0 && logLines(event)];
  const whole =
    event.view.log.length >= LINES_SENT &&
    buttonRow(downloadLink("The whole log", api("events", event.id, "log")));
  return (form || lines) && panel(event.view.stage === "entry" ? "Announcements" : "Log", form, lines, whole);
}

/** @param {import("../protocol.js").LogLine[]} lines @param {import("../ui/dom.js").Child} [beside] */
export const announcements = (lines, beside) =>
  h(
    "div.announcement.note",
    null,
    icon("announce"),
    h(
      "div",
      null,
      lines.map(({ text }) => h("p", null, h("bdi", null, withSuits(text)))),
    ),
    beside,
  );

/** For the top of a page, since the log is far down on a phone. They stay until they are read. @param {Event} event */
export const unreadAnnouncements = (event) =>
  event.unread.length > 0 &&
  announcements(
    event.unread,
    button("I have read it", () => event.markRead()),
  );
