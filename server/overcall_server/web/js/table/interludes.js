/** The panels that take the middle of the table: before the deal, during a claim or an undo, and after the board. */

import { otherSide, SEATS, sideOf } from "../bridge/notation.js";
import { count, fateOf, listed, resultName, SEAT_NAMES, SIDE_INITIALS } from "../bridge/words.js";
import { button, buttonRow, mainButton } from "../ui/controls.js";
import { diagram } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { waiting } from "../ui/loading.js";
import { reviewPath, scoreSymbol } from "../ui/results.js";
import { cardSymbol, contractSymbol } from "../ui/symbols.js";
import { openInvitation } from "./menu.js";
import { openSeats } from "./seats.js";

/**
 * @import {BoardView, RequestView} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** @param {Table} table */
const emptySeats = ({ view }) => SEATS.filter((seat) => !view.seats[seat]);

/** @param {Table} table */
function fillingButtons(table) {
  const addBots = () =>
    Promise.all(emptySeats(table).map((seat) => table.send({ type: "add_bot", seat, level: "strong" })));
  return [
    mainButton("Invite friends", () => openInvitation(table)),
    table.hosting && button("Fill with bots", addBots),
  ];
}

/** @param {Table} table */
export function waitingPanel(table) {
  const { dealing, seat, legal } = table.view;
  const empty = emptySeats(table).length;
  if (dealing || !empty)
    return h("div.interlude", null, waiting(dealing ? `Shuffling board ${dealing.board}…` : "Shuffling…"));
  const choosing = !seat && legal.seats.length;
  return h(
    "div.interlude",
    null,
    h("h2", null, choosing ? "Choose a seat" : `Waiting for ${count(empty, "more player")}`),
    h("p.quiet", null, "The cards are dealt as soon as all four seats are taken."),
    !choosing && buttonRow(fillingButtons(table)),
  );
}

/** @param {Table} table @param {BoardView} board @param {RequestView} request */
export function requestPanel(table, board, { kind, seat, tricks, waiting: judges }) {
  const mine = table.may("withdraw");
  const who = mine ? "You" : SEAT_NAMES[seat];
  const ending = mine ? "" : "s";
  let [title, detail] = [
    `${who} ask${ending} for an undo`,
    /** @type {import("../ui/dom.js").Child} */ (
      `It takes back ${mine ? "your" : "their"} last call or card.`
    ),
  ];
  if (kind === "claim" && tricks !== null && board.contract && board.declarer) {
    const side = sideOf(board.declarer);
    const left = 13 - board.tricks[side] - board.tricks[otherSide(side)];
    const more = sideOf(seat) === side ? tricks - board.tricks[side] : left - tricks + board.tricks[side];
    title = more
      ? `${who} claim${ending} ${more === left ? "the rest" : `${more} of the last ${left}`}`
      : `${who} concede${ending} the rest`;
    detail = [
      contractSymbol(board.contract),
      ` ${fateOf(board.contract, tricks)} (${count(tricks, "trick")})`,
    ];
  }
  const lying = board.trick?.cards ?? [];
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
    table.may("answer")
      ? buttonRow(
          mainButton("Accept", answer(true)),
          button(kind === "claim" ? "Play on" : "Refuse", answer(false)),
        )
      : h("p.quiet", null, `Waiting for ${listed(judges.map((each) => SEAT_NAMES[each]))}…`),
    mine && buttonRow(button("Withdraw", () => table.move({ type: "withdraw" }))),
  );
}

/** @param {Table} table @param {BoardView} board */
export function outcomePanel(table, board) {
  const { contract, declarer, outcome, hands, vulnerable } = board;
  const { view, bottom } = table;
  if (!outcome) return null;
  const title =
    contract && declarer && outcome.tricks !== null
      ? [contractSymbol(contract), ` by ${SEAT_NAMES[declarer]}, ${fateOf(contract, outcome.tricks)}`]
      : resultName(board, outcome);
  const score = outcome.score_ns !== null && [
    scoreSymbol(outcome, bottom),
    h("small", null, view.seat ? "for us" : `for ${SIDE_INITIALS.ns}`),
  ];
  const others = SEATS.flatMap((seat) => view.seats[seat] ?? []).some(
    ({ bot, id }) => !bot && id !== table.me,
  );
  return h(
    "div.outcome",
    null,
    h("h2", null, title),
    diagram({ hands, vulnerable, bottom }, h("p.points-won", null, score)),
    h("p.quiet", null, whatNext(table)),
    buttonRow(
      emptySeats(table).length ? button("Fill the seats", () => openSeats(table)) : null,
      // With people at the table, the review opens beside it, so that nobody is left waiting for a player who has gone.
      h("a.button", { href: reviewPath(board.id), target: others ? "_blank" : null }, "Review"),
      table.may("come_back") && button("I am back", () => table.send({ type: "come_back" })),
      !view.seat && view.legal.seats.length ? mainButton("Take a seat", () => openSeats(table)) : null,
      table.may("ready") &&
        (view.seat || !others) &&
        mainButton("Next board", () => table.send({ type: "ready" })),
    ),
  );
}

/** @param {Table} table */
function whatNext(table) {
  const { view } = table;
  if (view.finished) return `That was the last of ${count(view.options.boards ?? 0, "board")}.`;
  if (table.may("come_back")) return "A bot stands in for you until you come back.";
  if (emptySeats(table).length) return "The next board needs four players.";
  const slow = SEATS.flatMap((seat) => view.seats[seat] ?? []).filter(({ ready, away }) => !ready && !away);
  if (!table.may("ready") && slow.length) return `Waiting for ${listed(slow.map(({ name }) => name))}…`;
  if (view.prepared) return "Next is a prepared deal, unproven.";
  return view.board?.outcome?.end === "claim" ? "The claim was agreed." : null;
}
