/** Giving up a place in an event that has begun, or asking for one. */

import { button, buttonRow, confirmFirst, field, mainButton, panel, select } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { adoptName, nameField } from "../ui/settings.js";
import { callButton } from "./at-table/director-call.js";
import { turnedAway } from "./entry.js";
import { benchOf } from "./words.js";

/** @import {Event} from "./visit.js" */

/** @param {Event} event */
export function placePanel(event) {
  const { you, entrant, organising } = event;
  const dropOut = () => event.send({ type: "drop_out" });
  if (you.pair) {
    const ask = () =>
      confirmFirst(
        "Leave the event?",
        "A bot takes your place. Only the organiser can put you back.",
        "Leave",
        dropOut,
      );
    return buttonRow(callButton(event, "button"), event.may("drop_out") && button("Leave the event", ask));
  }
  if (!event.may("enter") || you.kept || you.late) return null;
  if (entrant && !entrant.replaced) return waitingPanel(event, entrant, dropOut);
  const onsubmit = submitted(async ({ name }) => (await adoptName(name)) && event.send({ type: "enter" }));
  return panel(
    "Coming in late",
    h(
      "form.stack",
      { onsubmit },
      turnedAway(event),
      entrant
        ? h(
            "p",
            { role: "status" },
            "You have no place now, since it was given to a substitute. You can offer to play again.",
          )
        : !organising && [
            h("p", null, "The event has begun, but you may still get in, with a partner or as a substitute."),
            nameField({ required: true }),
          ],
      buttonRow(h("button.button", null, "Offer to play")),
    ),
  );
}

/** @param {Event} event @param {import("../protocol.js").Entrant} entrant @param {() => unknown} dropOut */
function waitingPanel(event, { partner }, dropOut) {
  const others = benchOf(event.view).filter(({ id }) => id !== event.me);
  const chosen = others.find(({ id }) => id === partner);
  /** @type {[string | null, string][]} */
  const choices = others.map(({ id, name, partner }) => [
    id,
    name + (partner === event.me ? " (asked)" : ""),
  ]);
  const free = event.may("play_late");
  return panel(
    "Coming in late",
    h(
      "p",
      { role: "status" },
      free
        ? "There is room for you. If your partner is coming, choose them first."
        : "You are on the director's list. When you are put in, this page takes you to your table.",
    ),
    field(
      "Your partner",
      select(chosen?.id ?? null, [[null, "Nobody yet"], ...choices], (partner) =>
        event.send({ type: "enter", partner }),
      ),
    ),
    buttonRow(
      free &&
        mainButton(h("span", null, "Play with ", h("bdi", null, chosen?.name ?? "a bot")), () =>
          event.send({ type: "play_late" }),
        ),
      button("Take me off the list", dropOut, { key: "off" }),
    ),
  );
}
