/** A score as a director thinks of it: a contract and its result, several of those with their weights, or a percentage. */

import { partsOf, SEATS, STRAINS } from "../bridge/notation.js";
import { scoreOf } from "../bridge/score.js";
import { capitalised, count, marginOf, SEAT_NAMES, SIDE_NAMES } from "../bridge/words.js";
import { button, buttonRow } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figureIn } from "../ui/figures.js";

/**
 * @import {Seat, SideAward} from "../protocol.js"
 * @import {Draft} from "./ruling-form.js"
 * @typedef {object} Result One outcome. What is typed is kept as it was typed.
 * @property {string | null} bid Such as `4S`, or `P` for a pass-out, or `points`.
 * @property {string} risk
 * @property {Seat | null} declarer
 * @property {number | null} tricks
 * @property {string} points
 * @property {string} scorer The side that gets those points.
 * @property {string} weight The last outcome has what the others leave.
 * @typedef {{percent: string}} Average
 */

const MOST_OUTCOMES = 5;
/** @type {import("../ui/figures.js").Range[]} */
const [POINTS, WEIGHT, PERCENT] = [
  { min: 0, max: 7600, step: 10 },
  { min: 1, max: 99, step: 1 },
  { min: 0, max: 100, step: 1 },
];
/** @type {Record<string, string>} */
const GLYPHS = { C: "♣", D: "♦", H: "♥", S: "♠", NT: "NT" };
/** @param {string} contract */
const written = (contract) => {
  const { level, strain, risk } = partsOf(contract);
  return level + GLYPHS[strain] + risk;
};
/** @type {[string, string][]} */
const BIDS = [
  ...[1, 2, 3, 4, 5, 6, 7].flatMap((level) =>
    STRAINS.map((strain) => /** @type {[string, string]} */ ([level + strain, written(level + strain)])),
  ),
  ["P", "Passed out"],
  ["points", "Points only"],
];
/** @type {[string, string][]} */
const RISKS = [
  ["", "No"],
  ["X", "Doubled"],
  ["XX", "Redoubled"],
];

/** @param {{contract: string | null, declarer: Seat | null, tricks: number | null}} [played] @returns {Result} */
export const resultLike = (played) => ({
  bid: played?.contract?.replace(/X+$/, "") ?? null,
  risk: played?.contract ? partsOf(played.contract).risk : "",
  declarer: played?.declarer ?? null,
  tricks: played?.tricks ?? null,
  points: "",
  scorer: "ns",
  weight: "100",
});

/** The outcomes of an award that has been made. Its contracts are not kept. @param {Partial<SideAward>} award @returns {Result[]} */
export const resultsIn = ({ weighted, score_ns }) =>
  (weighted ?? (typeof score_ns === "number" ? [{ percent: 100, score_ns }] : [])).map((each) => ({
    ...resultLike(),
    bid: "points",
    points: String(Math.abs(each.score_ns)),
    scorer: each.score_ns < 0 ? "ew" : "ns",
    weight: String(each.percent),
  }));

/** Declarer's totals from the most down, such as "Down 1 (9 tricks)". @param {string} contract @returns {[number, string][]} */
export const totalsFor = (contract, least = 0, most = 13) =>
  Array.from({ length: most - least + 1 }, (_, fewer) => {
    const spare = most - fewer - partsOf(contract).level - 6;
    const fate = spare < 0 ? `down ${-spare}` : spare ? `made +${spare}` : "made";
    return [most - fewer, `${capitalised(fate)} (${count(most - fewer, "trick")})`];
  });

/** Such as "620 to North–South". @param {number} points North-South's. */
export const pointsWords = (points) =>
  points ? `${Math.abs(points)} to ${SIDE_NAMES[points > 0 ? "ns" : "ew"]}` : "No score";

/** North-South's points, or null while something is missing. @param {Result} result @param {string} vulnerable */
function pointsOf({ bid, risk, declarer, tricks, points, scorer }, vulnerable) {
  if (bid === "P") return 0;
  if (bid === "points") {
    const figure = figureIn(points, POINTS);
    return figure && scorer === "ew" ? -figure : figure;
  }
  return bid && declarer && tricks !== null ? scoreOf(bid + risk, declarer, tricks, vulnerable) : null;
}

/** @param {Result[]} results */
function weightsOf(results) {
  const typed = results.slice(0, -1).map(({ weight }) => figureIn(weight, WEIGHT) ?? 0);
  return [...typed, typed.reduce((left, weight) => left - weight, 100)];
}

