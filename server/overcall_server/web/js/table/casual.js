/** What sets a casual table apart from an event's: it has a host, its own shuffles, and a score in total points. */

import { eventPath, reviewPath } from "../addresses.js";
import { SEATS, sideOf } from "../bridge/notation.js";
import { count, SIDE_INITIALS, scoreFor } from "../bridge/words.js";
import { afterFailure } from "../fairness/assessment.js";
import { badge } from "../fairness/badge.js";
import { TableWitness } from "../fairness/table-witness.js";
import { api, getJson } from "../net/http.js";
import { reportPanel } from "../practice/report.js";
import { buttonRow, dataRow, dataTable, downloadLink } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Loading } from "../ui/loading.js";
import { resultSymbol, unprovenTag } from "../ui/results.js";
import { redraw } from "../ui/screen.js";
import { outcomePanel, waitingPanel } from "./between-boards.js";
import { bothSides, fact, tool } from "./header.js";
import { openInvitation } from "./menu.js";
import { noticeLine } from "./notice-line.js";
import { openSeats } from "./seats.js";
import { bookingNews, spectatorWarning, stallWarning } from "./warnings.js";

/**
 * @import {FinishedBoard} from "../protocol.js"
 * @import {Setting, Table} from "./session.js"
 */

const SCORE_PAGES = 10;

/** @param {string} id @returns {Setting} */
export function casualSetting(id) {
  const witness = new TableWitness(id, redraw);
  /** @type {FinishedBoard[]} */
  let known = [];
  const boards = new Loading(async () => {
    known = await withNewBoards(id, known);
    return known;
  });
  /** @type {number | null} */
  let ended = null;
  return {
    resumeAfter: witness.seeds.memory.seq,
    hear(update, live) {
      // Only its event's page can give a table of an event its clock and its checks.
      if (update.view.sitting) return location.replace(eventPath(update.view.sitting.event));
      witness.hear(update, live);
      const now = update.view.tally.boards + update.view.tally.abandoned;
      if (boards.refusal || now !== (ended ?? now)) boards.load();
      ended = now;
    },
    title: ({ view }) => view.options.title,
    tools: (table) => [
      tableBadge(table, witness),
      tool("invite", "Invite", () => openInvitation(table)),
      tool("seats", "Table", () => openSeats(table)),
    ],
    score: scoreFact,
    notice: (table) => noticeLine([stallWarning(table), bookingNews(table), spectatorWarning(table)]),
    scoreSheet: (table) => boards.draw("Fetching the score…", (all) => scoreSheet(table, all)),
    waiting: waitingPanel,
    outcome: (table, board) =>
      board.bidding_only && board.outcome && board.outcome.end !== "abandoned"
        ? reportPanel(table, board, board.outcome)
        : outcomePanel(table, board),
  };
}

/** @param {string} table @param {FinishedBoard[]} known Oldest first. */
async function withNewBoards(table, known) {
  const boards = [...known];
  for (let pages = 0; pages < SCORE_PAGES; pages++) {
    const last = boards.at(-1);
    const page = await getJson(api("tables", table, "boards") + (last ? `?after=${last.id}` : ""));
    if (!page.length) break;
    boards.push(...page);
  }
  return boards;
}

/** @param {Table} table @param {TableWitness} witness */
function tableBadge(table, witness) {
  const current = () =>
    afterFailure(witness.assessment, witness.docket.failed.length, witness.seeds.memory.breaches);
  const record = () => {
    const { voids, abandoned } = table.view.tally;
    return [
      witness.docket.failed.map(({ id, number }) =>
        h("p", null, h("a", { href: reviewPath(id) }, `Board ${number} failed its check`)),
      ),
      h(
        "p.quiet",
        null,
        `At this table: ${count(voids, "shuffle")} called off, ${count(abandoned, "board")} abandoned.`,
      ),
    ];
  };
  return badge(current, record);
}

/** A player's score goes with them from seat to seat. @param {Table} table */
function totals({ view: { seat, score, tally } }) {
  return seat ? [score.we, score.they] : [tally.ns, tally.ew];
}

/** @param {Table} table */
function scoreFact(table) {
  if (table.view.board?.bidding_only) return fact("Boards done", table.view.tally.boards, { total: true });
  const [ours, [we, they]] = [sideOf(table.bottom), totals(table)];
  const sides = ours === "ns" ? { ns: we, ew: they } : { ns: they, ew: we };
  return fact("Score", bothSides(table.view, sides), { total: true });
}

/** @param {Table} table @param {FinishedBoard[]} boards */
function scoreSheet(table, boards) {
  const { view, me } = table;
  if (!boards.length) return h("p.quiet", null, "No board has been finished yet.");
  const sides = view.seat ? ["We", "They"] : [SIDE_INITIALS.ns, SIDE_INITIALS.ew];
  const rows = boards.map((board) => {
    const held = view.seat ? SEATS.find((seat) => board.players[seat].id === me) : "S";
    const score = held ? scoreFor(board.outcome.score_ns ?? 0, sideOf(held)) : 0;
    const link = h(
      "a",
      { href: reviewPath(board.id), target: "_blank", "aria-label": `Review board ${board.number}` },
      board.number,
    );
    return dataRow([
      link,
      [resultSymbol(board, board.outcome), " ", unprovenTag(board.lock === null)],
      score > 0 && score,
      score < 0 && -score,
    ]);
  });
  const total = dataRow(["Total", "", ...totals(table)], {
    class: { sum: true },
  });
  return h(
    "div.score-sheet",
    { "data-length": boards.length },
    dataTable("Score sheet", ["Board", "Result", ...sides], [rows, total]),
    buttonRow(
      downloadLink("PBN", api("tables", view.id, "pbn")),
      downloadLink("LIN", api("tables", view.id, "lin")),
    ),
  );
}
