/** Why a bot plays a card. docs/card-play.md describes the object that is drawn. */

import { count } from "../bridge/words.js";
import { dataRow, dataTable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { cardSymbol } from "../ui/symbols.js";
import { percent } from "./curve.js";

/**
 * @typedef {{text: string, agreed: boolean}} Signal
 * @typedef {{card: string, tricks: number | null, success: number | null}} Candidate
 * @typedef {object} CardReason
 * @property {string} card
 * @property {string} explanation
 * @property {Signal | null} meaning
 * @property {string | null} asked The card that was played at the table.
 * @property {Signal | null} asked_meaning
 * @property {"make" | "beat"} goal
 * @property {"enumerated" | "sampled" | "estimated" | "none"} method
 * @property {number} layouts
 * @property {Candidate[]} candidates
 */

/** @param {object} given */
export function cardReasons(given) {
  const reason = /** @type {CardReason} */ (given);
  const { card, asked, explanation, meaning, asked_meaning, method, candidates } = reason;
  const differs = asked !== null && asked !== card;
  return [
    differs && signalLine(asked, asked_meaning),
    h(
      "p.choice",
      null,
      candidates.length > 1 &&
        h("strong", null, `The bot ${asked === card ? "also plays" : "would play"} `, cardSymbol(card), ". "),
      explanation,
    ),
    signalLine(card, meaning),
    method !== "none" && figures(reason),
  ];
}

/** @param {string} card @param {Signal | null} signal */
const signalLine = (card, signal) =>
  signal &&
  h(
    "p.said",
    { key: card },
    h("strong", null, "What ", cardSymbol(card), " tells partner: "),
    signal.text,
    !signal.agreed && " The agreements call for another card from this hand.",
  );

/** @param {CardReason} reason */
function figures({ candidates, asked, goal, method, layouts }) {
  const rows = candidates.map(({ card, success, tricks }) =>
    dataRow([
      [cardSymbol(card), card === asked && h("small", null, "played")],
      success === null ? "–" : percent(success),
      tricks === null ? "–" : tricks.toFixed(1),
    ]),
  );
  const some = count(layouts, method === "enumerated" ? "possible layout" : "likely layout");
  const heads = ["Card", goal === "make" ? "Makes it" : "Beats it", "Tricks"];
  return [
    h("h3", null, "How each card fared"),
    h("div.card-figures", null, dataTable("How each card fared", heads, rows)),
    h(
      "p.quiet",
      null,
      `${method === "estimated" ? "Estimated" : "Worked out"} on ${some} of the unseen cards, with best play by everybody afterwards. The tricks are this side's average.`,
    ),
  ];
}
