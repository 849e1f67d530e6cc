/** What the teacher sees of the pupils' work: a line for each pupil, and a page for each board. */

import { handsOf, SEATS } from "../../bridge/notation.js";
import { listed, SEAT_NAMES, VULNERABLE_NAMES } from "../../bridge/words.js";
import { distinctNames } from "../../event/words.js";
import { connection } from "../../net/connection.js";
import { button, buttonRow, dataRow, dataTable, panel } from "../../ui/controls.js";
import { compass, diagram } from "../../ui/diagram.js";
import { h } from "../../ui/dom.js";
import { Loading } from "../../ui/loading.js";
import { resultTitle, scoreSymbol } from "../../ui/results.js";
import { differenceList, differencesOn, fileNotes } from "../notes.js";
import { marks, resultsOf, seatOf } from "../results.js";
import { lessonOf } from "../words.js";
import { halves } from "./keeping.js";

/**
 * @import {LessonBoard, LessonResult, LessonResults, Person} from "../../protocol.js"
 * @import {Event} from "../../event/visit.js"
 */

/** Bots are asked about so many of a board's results at once, and about the rest when the teacher says. */
const FEW_RESULTS = 8;

/** @param {Event} event @param {number} board @returns {Loading<LessonBoard>} */
export const wholeBoard = (event, board) =>
  event.fresh(
    `board ${board}`,
    async () => (await connection.request({ type: "get_lesson_board", board })).lesson_board,
  );

/** @param {Event} event */
export const boardLinks = (event) =>
  buttonRow(
    lessonOf(event).boards.map((board) =>
      h("a.button.board-number", { href: event.path("board", board), "aria-label": `Board ${board}` }, board),
    ),
  );

/** @param {Event} event */
export const resultsPanel = (event) =>
  panel(
    "Results",
    resultsOf(event).draw("Fetching the results…", (results) => summary(event, results)),
    h("p.quiet", null, "Touch a board to see where each pupil differed."),
    boardLinks(event),
  );

/** The view tells apart only those who are in the class now, and has nobody who does homework. @param {Event} event @param {readonly Person[]} pupils */
function naming(event, pupils) {
  const { homework, pupils: present } = lessonOf(event);
  const names = distinctNames(
    pupils.map((pupil) => {
      const isHere = homework || present.some(({ id }) => id === pupil.id);
      return { id: pupil.id, name: isHere ? event.nameOf(pupil) : `${pupil.name} (left)` };
    }),
  );
  return (/** @type {Person} */ { id, name }) => names.get(id) ?? name;
}

/** @param {Event} event @param {LessonResults} all */
function summary(event, { pupils, results }) {
  const named = naming(event, pupils);
  const isMarked = results.some(({ compared }) => compared.length);
  const rows = pupils.map((pupil) => {
    const own = results.filter((result) => seatOf(result, pupil.id));
    const done = new Set(own.filter(({ outcome }) => outcome.end !== "abandoned").map(({ board }) => board));
    const cells = [h("bdi", null, named(pupil)), `${done.size} of ${lessonOf(event).boards.length}`];
    return dataRow(isMarked ? [...cells, marks(own, pupil.id) ?? "–"] : cells, { key: pupil.id });
  });
  return rows.length
    ? dataTable("Each pupil's work", ["Pupil", "Boards", ...(isMarked ? ["As in the lesson"] : [])], rows)
    : h("p", null, "Nobody has begun yet.");
}

/** @param {Event} event @param {number} number */
export const boardPage = (event, number) =>
  wholeBoard(event, number).draw("Fetching the board…", (board) => {
    const { deal, dealer, vulnerable, seat } = board;
    const { boards } = lessonOf(event);
    const facts = [
      `Dealer ${SEAT_NAMES[dealer]}`,
      `Vul ${VULNERABLE_NAMES[vulnerable]}`,
      `Pupils sit ${SEAT_NAMES[seat]}`,
    ];
    /** @param {number} steps @param {string} label */
    const neighbour = (steps, label) => {
      const other = boards[boards.indexOf(number) + steps];
      return other !== undefined && h("a.button", { key: label, href: event.path("board", other) }, label);
    };
    const notes = fileNotes(board);
    return [
      h(
        "div.heading",
        null,
        h(
          "div",
          null,
          h("h1", null, `Board ${number}`),
          h(
            "p.quiet.facts",
            null,
            facts.map((fact) => h("span", null, fact)),
          ),
        ),
        buttonRow(neighbour(-1, "Previous"), neighbour(1, "Next")),
      ),
      halves(
        [
          h(
            "div.baize",
            null,
            diagram({ hands: handsOf(deal), vulnerable, bottom: "S", lit: seat }, compass()),
          ),
          event.may("get_lesson_results") &&
            panel(
              "What the pupils did",
              resultsOf(event).draw("Fetching the results…", (all) => resultList(event, all, number)),
            ),
        ],
        notes.some(Boolean) && panel("From the file", notes),
      ),
    ];
  });

/** @type {Map<string, Loading<Awaited<ReturnType<typeof differencesOn>>>>} By the id of the finished board. */
const compared = new Map();

/** @param {Event} event @param {LessonResults} all @param {number} board */
function resultList(event, { pupils: everybody, results }, board) {
  const named = naming(event, everybody);
  /** @param {LessonResult} result @param {number} index */
  const item = (result, index) => {
    const { review, pupils, outcome } = result;
    const people = SEATS.flatMap((seat) => pupils[seat] ?? []);
    const names = listed(people.map(named)) || "Bots";
    const compare = () => compared.set(review, new Loading(() => differencesOn(review)));
    if (index < FEW_RESULTS && !compared.has(review)) compare();
    /** @param {string} id */
    const nameOf = (id) => people.filter((each) => people.length > 1 && each.id === id).map(named)[0];
    return h(
      "li",
      { key: review, "aria-label": names },
      h(
        "div.heading",
        null,
        h(
          "div",
          null,
          h("h3", null, h("bdi", null, names)),
          h(
            "p",
            null,
            resultTitle(result, outcome),
            " ",
            outcome.score_ns !== null && scoreSymbol(outcome, seatOf(result, people[0]?.id) ?? "S"),
          ),
        ),
        h("a.button", { href: event.path("review", review) }, "Review"),
      ),
      compared.get(review)?.draw("Comparing…", (found) => differenceList(found, nameOf)) ??
        buttonRow(button("Compare", compare)),
    );
  };
  const own = results.filter((result) => result.board === board);
  return own.length
    ? h("ul.pupils-work", null, own.map(item))
    : h("p", null, "Nobody has finished this board yet.");
}
