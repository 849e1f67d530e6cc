/** A finished board: all four hands, stepped through call by call and card by card. */

import { reviewPath } from "../addresses.js";
import { handsOf, partsOf } from "../bridge/notation.js";
import { tricksOf, wonBy } from "../bridge/rules.js";
import { SEAT_NAMES, SIDE_INITIALS, signed, VULNERABLE_NAMES } from "../bridge/words.js";
import { assessPublished, outcomeOf, PREPARED } from "../fairness/assessment.js";
import { badge } from "../fairness/badge.js";
import { differenceList, differencesOn, fileNotes } from "../lesson/notes.js";
import { api, getJson } from "../net/http.js";
import { openPlayAgain } from "../practice/play-again.js";
import { auctionGrid } from "../ui/auction.js";
import { button, buttonRow, downloadLink, panel } from "../ui/controls.js";
import { compass, diagram, trickPile } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { framed, wayBack } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { Loading } from "../ui/loading.js";
import { resultTitle } from "../ui/results.js";
import { entitle, openDialog, redraw } from "../ui/screen.js";
import { sharing } from "../ui/sharing.js";
import { doubleDummy, playRecord } from "./analysis.js";
import { caption, whyPanel } from "./moment.js";

/**
 * @import {FinishedBoard, Meaning} from "../protocol.js"
 * @import {Analysis} from "./analysis.js"
 */

/** A card's reason is slow work, so it is not asked for by somebody who is only stepping past. */
const LINGER_MS = 400;

export class Review {
  /** How many calls and cards have been made. */
  step = 0;
  /** @type {Map<number, Loading<{reason: object, changed: boolean}>>} */
  #reasons = new Map();

  /** @param {FinishedBoard} board */
  constructor(board) {
    const { id, calls, cards } = board;
    this.board = board;
    this.steps = calls.length + cards.length;
    this.tricks = this.tricksAfter(cards.length);
    /** @type {Loading<Analysis>} */
    this.analysis = new Loading(() => getJson(api("boards", id, "analysis")));
    /** @type {Loading<{meanings: Meaning[]}>} */
    this.meanings = new Loading(() => getJson(api("boards", id, "meanings")));
    this.differences = board.notes?.attempts.length ? new Loading(() => differencesOn(id)) : null;
    this.assessment = new Loading(async () =>
      board.lock === null ? PREPARED : assessPublished(id, Object.values(board.players), board),
    );
  }

  /** How many cards have been played. */
  get played() {
    return Math.max(0, this.step - this.board.calls.length);
  }

  /** @param {number} played */
  tricksAfter(played) {
    const { contract, declarer, cards } = this.board;
    return contract && declarer ? tricksOf(declarer, partsOf(contract).strain, cards.slice(0, played)) : [];
  }

  /** What a bot makes of the call or the card that has been stepped to. */
  get reason() {
    const { step, played, board } = this;
    const ofCall = () => getJson(api("boards", board.id, "reasons", step - 1));
    const ofCard = async () => {
      await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
      if (this.step === step) return getJson(api("boards", board.id, "reasons", "play", played - 1));
      this.#reasons.delete(step);
      return null;
    };
    const reason = this.#reasons.get(step) ?? new Loading(played ? ofCard : ofCall);
    this.#reasons.set(step, reason);
    return reason;
  }

  /** @param {number} step */
  go(step) {
    this.step = Math.min(Math.max(step, 0), this.steps);
    redraw();
  }
}

/** A board's review, without a frame round it. @param {string} id */
export function reviewOf(id) {
  const review = new Loading(async () => new Review(await getJson(api("boards", id))));
  return {
    draw: () => review.draw("Fetching the board…", layout),
    /** @param {KeyboardEvent} event */
    press(event) {
      const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (steps) review.value?.go(review.value.step + steps);
    },
  };
}

/** @param {string} id @returns {import("../ui/screen.js").Page} */
export function reviewPage(id) {
  entitle("Review");
  const { draw, press } = reviewOf(id);
  const from = history.state?.from;
  const source = from?.startsWith("/table/") ? "the table" : from === "/history" && "My boards";
  const back = source && wayBack(from, `Back to ${source}`);
  return { draw: () => framed("review", back, draw()), press };
}

