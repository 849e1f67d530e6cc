/** The one line over the cloth, in which a table says all that is not the game. Touching it shows the whole of that. */

import { buttonRow, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeDialog, openDialog, takeNotices } from "../ui/screen.js";

/**
 * @import {Child} from "../ui/dom.js"
 * @typedef {object} Warning
 * @property {Child} words
 * @property {Child} [offer] A button, which stays in the line whatever else that says.
 * @property {boolean} [urgent] It stays in sight even where the table scrolls.
 * @typedef {object} Round What an event adds to the line.
 * @property {Child} facts For when there is nothing else to say.
 * @property {string[]} unread Announcements.
 * @property {Child} clock
 * @property {boolean} halted
 * @property {(notices: Child) => void} open
 */

/** @param {(Warning | null | undefined)[]} warnings The gravest first. @param {Round} [round] */
export function noticeLine(warnings, round) {
  const { outage, message, banner } = takeNotices();
  const standing = warnings.flatMap((each) => each ?? []);
  // An announcement is also a passing message, for pages that have no such line.
  const unread = round?.unread ?? [];
  const passing = message && !unread.some((text) => message.endsWith(`: ${text}`)) && message;
  const said = [
    ...(outage ? [{ kind: "outage", words: outage }] : []),
    ...(passing ? [{ kind: "toast", words: passing }] : []),
    ...standing.map(({ words }) => ({ kind: "kibitz", words })),
  ];
  const [first, ...more] = [
    ...said,
    ...unread.map((text) => ({ kind: "unread-news", words: h("bdi", null, text) })),
  ];
  const open = () => {
    // A dialog says for itself that the connection is lost.
    const whole = said.map(({ kind, words }) => kind !== "outage" && h("p.note", null, words));
    if (round) round.open(whole);
    else openDialog("At this table", () => [whole, buttonRow(mainButton("Back to the game", closeDialog))]);
  };
  return h(
    "div.notice-line",
    {
      class: { news: outage || passing || unread.length || banner || standing.some(({ urgent }) => urgent) },
    },
    (first || round) &&
      h(
        "button.notice",
        {
          onclick: open,
          class: { "round-strip": round, [first?.kind ?? "halted"]: first || round?.halted },
          "aria-haspopup": "dialog",
        },
        first?.kind === "outage" && h("span.spinner"),
        first?.kind === "unread-news" && icon("announce"),
        first ? h("span.notice-words", null, first.words) : h("span.notice-words.facts", null, round?.facts),
        more.length > 0 && h("span.unbroken", null, `+${more.length} more`),
        round?.clock && !first && h("small.rule", null, "At time, bots finish the board"),
        round?.clock,
        icon("forward"),
      ),
    banner,
    standing.map(({ offer }) => offer),
    // A screen reader is not told when a button's words change.
    h(
      "p.unseen",
      { role: "status" },
      standing.map(({ words }) => words),
    ),
    [outage, message].map((words) => words && h("p.unseen", { role: "alert", key: words }, words)),
  );
}
