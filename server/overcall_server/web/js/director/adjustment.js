/** Adjusting the score of one board at one table. The score is worked out, and shown before it is given. */

import { SIDE_INITIALS, SIDE_NAMES, VULNERABLE_NAMES } from "../bridge/words.js";
import { awardLines, sideAward } from "../event/awards.js";
import { field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { resultTitle } from "../ui/results.js";
import { openDialog, redraw } from "../ui/screen.js";
import { Draft, LONGEST_REASON } from "./ruling-form.js";
import {
  assigned,
  averageEntry,
  contractsIn,
  percentOf,
  pointsWords,
  resultLike,
  resultsEntry,
  resultsIn,
} from "./score-entry.js";

/**
 * @import {Award, Outcome, Seat, Side} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 * @typedef {{contract: string | null, declarer: Seat | null, outcome: Outcome | null, award?: Award | null}} Played
 * @typedef {ReturnType<typeof blankFor>} Values
 */

/** @type {Side[]} */
export const SIDES = ["ns", "ew"];
const REASONS = ["Unauthorised information", "Misinformation", "Slow play"];
/** @type {[string, string][]} */
const KINDS = [
  ["result", "A result, or weighted results"],
  ["average", "An average, or any percentage"],
  ["split", "A split score"],
];

/** @param {Event} event @param {number} table @param {number[]} boards Those that may be chosen. @param {number} [first] */
export function openAdjustment(event, table, boards, first = boards[0]) {
  let board = first;
  const choose = (/** @type {number} */ number) => {
    board = number;
    redraw();
  };
  openDialog(`Adjust the score at table ${table}`, () => {
    const line =
      event.visit?.table === table ? event.visit.boards.find(({ number }) => number === board) : null;
    const shown = event.visit?.board?.number === board ? event.visit.board : line;
    /** @type {[number, string][]} */
    const choices = boards.map((each) => [each, `Board ${each}`]);
    return [
      boards.length > 1 && field("Which board", select(board, choices, choose)),
      event.view.revealed.includes(board)
        ? event
            .traveller(board)
            .draw("Fetching the result…", ({ lines, vulnerable }) =>
              form(event, table, board, vulnerable, lines.find((line) => line.table === table) ?? null),
            )
        : line
          ? form(event, table, board, line.vulnerable, shown ?? line)
          : h("p", { role: "alert" }, "The table has moved on, so this can no longer be done."),
    ];
  });
}

/** It begins as the present award, or else as what happened at the table. @param {Played | null} played */
function blankFor(played) {
  const award = played?.award;
  /** @param {Side} side */
  const part = (side) => {
    const given = sideAward(award ?? {}, side);
    const results = resultsIn(given);
    const own = resultLike(played ? { ...played, tricks: played.outcome?.tricks ?? null } : undefined);
    return {
      average: typeof given.percent === "number",
      percent: String(given.percent ?? 50),
      results: results.length ? results : [own],
    };
  };
  return {
    kind: award?.split ? "split" : (award?.ns ?? null) !== null ? "average" : "result",
    both: { results: part("ns").results },
    ns: part("ns"),
    ew: part("ew"),
  };
}

/** Null while it is incomplete. @param {Values} values @param {string} vulnerable @returns {Partial<Award> | null} */
function awardOf(values, vulnerable) {
  if (values.kind === "own") return {};
  if (values.kind === "result") return assigned(values.both.results, vulnerable);
  const [ns, ew] = SIDES.map((side) => {
    const percent = percentOf(values[side]);
    if (values.kind === "split" && !values[side].average) return assigned(values[side].results, vulnerable);
    return percent === null ? null : { percent };
  });
  if (!ns || !ew) return null;
  return values.kind === "split"
    ? { split: /** @type {Award["split"]} */ ({ ns, ew }) }
    : { ns: ns.percent, ew: ew.percent };
}

/** An award is signed as points, so its contracts go in the reason, if that has room. @param {Values & {reason: string}} values */
function reasonWithContracts({ kind, both, reason, ...sides }) {
  const ofSides = SIDES.map((side) => !sides[side].average && contractsIn(sides[side].results))
    .map((words, index) => words && `${SIDE_INITIALS[SIDES[index]]} ${words}`)
    .filter(Boolean);
  const contracts = { result: contractsIn(both.results), split: ofSides.join("; ") }[kind];
  const whole = `${reason.trim()} (${contracts})`;
  return contracts && reason.trim() && whole.length <= LONGEST_REASON ? whole : reason.trim();
}

/** @param {Partial<Award>} award */
const bothSides = (award) =>
  SIDES.map((side) =>
    h("p", null, `${SIDE_NAMES[side]}: `, h("strong", null, awardLines(award, side).join(", "))),
  );

/** @param {Event} event @param {number} table @param {number} board @param {string} vulnerable @param {Played | null} played */
function form(event, table, board, vulnerable, played) {
  const draft = new Draft(event, `adjust ${board} ${table}`, blankFor(played));
  const { values } = draft;
  const award = awardOf(values, vulnerable);
  const restoring = values.kind === "own";
  /** @param {Side} side */
  const half = (side) =>
    h(
      "fieldset.stack.side-entry",
      { key: side, "aria-label": SIDE_NAMES[side] },
      draft.menu(values[side], "average", `${SIDE_NAMES[side]} get`, [
        [false, "A result"],
        [true, "A percentage"],
      ]),
      values[side].average
        ? averageEntry(draft, values[side], SIDE_NAMES[side])
        : resultsEntry(draft, values[side], vulnerable),
    );
  const outcome = played?.outcome;
  const fields = [
    h(
      "p.facts",
      null,
      h("span", null, h("strong", null, `Board ${board}`)),
      h("span", null, `Vul ${VULNERABLE_NAMES[vulnerable]}`),
      outcome && h("span", null, resultTitle(played, outcome)),
      outcome?.score_ns ? h("span", null, pointsWords(outcome.score_ns)) : null,
    ),
    played?.award &&
      h("div.note", null, h("p", null, "It has been adjusted already."), bothSides(played.award)),
    draft.menu(
      values,
      "kind",
      "Award",
      played?.award || restoring ? [...KINDS, ["own", "The table's own result again"]] : KINDS,
    ),
    values.kind === "result" && resultsEntry(draft, values.both, vulnerable),
    values.kind === "average" &&
      h(
        "div.pair",
        null,
        SIDES.map((side) => averageEntry(draft, values[side], SIDE_NAMES[side])),
      ),
    values.kind === "split" && SIDES.map(half),
    award && !restoring && h("div.award", { role: "status" }, bothSides(award)),
  ];
  return draft.form({
    fields,
    reasons: restoring ? ["Adjusted in error"] : REASONS,
    verb: restoring ? "Restore the result" : "Give this score",
    command: award && { type: "adjust", board, table, ...award, reason: reasonWithContracts(values) },
    done: `The score of board ${board} at table ${table} is ${restoring ? "restored" : "adjusted"}.`,
  });
}
