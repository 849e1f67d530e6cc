/** An event's page. All of its addresses are this one page, so that the event and its table are followed throughout. */

import { sentence } from "../bridge/words.js";
import { membersOnly } from "../club/frame.js";
import { pupilPage } from "../lesson/pupil.js";
import { followShownHands } from "../lesson/shown-hands.js";
import { reviewOf } from "../review/page.js";
import { Keyboard } from "../table/keyboard.js";
import { isMyTurn } from "../table/narration.js";
import { followPlay, room } from "../table/room.js";
import { mainButton } from "../ui/controls.js";
import { deadEnd, framed, wayBack } from "../ui/frame.js";
import { waiting } from "../ui/loading.js";
import { entitle, redraw } from "../ui/screen.js";
import { tick } from "./clock.js";
import { awaitingPages, directorPages } from "./director-pages.js";
import { entryPage } from "./entry.js";
import { unreadAnnouncements } from "./log.js";
import { directorLine, nextStep } from "./next-step.js";
import { overview } from "./overview.js";
import { cardPage, travellerPage } from "./travellers.js";
import { EventVisit } from "./visit.js";
import { eventTitle } from "./words.js";

/** @import {Event} from "./visit.js" */

/** @type {Record<string, (name: string) => string>} */
const WAYS_BACK = {
  table: () => "Back to the table",
  board: (number) => `Back to board ${number}`,
  pair: () => "Back to the score card",
};

/** What an address asks for after the event's id, such as `board` and `3`. @param {string} path */
const partsOf = (path) => path.split("/").slice(3);

/** @param {string} id @returns {import("../ui/screen.js").Page} */
export function eventPage(id) {
  const visit = new EventVisit(id);
  const event = /** @type {Event} */ (visit);
  const keyboard = new Keyboard();
  const ticking = setInterval(() => visit.view && tick(event), 1000);
  const entry = entryPage(event);
  /** @type {(ReturnType<typeof reviewOf> & {id: string}) | null} */
  let review = null;
  let entering = false;
  /** @type {string | null | undefined} */ let stateShown;
  const part = () => partsOf(location.pathname)[0];
  const table = () => (part() === "table" ? event.switcher.table : null);

  function draw() {
    if (visit.refusal)
      return framed("narrow", visit.refusal.code === "members_only" ? membersOnly() : missing(visit.refusal));
    if (!visit.view) return framed("narrow", waiting("Finding the event…"));
    const shown = table();
    if (shown) return room(shown);
    const [call] = event.waitingCalls;
    const turn = isMyTurn(event.switcher.table?.view ?? null) && "Your turn";
    entitle(call ? `Table ${call.table} calls` : turn || eventTitle(event.view.options.title));
    const director = directorPages(event);
    if (event.directing && !director) return framed("narrow", awaitingPages());
    const { lesson, stage } = event.view;
    if (stage === "entry" && !lesson) return framed("event", entry());
    const [kind, name] = partsOf(location.pathname);
    if (kind === "table" && stage !== "entry") return framed("narrow", doorstep(event));
    const urgent = [director?.callBar(event), nextStep(event, { quietly: true }), directorLine(event)];
    const above = [urgent, unreadAnnouncements(event), back(event, kind)];
    if (kind === "visit" && director) return framed("event", above, director.visitPage(event, Number(name)));
    if (lesson && kind !== "review") {
      if (!director) return framed("narrow", pupilPage(event));
      return framed(
        "event",
        kind === "board"
          ? [above, director.lessonBoardPage(event, Number(name))]
          : director.teacherPage(event),
      );
    }
    if (kind === "board") return framed("event", above, travellerPage(event, Number(name)));
    if (kind === "pair") return framed("narrow", above, cardPage(event, Number(name)));
    if (kind !== "review") return framed("event", overview(event));
    if (review?.id !== name) review = { id: name, ...reviewOf(name) };
    return framed("review", above, review?.draw());
  }

  return {
    draw,
    drawn() {
      // The start puts a new page in the place of a long one, at the same address.
      if (entering && visit.view?.stage !== "entry") scrollTo(0, 0);
      // What has become of an entry is said at the top of a form that may be longer than the screen.
      const state = document.querySelector(".state");
      if (entering && state?.textContent !== stateShown) state?.scrollIntoView({ block: "nearest" });
      stateShown = state?.textContent;
      entering = visit.view?.stage === "entry";
      const [kind, name] = partsOf(location.pathname);
      directorPages(event)?.followVisit(event, kind === "visit" ? Number(name) || 0 : null);
      followShownHands(event);
      followPlay(table());
      keyboard.offerFocus(table());
    },
    // A player's page must be awake to give its seed, and to be taken to each round.
    awake: () =>
      table() !== null ||
      Boolean(visit.you?.desk && visit.view?.round && !visit.view.lesson?.homework) ||
      Boolean(visit.entrant && visit.atHand && visit.may("drop_out")) ||
      visit.view?.stage === "dealing",
    press: (key) => (part() === "review" ? review?.press(key) : keyboard.press(key, table())),
    turn() {
      if (part() === "table" && visit.view && !event.switcher.session) event.switcher.moveOn();
      redraw();
    },
    close() {
      clearInterval(ticking);
      keyboard.close();
      directorPages(event)?.followVisit(event, null);
      visit.close();
    },
  };
}

/** A review leads back to wherever it was opened from, and the rest to the table or the standings. @param {Event} event @param {string} kind */
function back(event, kind) {
  /** @type {string} */
  const from = history.state?.from ?? "";
  const [source, name] = from.startsWith(event.path()) ? partsOf(from) : [];
  const open = source === "table" ? event.switcher.table : kind === "review";
  return open && WAYS_BACK[source]
    ? wayBack(from, WAYS_BACK[source](name))
    : wayBack(
        event.path("standings"),
        kind === "visit" ? "All tables" : event.view.lesson ? "The lesson" : "Standings",
      );
}

/** In place of a table that cannot be shown yet, or any more. @param {Event} event */
function doorstep({ switcher, view }) {
  const left = switcher.session?.left;
  if (!left) return waiting(view.stage === "dealing" ? "Shuffling the boards…" : "Going to the table…");
  const words = sentence(left.message ?? "somebody else has your place");
  return deadEnd(
    "You are not at this table",
    words,
    mainButton("Go on", () => switcher.moveOn()),
  );
}

/** @param {import("../net/refusal.js").Refusal} refusal */
const missing = ({ code, message }) =>
  deadEnd(
    "This event cannot be shown",
    ["unknown_event", "bad_message"].includes(code)
      ? "There is no such event. Check that the whole link was copied."
      : sentence(message),
  );
