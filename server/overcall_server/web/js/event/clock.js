/** The clock of a round or a break, and the rule for boards that it cuts short. */

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { redraw, toast } from "../ui/screen.js";

/** @import {Event} from "./visit.js" */

const [WARNING_SECONDS, JUMP_SECONDS] = [120, 10];

export const UNFINISHED_RULE =
  "When time is up, bots finish any board that is on a table. A board that a table has not begun scores an average for both sides.";

/** @type {WeakMap<Event, number | null>} What each clock showed at its last tick. */
const shown = new WeakMap();

/** Redraws a clock that has moved, and warns a player once as time runs short. @param {Event} event */
export function tick(event) {
  const [before, left] = [shown.get(event), event.ownSecondsLeft];
  shown.set(event, left);
  // A director is shown how long each table has waited.
  if (event.directing && (event.view.stage === "round" || event.you.desk?.calls.length)) redraw();
  if (left === null || left === before) return;
  const playing = event.you.table && !event.switcher.table?.view.finished;
  // A clock that has been stopped or set afresh has jumped, and not run down.
  const passed =
    before && before > WARNING_SECONDS && left <= WARNING_SECONDS && before - left < JUMP_SECONDS;
  if (playing && passed && !event.you.at_table?.clock_stopped)
    toast("Two minutes are left. After that, bots finish the board.");
  redraw();
}

/** Such as `7:05` or `1:30:00`. @param {number} seconds */
export function digits(seconds) {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const parts = hours ? [hours, minutes, whole % 60] : [minutes, whole % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * The player's own table's, which may have more time than the round. Nothing, in a round without a clock that is
 * neither paused nor ended.
 * @param {Event} event
 */
export function clock(event, { ofRound = false } = {}) {
  const { view, you } = event;
  const secondsLeft = ofRound ? event.secondsLeft : event.ownSecondsLeft;
  const stopped = !ofRound && view.stage === "round" && you.at_table?.clock_stopped;
  const time = secondsLeft !== null && digits(secondsLeft);
  if (time && stopped && !view.paused)
    return h(
      "span.clock",
      { role: "timer" },
      icon("pause"),
      h("span.wide-only", null, "Clock stopped"),
      h("span.narrow-only", null, "Stopped"),
    );
  const words =
    view.round?.time_up && !secondsLeft
      ? "Time is up"
      : view.paused
        ? ["Paused", time && ` at ${time}`]
        : time;
  const urgent =
    view.paused || (view.stage === "round" && secondsLeft !== null && secondsLeft <= WARNING_SECONDS);
  return (
    words &&
    h("span.clock", { role: "timer", class: { urgent } }, icon(view.paused ? "pause" : "clock"), words)
  );
}
