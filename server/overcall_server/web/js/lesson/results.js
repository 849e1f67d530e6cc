/** The boards that have been finished in a lesson. A pupil is given only their own. */

import { SEATS } from "../bridge/notation.js";
import { connection } from "../net/connection.js";
import { dataRow, dataTable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { resultSymbol, scoreSymbol } from "../ui/results.js";
import { agrees } from "./words.js";

/**
 * @import {LessonResult, LessonResults} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

/** @param {Event} event @returns {import("../ui/loading.js").Loading<LessonResults>} */
export const resultsOf = (event) =>
  event.fresh(
    "results",
    async () => (await connection.request({ type: "get_lesson_results" })).lesson_results,
  );

/** @param {LessonResult} result @param {string | undefined} pupil */
export const seatOf = ({ pupils }, pupil) => SEATS.find((seat) => pupils[seat]?.id === pupil);

/** How many of a pupil's first tries were the file's choice. @param {LessonResult[]} results @param {string} pupil */
export function marks(results, pupil) {
  const tries = results.flatMap(({ compared }) =>
    compared.filter(
      (each, index) => each.player === pupil && each.position !== compared[index - 1]?.position,
    ),
  );
  return tries.length ? `${tries.filter(agrees).length} of ${tries.length}` : null;
}

/** @param {Event} event @param {({id: string} | null)[]} people The first of them who played a board has its line. */
export const ownResults = (event, people) =>
  resultsOf(event).draw("Fetching the results…", ({ results }) => {
    const ids = people
      .flatMap((each) => each?.id ?? [])
      .toSorted((a, b) => +(b === event.me) - +(a === event.me));
    const rows = results.flatMap((result) => {
      const pupil = ids.find((id) => seatOf(result, id));
      const seat = pupil && seatOf(result, pupil);
      if (!pupil || !seat) return [];
      const { board, review, outcome } = result;
      const link = h(
        "a",
        { href: event.path("review", review), "aria-label": `Review board ${board}` },
        board,
      );
      const right = marks([result], pupil);
      const score = outcome.score_ns === null && right ? `${right} right` : scoreSymbol(outcome, seat);
      return dataRow([link, resultSymbol(result, outcome), score], { key: review });
    });
    return rows.length
      ? h("div.score-sheet", null, dataTable("Finished boards", ["Board", "Contract", "Score"], rows))
      : h("p.quiet", null, "No board has been finished yet.");
  });
