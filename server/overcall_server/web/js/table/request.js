/** The panel that takes the middle of the table during a claim, a dispute over one, or an undo. */

import { otherSide, partnerOf, sideOf } from "../bridge/notation.js";
import { count, fateOf, listed, SEAT_NAMES } from "../bridge/words.js";
import { button, buttonRow, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { callSymbol, cardSymbol, contractSymbol } from "../ui/symbols.js";

/**
 * @import {BoardView, DisputeView, RequestView} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** Everything that an undo would take back. @param {BoardView} board @param {Pick<RequestView, "calls_kept" | "cards_kept">} kept */
export function takenBack({ calls, cards }, { calls_kept, cards_kept }) {
  const [lostCalls, lostCards] = [
    calls.slice(calls_kept ?? calls.length),
    cards.slice(cards_kept ?? cards.length),
  ];
  const amounts = [
    lostCalls.length && count(lostCalls.length, "call"),
    lostCards.length && count(lostCards.length, "card"),
  ];
  const symbols = [...lostCalls.map(({ call }) => callSymbol(call)), ...lostCards.map(cardSymbol)];
  return [
    `It takes back ${amounts.filter(Boolean).join(" and ")}: `,
    h(
      "strong",
      null,
      symbols.map((symbol, index) => [index > 0 && ", ", symbol]),
    ),
  ];
}

/** Such as "4♠ made (10 tricks)". @param {BoardView} board @param {number} tricks Declarer's total. */
export const claimWords = ({ contract }, tricks) =>
  contract && [contractSymbol(contract), ` ${fateOf(contract, tricks)} (${count(tricks, "trick")})`];

/** A refused claim stops play until the director rules, or all four agree (Law 68D). @param {Table} table @param {BoardView} board @param {DisputeView} dispute */
export function disputePanel(table, board, { seat, tricks, waiting }) {
  const title = "The claim is disputed";
  const others = listed(waiting.map((each) => SEAT_NAMES[each]));
  return h(
    "div.request.interlude",
    { key: "dispute", role: "group", "aria-label": title, tabindex: -1 },
    h("h2", null, title),
    h(
      "p",
      null,
      `${seat === table.view.seat ? "You" : SEAT_NAMES[seat]} claimed: `,
      claimWords(board, tricks),
    ),
    table.may("play_on")
      ? [
          h("p.quiet", null, "Wait for the director, or play on if all four agree."),
          buttonRow(button("Agree to play on", () => table.send({ type: "play_on" }))),
        ]
      : h("p.quiet", null, `Waiting for the director, or for ${others} to agree to play on…`),
  );
}

/** @param {Table} table @param {BoardView} board @param {RequestView} request */
export function requestPanel(table, board, request) {
  const { kind, seat, tricks, waiting: judges } = request;
  const mine = table.may("withdraw");
  const who = mine ? "You" : SEAT_NAMES[seat];
  const ending = mine ? "" : "s";
  let title = `${who} ask${ending} for an undo`;
  /** @type {import("../ui/dom.js").Child} */
  let detail = kind === "undo" && takenBack(board, request);
  if (kind === "claim" && tricks !== null && board.contract && board.declarer) {
    const side = sideOf(board.declarer);
    const left = 13 - board.tricks[side] - board.tricks[otherSide(side)];
    const more = sideOf(seat) === side ? tricks - board.tricks[side] : left - tricks + board.tricks[side];
    title = more
      ? `${who} claim${ending} ${more === left ? "the rest" : `${more} of the last ${left}`}`
      : `${who} concede${ending} the rest`;
    detail = claimWords(board, tricks);
  }
  const lying = (kind === "claim" && board.trick?.cards) || [];
  const callsDirector = table.view.sitting?.attended && seat !== partnerOf(table.bottom);
  const locked = { disabled: Boolean(table.choice.sent) };
  /** @param {boolean} accept */
  const answer = (accept) => () => table.move({ type: "answer", accept });
  return h(
    "div.request.interlude",
    { role: "group", "aria-label": title, tabindex: -1 },
    h("h2", null, title),
    h("p", null, detail),
    lying.length
      ? h(
          "p",
          null,
          "On the table:",
          lying.map((card) => [" ", cardSymbol(card)]),
        )
      : null,
    table.may("answer") &&
      seat === partnerOf(table.bottom) &&
      h("p.quiet", null, "If you object, your partner has conceded nothing."),
    table.may("answer")
      ? buttonRow(
          mainButton("Accept", answer(true), locked),
          button(kind === "claim" && !callsDirector ? "Play on" : "Refuse", answer(false), locked),
        )
      : h("p.quiet", null, `Waiting for ${listed(judges.map((each) => SEAT_NAMES[each]))}…`),
    mine && buttonRow(button("Withdraw", () => table.move({ type: "withdraw" }), locked)),
  );
}
