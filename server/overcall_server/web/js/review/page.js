/** A finished board: all four hands, stepped through call by call and card by card. */

import { handsOf, partsOf, SEATS } from "../bridge/notation.js";
import { tricksOf, wonBy } from "../bridge/rules.js";
import { fateOf, resultName, SEAT_NAMES, SIDE_INITIALS, signed, VULNERABLE_NAMES } from "../bridge/words.js";
import { assessPublished, PREPARED } from "../fairness/assessment.js";
import { badge } from "../fairness/badge.js";
import { api, getJson, publicAddress } from "../net/http.js";
import { Refusal } from "../net/refusal.js";
import { auctionGrid } from "../ui/auction.js";
import { button, buttonRow, copyField, downloadLink } from "../ui/controls.js";
import { diagram, trickPile } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { Loading } from "../ui/loading.js";
import { entitle, openDialog, redraw } from "../ui/screen.js";
import { ONLY_HERE } from "../ui/settings.js";
import { contractSymbol } from "../ui/symbols.js";
import { doubleDummy, playRecord } from "./analysis.js";
import { caption, whyPanel } from "./moment.js";

/**
 * @import {Analysis, FinishedBoard, Meaning} from "../protocol.js"
 * @import {Assessment} from "../fairness/assessment.js"
 */

export class Review {
  /** How many calls and cards have been made. */
  step = 0;
  /** @type {Map<number, Loading<object>>} */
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
    this.assessment = new Loading(() => assessed(board));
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

  /** @param {number} position */
  reasonFor(position) {
    const known = this.#reasons.get(position);
    const reason =
      known ??
      new Loading(async () => (await getJson(api("boards", this.board.id, "reasons", position))).reason);
    this.#reasons.set(position, reason);
    return reason;
  }

  /** @param {number} step */
  go(step) {
    this.step = Math.min(Math.max(step, 0), this.steps);
    redraw();
  }
}

/** @param {FinishedBoard} board @returns {Promise<Assessment>} */
async function assessed(board) {
  if (board.lock === null) return PREPARED;
  try {
    return await assessPublished(board.id, Object.values(board.players), board);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      state: "doubt",
      label: "Not checked",
      headline: `The deal could not be checked: ${error.message}.`,
    };
  }
}

/** @param {string} id @returns {import("../ui/screen.js").Page} */
export function reviewPage(id) {
  entitle("Review");
  const review = new Loading(async () => new Review(await getJson(api("boards", id))));
  return {
    draw: () => framed("review", review.draw("Fetching the board…", layout)),
    press(event) {
      const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (steps) review.value?.go(review.value.step + steps);
    },
  };
}

/** @param {Review} review */
function layout(review) {
  const { board, step } = review;
  const grid = auctionGrid(board, {
    bottom: "S",
    current: step - 1,
    touch: (position) => review.go(position + 1),
  });
  const from = history.state?.from;
  return [
    from?.startsWith("/table/") && h("a.way-back", { href: from }, icon("back"), "Back to the table"),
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
        h("section.panel", { key: "auction" }, h("h2", null, "Auction"), grid),
        whyPanel(review),
        board.cards.length
          ? h("section.panel", { key: "play" }, h("h2", null, "Play"), playRecord(review))
          : null,
        h(
          "section.panel",
          { key: "best" },
          h("h2", null, "With all the cards on view"),
          review.analysis.draw("Solving the deal, which takes a few seconds…", (analysis) =>
            doubleDummy(board, analysis),
          ),
        ),
      ),
    ),
  ];
}

/** @param {Review} review */
function heading({ board, assessment }) {
  const { contract, declarer, outcome, id } = board;
  const title =
    contract && declarer && outcome.tricks !== null
      ? [contractSymbol(contract), ` by ${SEAT_NAMES[declarer]}, ${fateOf(contract, outcome.tricks)}`]
      : resultName(board, outcome);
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
      h("h1", null, title),
      h(
        "p.quiet.facts",
        null,
        facts.map((fact) => h("span", null, fact)),
      ),
    ),
    buttonRow(
      badge(
        () =>
          assessment.value ?? {
            state: "pending",
            label: "Checking…",
            headline: "The deal is being checked.",
          },
      ),
      button([icon("link"), "Share"], () => openShare(id)),
    ),
  );
}

/** @param {string} id */
function openShare(id) {
  const link = new Loading(() => publicAddress(location.pathname));
  openDialog("Share this board", () => [
    link.draw("Making the link…", ({ address, local }) => [
      copyField("Link to this board", address),
      local && h("p.note", null, ONLY_HERE),
    ]),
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
  const compass = h(
    "div.compass",
    { "aria-hidden": true },
    SEATS.map((seat) => h("span", null, seat)),
  );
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
      played ? trickPile(tricks[tricks.length - 1], "S", "This trick") : compass,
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
