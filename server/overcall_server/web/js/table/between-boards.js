/** The panels that take the middle of a casual table, before the deal and after the board. An event's borrow from them. */

import { reviewPath } from "../addresses.js";
import { SEATS } from "../bridge/notation.js";
import { count, listed, SIDE_INITIALS } from "../bridge/words.js";
import { api, getJson } from "../net/http.js";
import { button, buttonRow, mainButton } from "../ui/controls.js";
import { diagram } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { Loading, waiting } from "../ui/loading.js";
import { resultSymbol, resultTitle, scoreSymbol } from "../ui/results.js";
import { openInvitation } from "./menu.js";
import { whereToConnect } from "./programs.js";
import { openSeats } from "./seats.js";

/**
 * @import {BoardView, FinishedBoard, Outcome, Seat} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** @param {Table} table */
const emptySeats = ({ view }) => SEATS.filter((seat) => !view.seats[seat]);

/** @param {Table} table */
const freeSeats = (table) => emptySeats(table).filter((seat) => !table.view.programs[seat]);

/** @param {Table} table */
function fillingButtons(table) {
  const addBots = () =>
    Promise.all(freeSeats(table).map((seat) => table.send({ type: "add_bot", seat, level: "strong" })));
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
  if (!freeSeats(table).length) {
    const title = h("h2", null, `Waiting for ${count(empty, "program")}`);
    return h("div.interlude", null, title, h("p.quiet", null, whereToConnect(table, emptySeats(table)[0])));
  }
  const choosing = !seat && legal.seats.length;
  return h(
    "div.interlude",
    null,
    h("h2", null, choosing ? "Choose a seat" : `Waiting for ${count(empty, "more player")}`),
    h("p.quiet", null, "The cards are dealt as soon as all four seats are taken."),
    !choosing && buttonRow(fillingButtons(table)),
  );
}

/** @param {Table} table @param {Outcome} outcome */
export const pointsWon = ({ view, bottom }, outcome) =>
  h(
    "p.points-won",
    null,
    outcome.score_ns !== null && [
      scoreSymbol(outcome, bottom),
      h("small", null, view.seat ? "for us" : `for ${SIDE_INITIALS.ns}`),
    ],
  );

/** Why the next board is not dealt yet, if a player is the reason. @param {Table} table */
export function holdUp(table) {
  if (table.may("come_back")) return "A bot stands in for you until you come back.";
  const here = SEATS.flatMap((seat) => table.view.seats[seat] ?? []).filter(({ bot, away }) => !bot && !away);
  /** @param {boolean} isReady */
  const names = (isReady) => here.filter(({ ready }) => ready === isReady).map(({ name }) => name);
  const [quick, slow] = [names(true), names(false)];
  if (!table.may("ready")) return slow.length ? `Waiting for ${listed(slow)}…` : null;
  const isLast = table.view.seat && quick.length > 0 && slow.length === 1;
  return isLast ? `${listed(quick)} ${quick.length > 1 ? "are" : "is"} ready for the next board.` : null;
}

/** @param {Table} table @param {BoardView} board */
export function outcomePanel(table, board) {
  const { outcome, hands, vulnerable } = board;
  const { view, bottom } = table;
  if (!outcome) return null;
  const others = SEATS.flatMap((seat) => view.seats[seat] ?? []).some(
    ({ bot, id }) => !bot && id !== table.me,
  );
  const isReplay =
    board.repeats && table.may("deal_again") && !(others || view.prepared || view.options.bidding_only);
  return h(
    "div.outcome",
    null,
    h("h2", null, resultTitle(board, outcome)),
    diagram({ hands, vulnerable, bottom }, pointsWon(table, outcome)),
    h("p.quiet", null, isReplay ? firstTime(board.repeats ?? "", bottom) : whatNext(table)),
    buttonRow(
      emptySeats(table).length ? button("Fill the seats", () => openSeats(table)) : null,
      // With people at the table, the review opens beside it, so that nobody is left waiting for a player who has gone.
      h("a.button", { href: reviewPath(board.id), target: others ? "_blank" : null }, "Review"),
      isReplay && mainButton("Try again", () => table.send({ type: "deal_again" })),
      table.may("come_back") && button("I am back", () => table.send({ type: "come_back" })),
      !view.seat && view.legal.seats.length ? mainButton("Take a seat", () => openSeats(table)) : null,
      table.may("ready") &&
        !isReplay &&
        (view.seat || !others) &&
        mainButton("Next board", () => table.send({ type: "ready" })),
    ),
  );
}

/** @type {{id: string, board: Loading<FinishedBoard>} | null} */
let original = null;

/** The result of the board that has been played again. @param {string} id @param {Seat} seat */
function firstTime(id, seat) {
  if (original?.id !== id) original = { id, board: new Loading(() => getJson(api("boards", id))) };
  const board = original.board.value;
  const result = board &&
    board.outcome.score_ns !== null && [
      resultSymbol(board, board.outcome),
      ", ",
      scoreSymbol(board.outcome, seat),
    ];
  return result && h("span.first-time", null, "The first time: ", result);
}

/** @param {Table} table */
function whatNext(table) {
  const { view } = table;
  if (view.finished) return `That was the last of ${count(view.options.boards ?? 0, "board")}.`;
  if (emptySeats(table).length && !table.may("come_back")) return "The next board needs four players.";
  const claimed = view.board?.outcome?.end === "claim" ? "The last tricks were agreed without play." : null;
  return holdUp(table) ?? (view.prepared ? "Next is a prepared deal, unproven." : claimed);
}
