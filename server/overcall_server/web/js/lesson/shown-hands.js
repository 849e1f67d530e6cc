/** The hands that a teacher shows to the class. They open by themselves on a pupil's screen, and close again. */

import { SEATS } from "../bridge/notation.js";
import { buttonRow, mainButton } from "../ui/controls.js";
import { compass, corner, placeOf } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/screen.js";

/**
 * @import {ShownHands} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

/** @param {Pick<ShownHands, "hands" | "vulnerable">} shown */
export function someHands(shown) {
  const seats = SEATS.filter((seat) => shown.hands[seat]);
  return h(
    "div.baize.shown-hands",
    null,
    seats.length === 1
      ? corner(seats[0], shown)
      : h(
          "div.diagram",
          null,
          seats.map((seat) => corner(seat, shown, placeOf(seat, "S"))),
          h("div.middle", null, compass()),
        ),
  );
}

/** @param {Event} event */
export function openShownHands(event) {
  openDialog(`The teacher shows board ${event.view.lesson?.shown?.board}`, () => {
    const shown = event.view.lesson?.shown;
    return h(
      "div.from-teacher.stack",
      null,
      shown && someHands(shown),
      buttonRow(mainButton("Back to my cards", closeDialog)),
    );
  });
}

/** @type {WeakMap<Event, string>} */
const lastShown = new WeakMap();

/** To be called whenever the page has been drawn. @param {Event} event */
export function followShownHands(event) {
  const shown = event.view?.lesson?.shown;
  const now = shown && !event.organising ? JSON.stringify(shown) : "";
  if (now === (lastShown.get(event) ?? "")) return;
  lastShown.set(event, now);
  if (now) openShownHands(event);
  else if (document.querySelector("dialog .from-teacher")) closeDialog();
}
