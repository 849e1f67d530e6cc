/** The tables that want the director, oldest first, on whichever of the event's pages the director is. */

import { listed } from "../bridge/words.js";
import { digits } from "../event/clock.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { navigate } from "../ui/history.js";
import { icon } from "../ui/icons.js";

/**
 * @import {CallLine} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

/** How long it is since then. @param {Event} event @param {number} since */
export const elapsed = (event, since) => digits(Math.max(Math.floor(event.now - since), 0));

/** Such as "Pat called". @param {Event} event @param {CallLine} call */
export const cause = (event, { claim, caller }) =>
  claim
    ? "A claim is disputed"
    : caller
      ? [h("bdi", null, event.nameOf(caller)), " called"]
      : "The table called";

/** @param {Event} event @param {CallLine} call */
const callRow = (event, call) => [
  icon("bell"),
  h(
    "p",
    null,
    h("strong", null, `Table ${call.table}`),
    " ",
    h("span", null, cause(event, call), h("span.unbroken", null, ` · ${elapsed(event, call.since)}`)),
  ),
  h("a.button.primary", { href: event.path("visit", call.table) }, `Go to table ${call.table}`),
];

/** The oldest call stays at the top of the screen, and the others follow it. @param {Event} event */
export function callBar(event) {
  const [oldest, ...others] = event.waitingCalls;
  const left = event.visit?.table;
  const forgotten =
    left &&
    !location.pathname.startsWith(event.path("visit")) &&
    !event.waitingCalls.some(({ table }) => table === left);
  return [
    oldest && h("section.call-row.oldest", { "aria-label": "The oldest call" }, callRow(event, oldest)),
    others.length > 0 &&
      h(
        "ul.stack",
        { "aria-label": "Later calls" },
        others.map((call) => h("li.call-row", { key: call.table }, callRow(event, call))),
      ),
    forgotten &&
      h(
        "div.whereabouts",
        { key: "forgotten" },
        h("p", null, `Table ${left} is told that you are there.`),
        button("Come away", () => event.send({ type: "leave_table" })),
      ),
  ];
}

/** The same for the line above a table's cloth. @param {Event} event */
export function callNews(event) {
  const tables = event.waitingCalls.map(({ table }) => table);
  if (!tables.length) return null;
  const go = () => navigate(event.path("visit", tables[0]));
  return {
    words:
      tables.length > 1 ? `Tables ${listed(tables.map(String))} call you.` : `Table ${tables[0]} calls you.`,
    offer: button("Go", go, { key: "go", "aria-label": `Go to table ${tables[0]}` }),
    urgent: true,
  };
}
