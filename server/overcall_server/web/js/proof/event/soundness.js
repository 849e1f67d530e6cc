/** Whether a movement, whoever made it, treats its pairs as a movement should. */

import { entryOf, fieldOf, pairsOf, restingIn, upTo } from "./terms.js";

/** @import {Round, Terms} from "./terms.js" */

const MOVEMENTS = {
  matchpoints: ["mitchell", "howell", "one_winner_mitchell", "swiss"],
  cross_imps: ["mitchell", "howell", "one_winner_mitchell"],
  teams: ["round_robin", "swiss"],
};
const [MOST_TABLES, MOST_BOARDS] = [40, 100];

/** The first thing that is wrong with the movement, in words, if anything is. @param {Terms} terms */
export const flawIn = (terms) => flaws(terms).next().value;

/** @param {readonly unknown[]} values */
const repeats = (values) => new Set(values).size < values.length;

/** Each step may rely on those before it, as only the first flaw is ever asked for. @param {Terms} terms */
function* flaws(terms) {
  const { form, movement, pairs, tables, rounds, handicaps, lateBoard } = terms;
  const [entries, late] = [entryOf(terms, pairs), lateBoard ? 1 : 0];
  if (!MOVEMENTS[form].includes(movement)) yield "the movement does not go with the form of scoring";
  if (tables < 2) yield "a table has no other to be compared with";
  if (form === "teams" && pairs % 2) yield `${pairs} pairs do not make whole teams`;
  if (repeats(rounds.flatMap(({ boards }) => boards))) yield "a board is played twice";
  if (rounds.some(({ boards }) => boards.length !== rounds[0].boards.length))
    yield "the rounds are not of one length";
  if (movement === "swiss" && (tables - late > MOST_TABLES || terms.roundOf.size > MOST_BOARDS))
    yield `a Swiss has at most ${MOST_TABLES} tables and ${MOST_BOARDS} boards`;
  if (movement === "swiss" && rounds.length > Math.ceil(entries / 2))
    yield `${rounds.length} rounds of a Swiss cannot always be drawn for so small a field`;
  if (![0, entries - late].includes(handicaps.length))
    yield "there is not one handicap for each pair or team";
  const seated = rounds.filter(({ pairings }) => pairings.length);
  for (const round of seated) {
    for (const flaw of roundFlaws(terms, round)) yield `in round ${round.number}, ${flaw}`;
  }
  const meetings = seated.flatMap(({ pairings }) => pairings.map(({ ns, ew }) => [ns, ew].sort().join()));
  if (repeats(meetings)) yield "two pairs meet twice";
  if (repeats(seated.flatMap((round) => restingIn(terms, round)))) yield "a pair sits out twice";
}

/** @param {Terms} terms @param {Round} round */
function* roundFlaws(terms, round) {
  const { pairings } = round;
  const early = round.number < (terms.roundOf.get(terms.lateBoard ?? 0)?.number ?? 0) ? 1 : 0;
  if (pairings.length !== terms.tables - early)
    yield `${terms.pairs - early} pairs do not fit ${pairings.length} tables`;
  if (pairsOf(round).some((pair) => pair > terms.pairs - early)) yield "a pair is not in the event";
  if (repeats(pairsOf(round))) yield "a pair has two places";
  if (pairings.some(({ ns, ew }) => fieldOf(terms, ns) === "ew" || fieldOf(terms, ew) === "ns"))
    yield "a pair sits the other way from those that it is ranked with";
  const straight = pairings[0].ns <= terms.tables;
  const strays = pairings.some(
    ({ ns, ew }) => ns <= terms.tables !== straight || ew <= terms.tables === straight,
  );
  if (terms.movement === "one_winner_mitchell" && strays)
    yield "the stationary pairs do not all sit the same way";
  for (const match of terms.form === "teams" ? upTo(pairings.length / 2) : []) {
    const [first, second] = pairings.slice(2 * match - 2);
    if (!(first.ns % 2 && second.ns % 2 && second.ew === first.ns + 1 && first.ew === second.ns + 1))
      yield `tables ${first.table} and ${second.table} are not the two rooms of one match`;
  }
}
