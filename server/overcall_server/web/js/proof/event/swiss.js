/** The draw of a Swiss round, by the rule that terms call `neighbours`. */

import { sha256Hex } from "../sha256.js";
import { Ratio } from "./ratio.js";
import { atTables, entryOf, restingIn } from "./terms.js";

/**
 * @import {Merit} from "./standings.js"
 * @import {Terms} from "./terms.js"
 */

/** The opponent of the entry that sits out. */
const BYE = 0;

/**
 * The pairings of the first round that has none.
 * @param {Terms} terms As played.
 * @param {readonly Merit[]} merits After all the rounds before it.
 * @param {number} begun In how many of those a board counts.
 * @param {string} startHash
 */
export function drawRound(terms, merits, begun, startHash) {
  const earlier = terms.rounds.filter(({ pairings }) => pairings.length);
  const tables = earlier.flatMap(({ pairings }) => pairings);
  const met = [
    ...tables.map(({ ns, ew }) => [entryOf(terms, ns), entryOf(terms, ew)]),
    ...earlier.flatMap((round) => restingIn(terms, round).map((pair) => [BYE, entryOf(terms, pair)])),
  ];
  const order = merits
    .map(({ entry, score }) => ({
      entry,
      score: score ?? new Ratio(10 * begun),
      lot: sha256Hex(`${startHash} ${earlier.length + 1} ${entry}`),
    }))
    .sort((a, b) => b.score.compare(a.score) || (a.lot < b.lot ? -1 : 1))
    .map(({ entry }) => entry);
  const meetings = pairOff(order, met).filter(([high]) => high !== BYE);
  /** @param {number} pair */
  const norths = (pair) => tables.filter(({ ns }) => ns === pair).length;
  const turned = meetings.map(([high, low]) => (norths(low) < norths(high) ? [low, high] : [high, low]));
  return atTables(terms, terms.form === "teams" ? meetings : turned);
}

/**
 * Who meets whom, from the top and each with the higher first. A bye comes before them.
 * @param {readonly number[]} order
 * @param {readonly number[][]} met The meetings and byes of fewer rounds than a Swiss of this field may have.
 */
export function pairOff(order, met) {
  const known = new Set(met.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]));
  /** @param {number[]} meeting */
  const isNew = (meeting) => !known.has(meeting.join(" "));
  /** The bye is not in the order, and so is above everybody. @param {number} one @param {number} other */
  const byHeight = (one, other) => order.indexOf(one) - order.indexOf(other);
  const waiting = order.length % 2 ? [BYE, ...order] : [...order];
  /** @type {number[][]} */
  const meetings = [];
  const leftOver = [];
  while (waiting.length) {
    const [entry] = waiting.splice(0, 1);
    const rivals = waiting.filter((each) => isNew([entry, each]));
    const rival = rivals.at(entry === BYE ? -1 : 0);
    if (rival) meetings.push([entry, ...waiting.splice(waiting.indexOf(rival), 1)]);
    else leftOver.push(entry);
  }
  while (leftOver.length) {
    const [first, second] = leftOver.splice(0, 2);
    const partings = meetings.flatMap(([high, low], at) =>
      [second, first].map((joins) => ({
        at,
        fresh: [
          [high, joins],
          [low, joins === first ? second : first],
        ],
      })),
    );
    const [{ at, fresh }] = partings.filter((way) => way.fresh.every(isNew)).slice(-1);
    meetings.splice(at, 1, ...fresh.map((meeting) => meeting.sort(byHeight)));
    meetings.sort(([one], [other]) => byHeight(one, other));
  }
  return meetings;
}
