/** What a result scores (Law 77), and what scores are worth against one another (Law 78). */

import { followAuction } from "../../bridge/rules.js";
import { scoreOf } from "../../bridge/score.js";
import { Ratio } from "./ratio.js";

/**
 * @import {LockedBoard, Result} from "../records/records.js"
 * @import {Score, Weighted} from "../records/rulings.js"
 */

const IMP_STEPS = [
  20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500,
  3000, 3500, 4000,
];
const TAU = (Math.sqrt(5) - 1) / 2;
/** The EBU's scale for Swiss pairs: the fewest boards, and the most hundredths above 50 % that give 10 to 19 victory points. */
const PAIRS_SCALE = [
  [1, 92, 280, 471, 670, 880, 1108, 1363, 1661, 2036, 2595],
  [5, 78, 239, 402, 572, 751, 945, 1162, 1417, 1737, 2213],
  [7, 65, 198, 333, 474, 623, 783, 964, 1175, 1440, 1835],
  [10, 54, 165, 278, 395, 519, 653, 804, 980, 1201, 1530],
  [14, 45, 138, 232, 330, 434, 545, 671, 818, 1003, 1278],
  [20, 38, 116, 194, 277, 363, 457, 562, 685, 840, 1071],
  [28, 32, 97, 163, 232, 304, 383, 471, 574, 704, 897],
  [40, 27, 81, 137, 195, 256, 321, 395, 482, 591, 753],
];

/**
 * North-South's points, or null if the board was abandoned. The calls must be legal.
 * @param {Pick<Result, "calls" | "end" | "tricks">} result
 * @param {Pick<LockedBoard, "dealer" | "vulnerable">} board
 */
export function tableScore({ calls, end, tricks }, { dealer, vulnerable }) {
  if (end.startsWith("abandoned")) return null;
  const { contract } = followAuction(dealer, calls);
  return contract && tricks !== null ? scoreOf(contract.name, contract.declarer, tricks, vulnerable) : 0;
}

/** @param {number} difference */
function imps(difference) {
  const short = IMP_STEPS.findIndex((step) => step > Math.abs(difference));
  return Math.sign(difference) * (short < 0 ? IMP_STEPS.length : short);
}

/** @param {readonly number[]} numbers */
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** The same points for both sides. @param {number} points North-South's. @returns {Score} */
export function plainScore(points) {
  const certain = { outcomes: [[100, points]] };
  return { ns: certain, ew: certain };
}

/**
 * What each score earns against all of the field. Outcomes are compared first, and weighted after.
 * @param {readonly Weighted[]} scores
 * @param {readonly Weighted[]} field
 * @param {(difference: number) => number} worth
 */
function against(scores, field, worth) {
  const others = field.flatMap(({ outcomes }) => outcomes);
  /** @type {Record<number, number>} */
  const earned = {};
  return scores.map(({ outcomes }) => {
    for (const [, points] of outcomes)
      earned[points] ??= total(others.map(([percent, other]) => percent * worth(points - other)));
    return new Ratio(total(outcomes.map(([percent, points]) => percent * earned[points])), 100 * 100);
  });
}

/** Two for each score beaten and one for each tie, raised by Neuberg's formula to `expected` results. @param {readonly Weighted[]} scores @param {number} expected */
export const matchpoints = (scores, expected) =>
  against(scores, scores, (difference) => 1 + Math.sign(difference)).map((withOwnTie) =>
    withOwnTie.times(expected, scores.length).plus(new Ratio(-1)),
  );

/** The mean of each score's IMPs against every other. @param {readonly Weighted[]} scores */
export const crossImps = (scores) =>
  against(scores, scores, imps).map((sum) => sum.times(1, Math.max(scores.length - 1, 1)));

/** @param {Weighted} score @param {Weighted} other */
export const impsBetween = (score, other) => against([score], [other], imps)[0];

/** A Swiss pair's share of 20, by its percentage in a match of so many boards. @param {Ratio} percent @param {number} boards */
export function pairsVictoryPoints(percent, boards) {
  const [[, ...limits]] = PAIRS_SCALE.filter(([fewest]) => fewest <= boards).slice(-1);
  const lead = percent.plus(new Ratio(-50)).times(100).rounded();
  return new Ratio(10 + Math.sign(lead) * limits.filter((limit) => limit < Math.abs(lead)).length);
}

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
