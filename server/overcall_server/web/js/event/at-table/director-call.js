/** A player's side of directing: calling the director, waiting for them, and talking with them. */

import { capitalised, count } from "../../bridge/words.js";
import { Shelf } from "../../storage.js";
import { button, buttonRow, mainButton, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { inCharge } from "../words.js";
import { talkForm, talkLines } from "./talk.js";

/**
 * @import {Warning} from "../../table/notice-line.js"
 * @import {Event} from "../visit.js"
 */

/** @type {Shelf<number>} For each event, the time of the last of a director's lines that the player has read. */
const readUntil = new Shelf("talk read", 20);

/** @param {Event} event */
export const unreadTalk = ({ id, you, me }) =>
  you.talk.filter(
    ({ at, from_director, speaker }) => from_director && speaker.id !== me && at > (readUntil.get(id) ?? 0),
  );

/** Whether the director has been called, or has come. @param {Event} event */
const isEngaged = ({ you }) => Boolean(you.at_table?.call || you.at_table?.director);

/** Somebody who directs alone has nobody to call. @param {Event} event */
const mayCall = (event) => event.may("call_director") && !(event.organising && !event.view.directors.length);

/** @param {Event} event */
function stateWords({ you: { at_table }, view }) {
  const director = `The ${inCharge(view)}`;
  if (at_table?.director) return `${director} is at your table.`;
  if (!at_table?.call) return `${director} is not at your table now.`;
  if (!view.director_present) return `${director} has been called, but is not connected just now.`;
  const { calls_ahead } = at_table;
  return `${director} has been called.${calls_ahead ? ` You are behind ${count(calls_ahead, "table")}.` : ""}`;
}

/** @param {Event} event */
const call = (event) => event.send({ type: "call_director" });

/** @param {Event} event @param {string} label */
const withdrawal = (event, label) =>
  event.may("cancel_call") &&
  !event.you.at_table?.director &&
  button(label, () => event.send({ type: "cancel_call" }), {
    key: "withdraw",
    "aria-label": "Cancel the call",
  });

/** The one button. Once it has been pressed, it shows how the call stands. @param {Event} event @param {"tool" | "button"} look */
export function callButton(event, look) {
  const engaged = isEngaged(event);
  if (!engaged && !mayCall(event)) return null;
  const [director, Director] = [inCharge(event.view), capitalised(inCharge(event.view))];
  const calling =
    look === "tool"
      ? [h("span.wide-only", null, `Call ${director}`), h("span.narrow-only", null, Director)]
      : `Call the ${director}`;
  const waiting = engaged && !event.you.at_table?.director;
  const label = engaged ? (waiting ? "Called" : Director) : calling;
  const props = {
    key: "call",
    "aria-label": engaged
      ? waiting
        ? `${Director} called`
        : `Talk to the ${director}`
      : `Call the ${director}`,
    class: { "director-call": true, gold: engaged },
  };
  return button([icon("bell"), label], () => (engaged ? openTalk(event) : call(event)), props, look);
}

/** What the player must be told of the director now, if anything. @param {Event} event @returns {Warning | null} */
export function directorNews(event) {
  const unread = unreadTalk(event).at(-1);
  /** @param {string} label */
  const talk = (label) => button(label, () => openTalk(event), { key: "talk" });
  if (unread) {
    const words = [
      `${capitalised(inCharge(event.view))}${unread.to ? ", to you alone" : ""}: `,
      h("bdi", null, unread.text),
    ];
    return { words, offer: talk(event.may("tell_director") ? "Reply" : "Read"), urgent: true };
  }
  const director = event.you.at_table?.director;
  if (!isEngaged(event) || director?.id === event.me) return null;
  return {
    words: stateWords(event),
    offer: director ? talk("Talk") : withdrawal(event, "Cancel"),
    urgent: true,
  };
}

/** @param {Event} event */
function openTalk(event) {
  let inPrivate = false;
  let heard = 0;
  const choose = (/** @type {boolean} */ on) => {
    inPrivate = on;
    redraw();
  };
  const director = inCharge(event.view);
  openDialog(`The ${director}`, () => {
    const { at_table, talk } = event.you;
    const last = talk.findLast(({ from_director }) => from_director);
    if (last && last.at > heard) {
      // A private word gets a private answer, and only the player can make the answer public again.
      inPrivate ||= Boolean(last.to && at_table?.may_talk_privately);
      heard = last.at;
      readUntil.put(event.id, heard);
    }
    const speaking = event.may("tell_director");
    return [
      h("p.plan", { role: "status" }, stateWords(event)),
      at_table?.clock_stopped &&
        event.secondsLeft !== null &&
        h("p", null, "Your table loses no time by this."),
      at_table?.director_must_not_know &&
        h("p.note", null, "This director is playing too. Do not name a call, a card or a result."),
      talkLines(event, talk),
      speaking && [
        (at_table?.may_talk_privately || inPrivate) &&
          toggle(`Only the ${director} hears me`, inPrivate, choose),
        talkForm(inPrivate ? `To the ${director} alone` : `To the ${director} and table`, (text) =>
          event.send({ type: "tell_director", text, private: inPrivate }),
        ),
      ],
      buttonRow(
        withdrawal(event, "Cancel the call"),
        !isEngaged(event) && mayCall(event) && mainButton("Call again", () => call(event)),
      ),
    ];
  });
}
