/** What sets a lesson's table apart from an event's: the commentary beside the cloth, and results that wait for nobody. */

import { callButton, directorNews } from "../event/at-table/director-call.js";
import { eventSetting } from "../event/at-table/event-table.js";
import { directorPages } from "../event/director-pages.js";
import { announcements } from "../event/log.js";
import { tableBadge } from "../event/proof.js";
import { holdUp, pointsWon } from "../table/between-boards.js";
import { tool } from "../table/header.js";
import { noticeLine } from "../table/notice-line.js";
import { stallWarning } from "../table/warnings.js";
import { button, buttonRow, mainButton } from "../ui/controls.js";
import { diagram } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { navigate } from "../ui/history.js";
import { waiting } from "../ui/loading.js";
import { resultTitle } from "../ui/results.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { meantContract } from "./notes.js";
import { ownResults } from "./results.js";
import { openShownHands } from "./shown-hands.js";
import { agrees, lessonOf, praise, prose, verdict } from "./words.js";

/**
 * @import {BoardView} from "../protocol.js"
 * @import {Setting, Table} from "../table/session.js"
 * @import {Event} from "../event/visit.js"
 */

const STOPPED = "The teacher has stopped the tables.";

/** @param {Event} event @returns {Setting} */
export const lessonSetting = (event) => ({
  ...eventSetting(event),
  questions: undefined,
  tools: (table) => [
    tableBadge(event, table),
    callButton(event, "tool"),
    tool("standings", event.organising ? "Class" : "Lesson", () => navigate(event.path("standings"))),
  ],
  score: () => null,
  notice: (table) => notice(event, table),
  commentary: (table) => commentary(event, table),
  scoreSheet: (table) => ownResults(event, Object.values(table.view.seats)),
  waiting: ({ view }) =>
    h(
      "div.interlude",
      null,
      view.finished ? buttonRow(wayOut(event)) : waiting(event.view.paused ? STOPPED : "Dealing…"),
    ),
  outcome: (table, board) => outcomePanel(event, table, board),
});

/** @param {Event} event @param {Table} table */
function notice(event, table) {
  const { boards, shown, homework } = lessonOf(event);
  const { board, seat, spectators, sitting } = table.view;
  const onShow = shown && {
    words: "The teacher is showing cards.",
    offer: button("See", () => openShownHands(event), { key: "see" }),
    urgent: true,
  };
  const facts = [
    board &&
      h(
        "span",
        null,
        `${homework ? "Homework" : "Lesson"}, ${boards.indexOf(board.number) + 1} of ${boards.length}`,
      ),
    !homework && h("span", null, `${seat ? "table" : "watching table"} ${sitting?.table}`),
    seat && spectators.length > 0 && h("span", null, "the teacher is watching"),
  ];
  const news = directorPages(event)?.callNews(event) ?? directorNews(event) ?? onShow;
  return noticeLine(
    [news, event.view.paused && !news ? { words: STOPPED, urgent: true } : null, stallWarning(table)],
    {
      facts,
      unread: event.unread.map(({ text }) => text),
      clock: null,
      halted: event.view.paused,
      open: (notices) => openLesson(event, table, notices),
    },
  );
}

/** @param {Table} table */
const skipPlay = (table) => table.send({ type: "skip_play", board: table.view.board?.id });

/** @param {Event} event @param {Table} table @param {import("../ui/dom.js").Child} notices */
function openLesson(event, table, notices) {
  const { unread } = event;
  openDialog("This lesson", () => [
    notices,
    unread.length > 0 && announcements(unread),
    prose(lessonOf(event).notes),
    buttonRow(
      table.may("skip_play") &&
        button("Skip the play of this board", async () => (await skipPlay(table)) && closeDialog()),
      mainButton("Back to the game", closeDialog),
    ),
  ]);
  event.markRead();
}

/** It stays for the whole of a board that has questions, so that the cards keep their places. @param {Event} event @param {Table} table */
function commentary(event, table) {
  const { board, lesson, seat } = table.view;
  if (!board || !lesson) return null;
  const { notes, prompt, answered, has_questions } = lesson;
  const marked = notes?.attempts.filter((each) => each.player === table.me && each.file.length) ?? [];
  const missed = marked.filter((each) => !agrees(each));
  const words = notes
    ? [
        missed.map(verdict),
        marked.length > 0 && !missed.length && praise(),
        prose(notes.commentary),
        notes.contract !== board.contract && meantContract(notes),
      ]
    : [answered && verdict(answered), prose(prompt)];
  if (notes ? !words.flat().some(Boolean) : !has_questions) return null;
  const idle =
    !notes && !prompt && !answered && (seat ? "Play on, or go straight to the lesson's answer." : "");
  return h(
    "section.commentary",
    { "aria-label": "Commentary" },
    // A new element begins at its top, and is read out.
    h(
      "div.passage",
      { key: `${board.id} ${Boolean(notes)} ${prompt}`, tabindex: 0, role: "status" },
      words,
      table.may("skip_play") && idle && h("p", null, idle),
    ),
    table.may("skip_play") &&
      !event.view.paused &&
      buttonRow(mainButton("See the answer", () => skipPlay(table))),
  );
}

/** @param {Event} event */
const wayOut = (event) =>
  mainButton(
    event.organising ? "Back to the class" : "See my results",
    () => navigate(event.path("standings")),
    { key: "out" },
  );

/** @param {Event} event @param {Table} table */
function whatNext({ view }, table) {
  if (view.stage === "finished") return "The lesson is over.";
  if (table.view.finished) return "That was the last board.";
  if (view.paused) return STOPPED;
  return table.view.lesson?.waits ? "The teacher will deal the next board." : holdUp(table);
}

/** @param {Event} event @param {Table} table @param {BoardView} board */
function outcomePanel(event, table, board) {
  const { outcome, hands, vulnerable } = board;
  const { view, bottom } = table;
  const goesOn = view.seat && !view.finished && !view.lesson?.waits && !event.view.paused;
  return (
    outcome &&
    h(
      "div.outcome",
      null,
      h("h2", null, resultTitle(board, outcome)),
      diagram({ hands, vulnerable, bottom }, pointsWon(table, outcome)),
      h("p.quiet", null, whatNext(event, table)),
      buttonRow(
        h("a.button", { href: event.path("review", board.id) }, "Review"),
        table.may("come_back") &&
          !view.finished &&
          button("I am back", () => table.send({ type: "come_back" })),
        goesOn && table.may("ready") && mainButton("Next board", () => table.send({ type: "ready" })),
        view.finished && wayOut(event),
      ),
    )
  );
}
