/** What a result scores (Law 77), and what scores are worth against one another (Law 78). */

import { isVulnerable, partsOf, sideOf } from "../bridge/notation.js";
import { followAuction } from "../bridge/rules.js";
import { Ratio } from "./ratio.js";

/** @import {LockedBoard, Result} from "./records.js" */

const IMP_STEPS = [
  20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500,
  3000, 3500, 4000,
];
const TAU = (Math.sqrt(5) - 1) / 2;

/**
 * North-South's points, or null if the board was abandoned. The calls must be legal.
 * @param {Pick<Result, "calls" | "end" | "tricks">} result
 * @param {Pick<LockedBoard, "dealer" | "vulnerable">} board
 */
export function tableScore({ calls, end, tricks }, { dealer, vulnerable }) {
  if (end.startsWith("abandoned")) return null;
  const { contract } = followAuction(dealer, calls);
  if (!contract || tricks === null) return 0;
  const { level, risk } = partsOf(contract.name);
  const doublings = risk.length;
  const exposed = isVulnerable(contract.declarer, vulnerable);
  const spare = tricks - 6 - level;
  const score =
    spare < 0
      ? -penalty(-spare, doublings, exposed)
      : made(level, contract.strain, doublings, exposed, spare);
  return sideOf(contract.declarer) === "ns" ? score : -score;
}

/** @param {number} level @param {string} strain @param {number} doublings @param {boolean} vulnerable @param {number} spare */
function made(level, strain, doublings, vulnerable, spare) {
  const each = strain === "C" || strain === "D" ? 20 : 30;
  const points = (level * each + (strain === "NT" ? 10 : 0)) * 2 ** doublings;
  const game = points < 100 ? 50 : vulnerable ? 500 : 300;
  const slam = Math.max(level - 5, 0) * (vulnerable ? 750 : 500);
  const overtrick = doublings ? (vulnerable ? 200 : 100) * doublings : each;
  return points + game + slam + 50 * doublings + spare * overtrick;
}

/** @param {number} down @param {number} doublings @param {boolean} vulnerable */
function penalty(down, doublings, vulnerable) {
  if (!doublings) return down * (vulnerable ? 100 : 50);
  return doublings * (vulnerable ? 300 * down - 100 : 200 * down - 100 + 100 * Math.max(down - 3, 0));
}

/** @param {number} difference */
export const imps = (difference) =>
  Math.sign(difference) * IMP_STEPS.filter((step) => step <= Math.abs(difference)).length;

/** @param {readonly number[]} numbers */
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/**
 * Two for each score beaten and one for each tie, raised by Neuberg's formula to `expected` results.
 * @param {number} score
 * @param {readonly number[]} scores Every table's, this one's too.
 * @param {number} expected
 */
export function matchpoints(score, scores, expected) {
  const withOwnTie = total(scores.map((other) => 1 + Math.sign(score - other)));
  return new Ratio(withOwnTie * expected - scores.length, scores.length);
}

/** The mean of a score's IMPs against every other. @param {number} score @param {readonly number[]} scores */
export const crossImps = (score, scores) =>
  new Ratio(total(scores.map((other) => imps(score - other))), Math.max(scores.length - 1, 1));

/** For matches of this length, a team's share of 20 by its margin, on the WBF's continuous scale. @param {number} boards */
export function victoryScale(boards) {
  const blitz = 15 * Math.sqrt(boards);
  const scale = Array.from({ length: Math.ceil(blitz) + 1 }, (_, margin) =>
    Math.min(Math.round(1000 + (1000 * (1 - TAU ** ((3 * margin) / blitz))) / (1 - TAU ** 3)), 2000),
  );
  // Rounding can make one IMP worth more than the IMP before it, which the scale does not allow.
  const dip = () => scale.findIndex((value, at) => scale[at - 1] + scale[at + 1] > 2 * value);
  for (let at = dip(); at > 0; at = dip()) scale[at] += 1;
  return (/** @type {number} */ margin) => {
    const winners = scale[Math.abs(margin)] ?? 2000;
    return new Ratio(margin < 0 ? 2000 - winners : winners, 100);
  };
}
