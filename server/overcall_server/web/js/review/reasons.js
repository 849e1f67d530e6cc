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
 * @typedef {{call: string, degree: number, share: number, source: string, explanation: string, terms: Term[]}} Candidate
 * @typedef {object} Reason
 * @property {string} call
 * @property {Candidate[]} candidates
 * @property {{hcp: number, lengths: Record<string, number>, sure: number, likely: number, possible: number}} hand
 * @property {Record<string, number>} levels
 * @property {Record<string, number>} suits
 * @property {{contract: string, probability: number}} expected
 */

/** @param {string} title @param {object} reason */
export const openReasons = (title, reason) => openDialog(title, () => reasonsPicture(reason));

/** @param {object} given @param {{call: string, by_bot: boolean}} [made] The call at the table. */
export function reasonsPicture(given, made) {
  const { call, candidates, hand, levels, suits, expected } = /** @type {Reason} */ (given);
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
    shown !== call &&
      h(
        "p.said",
        null,
        "The bot's first choice is ",
        callSymbol(call),
        made?.by_bot ? ", but a strong bot can change its mind after trying out sample deals." : ".",
      ),
    h("h3", null, "The calls that it weighed"),
    h(
      "div.candidates",
      null,
      candidates.map((candidate) => candidateRow(candidate, candidate.call === shown)),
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

/** @param {Candidate} candidate @param {boolean} open */
function candidateRow({ call, share, degree, source, explanation, terms }, open) {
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
