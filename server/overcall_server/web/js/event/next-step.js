/** One line that tells a player who is not at their table what they are to do now. */

import { SEAT_NAMES } from "../bridge/words.js";
import { isMyTurn } from "../table/narration.js";
import { mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { directorNews } from "./at-table/director-call.js";
import { clock } from "./clock.js";
import { partners, playersOf } from "./words.js";

/** @import {Event} from "./visit.js" */

/** @param {Event} event */
function seating({ view, you }) {
  const table = view.round?.tables.find(({ ns, ew }) => ns === you.pair || ew === you.pair);
  if (!table || !you.seat) return null;
  const opponents = playersOf(view, table.ns === you.pair ? table.ew : table.ns);
  return [`${SEAT_NAMES[you.seat]} at table ${table.number}, against `, partners(opponents)];
}

/** What a table's line would say of the director. @param {Event} event */
export function directorLine(event) {
  const news = !event.directing && directorNews(event);
  return (
    news && h("div.whereabouts.due", { key: "director" }, h("p", { role: "status" }, news.words), news.offer)
  );
}

/** @param {Event} event @param {{quietly: boolean}} how Quietly, nothing is said unless play is due. */
export function nextStep(event, { quietly }) {
  const { view, you, switcher } = event;
  /** @param {string} words @param {string} verb @param {string} type */
  const offer = (words, verb, type) =>
    h(
      "div.whereabouts.due",
      null,
      h("p", { role: "status" }, words),
      event.may(type) && mainButton(verb, () => event.send({ type })),
    );
  if (you.kept)
    return offer("The event has begun, and a bot is keeping your place.", "Take my place", "enter");
  if (you.elsewhere)
    return offer(`Your cards go to another device: ${you.elsewhere}.`, "Use this device", "use_device");
  if (you.late) {
    const from = you.late.board ? `board ${you.late.board}` : "the next board";
    const words = `You are in, as pair ${you.late.pair}. This page takes you to your table for ${from}.`;
    if (!you.table) return h("div.whereabouts", null, h("p", { role: "status" }, words));
  }
  if (!you.pair || !view.round) return null;
  if (view.lesson) return backToLesson(event, quietly);
  const [seat, table] = [seating(event), switcher.table?.view ?? null];
  const due = Boolean(you.table) && !table?.finished;
  if (quietly && !due && !(seat && view.stage === "break")) return null;
  /** @type {import("../ui/dom.js").Child} */
  let words = `You ${view.plan.movement === "swiss" ? "have the bye in" : "sit out"} round ${view.round.number}. Your score is scaled up to make good the boards that you miss.`;
  if (due && table?.legal.commands.includes("come_back")) words = "A bot stands in for you at your table.";
  else if (due) words = isMyTurn(table) ? "It is your turn." : "Your table is playing.";
  else if (you.table) words = "Your table has finished the round. Waiting for the others…";
  else if (!view.round.tables.length)
    words = `Round ${view.round.number} is drawn when the break ends. You will be taken to your table.`;
  else if (seat) words = [`In round ${view.round.number} you are `, seat, ". You will be taken there."];
  return h(
    "div.whereabouts",
    { class: { due } },
    h("p", { role: "status" }, words),
    clock(event),
    you.table && h("a.button", { href: event.path("table"), class: { primary: due } }, "Go to your table"),
  );
}

/** @param {Event} event @param {boolean} quietly */
function backToLesson(event, quietly) {
  const table = event.switcher.table?.view ?? null;
  const due = isMyTurn(table);
  const words = due
    ? "It is your turn."
    : table?.finished
      ? "You have played the last board."
      : "Your table is waiting for you.";
  return (
    (due || !quietly) &&
    h(
      "div.whereabouts",
      { class: { due } },
      h(
        "p",
        { role: "status" },
        event.you.table ? words : "Your table cannot be used. Ask the teacher to move you.",
      ),
      event.you.table &&
        h(
          "a.button",
          { href: event.path("table"), class: { primary: !table?.finished } },
          "Go to your table",
        ),
    )
  );
}
