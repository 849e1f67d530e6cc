/** What a contract scores (Law 77). */

import { isVulnerable, partsOf, sideOf } from "./notation.js";

/**
 * North-South's points.
 * @param {string} contract
 * @param {import("../protocol.js").Seat} declarer
 * @param {number} tricks
 * @param {string} vulnerable
 */
export function scoreOf(contract, declarer, tricks, vulnerable) {
  const { level, strain, risk } = partsOf(contract);
  const exposed = isVulnerable(declarer, vulnerable);
  const spare = tricks - 6 - level;
  const score =
    spare < 0 ? -penalty(-spare, risk.length, exposed) : made(level, strain, risk.length, exposed, spare);
  return sideOf(declarer) === "ns" ? score : -score;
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
