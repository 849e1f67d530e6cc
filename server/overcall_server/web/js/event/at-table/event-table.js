/** What sets an event's table apart from a casual one: the round and its clock, and scores that come from other tables. */

import { otherSide, sideOf } from "../../bridge/notation.js";
import { capitalised } from "../../bridge/words.js";
import { holdUp, pointsWon } from "../../table/between-boards.js";
import { fact, tool } from "../../table/header.js";
import { noticeLine } from "../../table/notice-line.js";
import { stallWarning } from "../../table/warnings.js";
import { button, buttonRow, mainButton } from "../../ui/controls.js";
import { diagram } from "../../ui/diagram.js";
import { h } from "../../ui/dom.js";
import { navigate } from "../../ui/history.js";
import { waiting } from "../../ui/loading.js";
import { resultTitle } from "../../ui/results.js";
import { openDialog } from "../../ui/screen.js";
import { awardLines } from "../awards.js";
import { clock, UNFINISHED_RULE } from "../clock.js";
import { directorPages } from "../director-pages.js";
import { announcements, logLines } from "../log.js";
import { tableBadge } from "../proof.js";
import { cardTable, comparison } from "../travellers.js";
import { boardsName, eventTitle, pairName, partners, playersOf, scoreName, scoreUnit } from "../words.js";
import { callButton, directorNews, unreadTalk } from "./director-call.js";
import { questionNews, questionsAbout } from "./questions.js";

/**
 * @import {BoardView, SittingView, TableView} from "../../protocol.js"
 * @import {Setting, Table} from "../../table/session.js"
 * @import {Event} from "../visit.js"
 */

/** @param {Table} table */
const sittingOf = ({ view }) => /** @type {SittingView} */ (view.sitting);

/** @param {Event} event @returns {Setting} */
export const eventSetting = (event) => ({
  resumeAfter: null,
  hear: (update, live) => event.witness.hearTable(update, live),
  named: (view) => withEventNames(view, event),
  questions: (table, board, position) => questionsAbout(event, table, board, position),
  title: () => eventTitle(event.view.options.title),
  tools: (table) => [
    tableBadge(event, table),
    callButton(event, "tool"),
    event.directing
      ? tool("direct", "Direct", () => navigate(event.path("standings")))
      : tool("standings", "Event", () => navigate(event.path("standings"))),
  ],
  score({ view }) {
    const standing = view.seat && event.standing;
    return standing?.place
      ? fact("So far", [scoreName(event.view, standing), h("small", null, scoreUnit(event.view))], {
          total: true,
        })
      : null;
  },
  notice: (table) =>
    noticeLine([...personalNews(event, table), stallWarning(table)], roundNews(event, table)),
  scoreSheet: (table) => cardTable(event, sittingOf(table)[sideOf(table.bottom)], { brief: true }),
  waiting: (table) =>
    h(
      "div.interlude",
      null,
      table.view.finished
        ? [h("h2", null, "The round is over"), buttonRow(wayOn(event))]
        : waiting(sittingOf(table).paused ? "Play is paused." : "Dealing…"),
    ),
  outcome: (table, board) => outcomePanel(event, table, board),
});

/** The line has room for a director's calls, and for one thing more. @param {Event} event @param {Table} table */
function personalNews(event, table) {
  const calls = directorPages(event)?.callNews(event);
  if (unreadTalk(event).length) return [calls, directorNews(event)];
  return [calls, questionNews(event, table) ?? (calls ? null : directorNews(event))];
}

/** The event tells namesakes apart, and its tables show the same names. @param {TableView} table @param {Event} event @returns {TableView} */
function withEventNames(table, event) {
  const seats = Object.entries(table.seats).map(([seat, player]) => [
    seat,
    player && { ...player, name: event.nameOf(player) },
  ]);
  return { ...table, seats: Object.fromEntries(seats) };
}

