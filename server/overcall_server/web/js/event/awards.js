/** A director's award in words, as one side gets it. */

import { scoreFor, signed } from "../bridge/words.js";

/** @import {Award, Side, SideAward} from "../protocol.js" */

/** @type {Record<number, string>} */
const AVERAGES = { 40: "Ave−", 50: "Ave", 60: "Ave+" };

/** @param {number} percent */
export const averageName = (percent) => AVERAGES[percent] ?? `${percent}%`;

/** What that side is scored by. @param {Partial<Award>} award @param {Side} side @returns {Partial<SideAward>} */
export const sideAward = (award, side) =>
  award.split?.[side] ?? { score_ns: award.score_ns, weighted: award.weighted, percent: award[side] };

/** One line, or one for each outcome of a weighted score. @param {Partial<Award>} award @param {Side} side */
export function awardLines(award, side) {
  const { score_ns, weighted, percent } = sideAward(award, side);
  if (weighted) return weighted.map((each) => `${each.percent}% of ${signed(scoreFor(each.score_ns, side))}`);
  return [typeof percent === "number" ? averageName(percent) : signed(scoreFor(score_ns ?? 0, side))];
}

/** Whether East–West's award cannot be told from North–South's. @param {Partial<Award>} award */
export const differsBySide = ({ split, ns, ew }) => Boolean(split) || (ns ?? 50) + (ew ?? 50) !== 100;