/** Null while it is incomplete. Outcomes with the same points become one. @param {Result[]} results @param {string} vulnerable @returns {Partial<SideAward> | null} */
export function assigned(results, vulnerable) {
  /** @type {Map<number, number>} */
  const chances = new Map();
  for (const [index, weight] of weightsOf(results).entries()) {
    const points = pointsOf(results[index], vulnerable);
    if (points === null || !(weight > 0)) return null;
    chances.set(points, (chances.get(points) ?? 0) + weight);
  }
  const weighted = [...chances].map(([score_ns, percent]) => ({ percent, score_ns }));
  return weighted.length > 1 ? { weighted } : { score_ns: weighted[0].score_ns };
}

/** Such as "70% 4♠ S =, 30% 4♠ S −1", or nothing unless each has its contract. @param {Result[]} results */
export function contractsIn(results) {
  const weights = weightsOf(results);
  const names = results.map(({ bid, risk, declarer, tricks }, index) => {
    if (!bid || bid === "points") return null;
    const name =
      bid === "P" ? "passed out" : `${written(bid + risk)} ${declarer} ${marginOf(bid, tricks ?? 0)}`;
    return results.length > 1 ? `${weights[index]}% ${name}` : name;
  });
  return names.every(Boolean) ? names.join(", ") : "";
}

/** @param {Draft<any>} draft @param {Result} result */
function resultFields(draft, result) {
  const { bid } = result;
  const contract = draft.menu(result, "bid", "Contract", BIDS);
  // A phone's number pad has no minus sign, so the side is chosen apart.
  if (bid === "points")
    return [
      contract,
      draft.figure(result, "points", "Points", POINTS),
      draft.menu(result, "scorer", "Scored by", Object.entries(SIDE_NAMES)),
    ];
  if (!bid || bid === "P") return contract;
  return [
    contract,
    draft.menu(result, "risk", "Doubled", RISKS),
    draft.menu(
      result,
      "declarer",
      "By",
      SEATS.map((seat) => [seat, SEAT_NAMES[seat]]),
    ),
    draft.menu(result, "tricks", "Result", totalsFor(bid)),
  ];
}

/** @param {Draft<any>} draft @param {{results: Result[]}} part @param {string} vulnerable */
export function resultsEntry(draft, part, vulnerable) {
  const { results } = part;
  const weights = weightsOf(results);
  /** @param {Result[]} some */
  const shareEvenly = (some) =>
    draft.change(part, {
      results: some.map((each) => ({ ...each, weight: String(Math.floor(100 / some.length)) })),
    });
  /** @param {Result} result @param {number} index */
  const entry = (result, index) => {
    const points = pointsOf(result, vulnerable);
    const weight =
      index < results.length - 1
        ? draft.figure(result, "weight", "Weight, in %", WEIGHT)
        : h(
            "p.remainder",
            { class: { absent: weights[index] <= 0 } },
            weights[index] > 0
              ? `Weight: the other ${weights[index]}%`
              : "The weights above leave nothing for this.",
          );
    return h(
      "fieldset.outcome-entry",
      { key: index, "aria-label": `Result ${index + 1}` },
      h("div.entry-fields", null, resultFields(draft, result), results.length > 1 && weight),
      h(
        "div.heading",
        null,
        h("p.claimed", { role: "status" }, points !== null && pointsWords(points)),
        results.length > 1 &&
          button("Remove", () => shareEvenly(results.filter((each) => each !== result)), {
            "aria-label": `Remove result ${index + 1}`,
          }),
      ),
    );
  };
  return [
    results.map(entry),
    results.length < MOST_OUTCOMES &&
      buttonRow(
        button("Weight with another result", () => shareEvenly([...results, results[results.length - 1]])),
      ),
  ];
}

/** Null while it is no percentage. @param {Average} average */
export const percentOf = ({ percent }) => figureIn(percent, PERCENT);

/** @param {Draft<any>} draft @param {Average} average @param {string} label */
export const averageEntry = (draft, average, label) =>
  h(
    "fieldset.reason",
    { key: label, "aria-label": label },
    draft.figure(average, "percent", `${label}, in %`, PERCENT),
    draft.shortcuts(average, "percent", [
      ["60", "Ave+"],
      ["50", "Ave"],
      ["40", "Ave−"],
    ]),
  );