/** @param {Review} review */
function layout(review) {
  const { board, step } = review;
  const grid = auctionGrid(board, {
    bottom: "S",
    current: step - 1,
    touch(position) {
      review.go(position + 1);
      // On a phone the auction comes after what is said of its calls.
      queueMicrotask(() => document.querySelector(".caption")?.scrollIntoView({ block: "nearest" }));
    },
  });
  return [
    heading(review),
    h(
      "div.study",
      null,
      h(
        "section.replay",
        { "aria-label": "The hands" },
        h("div.baize", null, hands(review)),
        stepper(review),
        h("div.caption", { "aria-live": "polite" }, caption(review)),
      ),
      h(
        "div.notes",
        null,
        lessonPanel(review),
        panel("Auction", grid),
        whyPanel(review),
        board.cards.length ? panel("Play", playRecord(review)) : null,
        panel(
          "With all the cards on view",
          review.analysis.draw("Solving the deal, which takes a few seconds…", (analysis) =>
            doubleDummy(board, analysis),
          ),
        ),
      ),
    ),
  ];
}

/** @param {Review} review */
function lessonPanel({ board, differences }) {
  const { notes, players } = board;
  const pupils = Object.values(players).filter(({ bot }) => !bot);
  /** @param {string} pupil */
  const nameOf = (pupil) => pupils.find(({ id }) => pupils.length > 1 && id === pupil)?.name;
  const isAsBid = String(notes?.calls) === String(board.calls.map(({ call }) => call));
  const parts = [
    ...(notes ? fileNotes({ ...board, notes: isAsBid ? { ...notes, calls: [] } : notes }) : []),
    differences && [
      h("h3", null, "What was done differently"),
      differences.draw("Comparing…", (found) => differenceList(found, nameOf)),
    ],
  ];
  return parts.some(Boolean) && panel("The lesson", parts);
}

/** @param {Review} review */
function heading(review) {
  const { board, assessment } = review;
  const { outcome, id } = board;
  const facts = [
    `Board ${board.number}`,
    `Dealer ${SEAT_NAMES[board.dealer]}`,
    `Vul ${VULNERABLE_NAMES[board.vulnerable]}`,
  ];
  if (outcome.score_ns !== null) facts.push(`${SIDE_INITIALS.ns} ${signed(outcome.score_ns)}`);

  return h(
    "div.heading",
    null,
    h(
      "div",
      null,
      h("h1", null, resultTitle(board, outcome)),
      h(
        "p.quiet.facts",
        null,
        facts.map((fact) => h("span", null, fact)),
      ),
    ),
    buttonRow(
      badge(() => outcomeOf(assessment)),
      button([icon("undo"), "Play it again"], () => openPlayAgain(review)),
      button([icon("link"), "Share"], () => openShare(id)),
    ),
  );
}

/** @param {string} id */
function openShare(id) {
  const link = sharing(reviewPath(id), "Link to this board");
  openDialog("Share this board", () => [
    link(),
    h("p", null, "Or save it for another bridge program:"),
    buttonRow(downloadLink("PBN", api("boards", id, "pbn")), downloadLink("LIN", api("boards", id, "lin"))),
  ]);
}

/** @param {Review} review */
function hands(review) {
  const { board, step, played } = review;
  const tricks = review.tricksAfter(played);
  const gone = board.cards.slice(0, played);
  const won = played > 0 && h("p.won", null, `N–S ${wonBy(tricks, "N")} · E–W ${wonBy(tricks, "E")}`);
  return [
    diagram(
      {
        hands: handsOf(board.deal),
        players: board.players,
        vulnerable: board.vulnerable,
        bottom: "S",
        gone,
        lit: board.calls[step - 1]?.seat,
      },
      played ? trickPile(tricks[tricks.length - 1], "S", "This trick") : compass(),
    ),
    won,
  ];
}

/** @param {Review} review */
function stepper(review) {
  const { step, steps } = review;
  /** @param {import("../ui/icons.js").IconName} name @param {string} label @param {number} to */
  const go = (name, label, to) =>
    button(
      [icon(name), h(name === "back" || name === "forward" ? "span" : "span.unseen", null, label)],
      () => review.go(to),
      {
        key: name,
        class: { primary: name === "forward" },
        "aria-disabled": to < step || to === 0 ? step === 0 : step === steps,
      },
    );
  return h(
    "div.stepper",
    null,
    go("first", "To the start", 0),
    go("back", "Back", step - 1),
    go("forward", "Next", step + 1),
    go("last", "To the end", steps),
  );
}
