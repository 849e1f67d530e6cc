/** A picture of why a bot makes a call. docs/bidding.md describes the object that is drawn. */

import { STRAINS } from "../bridge/notation.js";
import { capitalised } from "../bridge/words.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/screen.js";
import { callSymbol, strainSymbol, withSuits } from "../ui/symbols.js";
import { curve, percent } from "./curve.js";

/**
 * @import {Child} from "../ui/dom.js"
 * @typedef {import("./curve.js").Term} Term
 * @typedef {{gain: number, error: number, deals: number}} Trial
 * @typedef {{call: string, degree: number, share: number, source: string, explanation: string, terms: Term[], trial?: Trial | null}} Candidate
 * @typedef {object} Reason
 * @property {string} call
 * @property {string} [first_choice]
 * @property {Candidate[]} candidates
 * @property {{hcp: number, lengths: Record<string, number>, sure: number, likely: number, possible: number}} hand
 * @property {Record<string, number>} levels
 * @property {Record<string, number>} suits
 * @property {{contract: string, probability: number}} expected
 */

/** @param {string} title @param {object} reason @param {string} scoring */
export const openReasons = (title, reason, scoring) =>
  openDialog(title, () => reasonsPicture(reason, scoring));

/** @param {object} given @param {string} scoring @param {{call: string, by_bot: boolean}} [made] The call at the table. */
export function reasonsPicture(given, scoring, made) {
  const {
    call,
    first_choice: first = call,
    candidates,
    hand,
    levels,
    suits,
    expected,
  } = /** @type {Reason} */ (given);
  const shown = made?.call ?? call;
  const shape = Object.values(hand.lengths).join("-");
  return [
    h(
      "p",
      null,
      `The hand has ${hand.hcp} points and is ${shape}. Tricks: ${hand.sure} sure, ${hand.likely} likely, ${hand.possible} possible. The bot expects its side to be worth `,
      callSymbol(expected.contract),
      `, and puts the chance of making it at ${percent(expected.probability)}.`,
    ),
    (shown !== call || first !== call) &&
      h(
        "p.said",
        null,
        "The bot's first choice is ",
        callSymbol(first),
        first !== call && [", but after trying the calls out on sample deals it prefers ", callSymbol(call)],
        ".",
        shown !== call && made?.by_bot && " The bot at the table had other sample deals, or tried none.",
      ),
    h("h3", null, "The calls that it weighed"),
    h(
      "div.candidates",
      null,
      candidates.map((candidate) => candidateRow(candidate, candidate.call === shown, first, scoring)),
    ),
    h(
      "div.pair",
      null,
      columns("Chance of making each level, %", Object.entries(levels)),
      columns(
        "Wish to play in each suit, %",
        STRAINS.map((strain) => [strainSymbol(strain), suits[strain]]),
      ),
    ),
  ];
}

/** @param {Trial} trial @param {string} first @param {string} scoring */
function trialLine({ gain, error, deals }, first, scoring) {
  /** @param {number} size */
  const figure = (size) => (scoring === "matchpoints" ? percent(size) : size.toFixed(2));
  const amount = `${figure(Math.abs(gain))} ${scoring === "matchpoints" ? "of a top" : "IMPs"}`;
  return h(
    "span.gist.trial",
    null,
    `Tried on ${deals} sample deals: `,
    gain ? `${amount} ${gain > 0 ? "better" : "worse"} than ` : "the same as ",
    callSymbol(first),
    `, give or take ${figure(error)}.`,
  );
}

/** @param {Candidate} candidate @param {boolean} open @param {string} first @param {string} scoring */
function candidateRow({ call, share, degree, source, explanation, terms, trial }, open, first, scoring) {
  const origin =
    source === "book" ? "An agreement in the system." : "The system is silent here, so this is judgement.";
  return h(
    "details.candidate",
    { key: `${call} ${open}`, open },
    h(
      "summary",
      null,
      callSymbol(call),
      h("span.meter", { vars: { share } }),
      h("span.figure", null, percent(share)),
      h("span.gist", null, withSuits(capitalised(explanation))),
      trial && trialLine(trial, first, scoring),
    ),
    h("p.quiet", null, `${origin} The hand fits it ${percent(degree)}.`),
    h("div.curves", null, terms.map(curve)),
  );
}

/** @param {string} title @param {[Child, number][]} degrees */
const columns = (title, degrees) =>
  h(
    "div.table-of-degrees",
    { key: title },
    h("h3", null, title),
    h(
      "ul.columns",
      null,
      degrees.map(([label, share]) =>
        h(
          "li",
          null,
          h("span.column", { vars: { share } }),
          label,
          h("small", null, Math.round(100 * share)),
        ),
      ),
    ),
  );