/** @param {Event} event @param {Table} table @returns {import("../../table/notice-line.js").Round} */
function roundNews(event, table) {
  const { view, alone, switcher } = event;
  const sitting = sittingOf(table);
  const { board, seat, spectators } = table.view;
  const opponents = seat && playersOf(view, sitting[otherSide(sideOf(seat))]);
  const place = board && `${sitting.boards.indexOf(board.number) + 1} of ${sitting.boards.length}`;
  const facts = alone
    ? place && h("span", null, `Board ${place}`)
    : [
        h("span", null, `Round ${sitting.round} of ${view.plan.rounds}`),
        seat && spectators.length > 0 && h("span", null, "the director is watching"),
        h("span", null, opponents ? ["against ", partners(opponents)] : `watching table ${sitting.table}`),
        place && h("span.wide-only", null, `board ${place}`),
      ];
  return {
    facts,
    unread: event.unread.map(({ text }) => text),
    clock: !switcher.lingering && clock(event),
    halted: view.paused || sitting.time_up,
    open: (notices) => openRound(event, sitting, notices),
  };
}

/** @param {Event} event @param {SittingView} sitting @param {import("../../ui/dom.js").Child} notices */
function openRound(event, { round, table, boards, ns, ew }, notices) {
  const { unread } = event;
  openDialog(`Round ${round}, table ${table}`, () => {
    const { view } = event;
    return [
      notices,
      unread.length > 0 && announcements(unread),
      h("div.heading", null, h("p", null, capitalised(boardsName(boards))), clock(event)),
      h("div.meeting", null, pairName(ns, playersOf(view, ns)), pairName(ew, playersOf(view, ew))),
      h(
        "p",
        null,
        view.options.seconds_per_board || view.round?.time_up ? UNFINISHED_RULE : "There is no clock.",
      ),
      view.log.length > 0 && [h("h3", null, "Log"), logLines(event)],
    ];
  });
  event.markRead();
}

/** From a table that has finished. @param {Event} event */
function wayOn(event) {
  const { switcher, you, view, alone } = event;
  const label =
    switcher.lingering && you.table
      ? `Go to round ${view.round?.number}`
      : alone
        ? "See how you did"
        : "See the standings";
  return mainButton(
    label,
    () => (switcher.lingering ? switcher.moveOn() : navigate(event.path("standings"))),
    {
      key: "on",
    },
  );
}

/** @param {Event} event @param {Table} table */
function whatNext({ switcher, view, you, alone }, table) {
  if (alone) return table.view.finished && "That was the last board.";
  if (switcher.lingering) {
    const next = you.table ? "your next table" : "the standings";
    return `The ${view.stage === "finished" ? "event" : "round"} is over. In a moment you are taken to ${next}.`;
  }
  if (table.view.finished) return "That was the last board of the round.";
  return view.paused ? "Play is paused." : holdUp(table);
}

/** @param {Event} event @param {Table} table @param {BoardView} board */
function outcomePanel(event, table, board) {
  const { outcome, hands, vulnerable, number } = board;
  if (!outcome) return null;
  const { view, bottom } = table;
  const sitting = sittingOf(table);
  const revealed = sitting.revealed && event.view.revealed.includes(number);
  const held = event.you.held_awards.find((each) => each.board === number);
  const unplayed = !Object.keys(hands).length;
  const cards = () => diagram({ hands, vulnerable, bottom }, pointsWon(table, outcome));
  return h(
    "div.outcome",
    { class: { compared: revealed, sealed: !revealed } },
    h("h2", null, unplayed ? "Not played" : resultTitle(board, outcome)),
    revealed
      ? [
          !unplayed && cards(),
          event
            .traveller(number)
            .draw("Fetching the other tables…", (traveller) =>
              comparison(event, traveller, sitting.table, sideOf(bottom)),
            ),
        ]
      : h(
          "div.comparison",
          null,
          held
            ? h(
                "p.claimed",
                { role: "status" },
                "The director's score for us: ",
                awardLines(held.award, sideOf(bottom)).join(", "),
              )
            : pointsWon(table, outcome),
          h("p", null, "The hands and your comparison come when the other tables have played this board."),
        ),
    h("p.quiet", null, whatNext(event, table)),
    buttonRow(
      revealed &&
        !unplayed &&
        button("Hands", () => openDialog(`Board ${number}`, () => h("div.baize", null, cards())), {
          key: "hands",
          class: { "show-hands": true },
        }),
      revealed && !unplayed && h("a.button", { href: event.path("review", board.id) }, "Review"),
      table.may("come_back") &&
        !view.finished &&
        button("I am back", () => table.send({ type: "come_back" })),
      view.seat &&
        table.may("ready") &&
        !view.finished &&
        mainButton("Next board", () => table.send({ type: "ready" })),
      (view.finished || event.switcher.lingering) && wayOn(event),
    ),
  );
}
