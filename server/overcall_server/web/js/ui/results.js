/** Finished boards: one result in a few symbols, and a list of them. */

import { sideOf } from "../bridge/notation.js";
import { fateOf, marginOf, resultName, SEAT_NAMES, scoreFor, signed } from "../bridge/words.js";
import { h } from "./dom.js";
import { contractSymbol } from "./symbols.js";

/** @import {Outcome, Seat} from "../protocol.js" */

/** Such as `4♠ S +1`. @param {{contract: string | null, declarer: Seat | null}} board @param {Outcome} outcome */
export function resultSymbol(board, outcome) {
  const { contract, declarer } = board;
  if (!contract || !declarer || outcome.end === "abandoned")
    return h("span.result", null, resultName(board, outcome));
  return h(
    "span.result",
    { role: "img", "aria-label": resultName(board, outcome) },
    contractSymbol(contract),
    ` ${declarer}`,
    outcome.tricks !== null && ` ${marginOf(contract, outcome.tricks)}`,
  );
}

/** Such as `4♠ by South, down 1`. @param {{contract: string | null, declarer: Seat | null}} board @param {Outcome} outcome */
export function resultTitle(board, outcome) {
  const { contract, declarer } = board;
  if (!contract || !declarer || outcome.end === "abandoned") return resultName(board, outcome);
  const fate = outcome.tricks !== null && `, ${fateOf(contract, outcome.tricks)}`;
  return [contractSymbol(contract), ` by ${SEAT_NAMES[declarer]}`, fate];
}

/** A score as this seat feels it. @param {Outcome} outcome @param {Seat} seat */
export function scoreSymbol({ score_ns }, seat) {
  if (score_ns === null) return h("span.score", null, "–");
  const score = scoreFor(score_ns, sideOf(seat));
  return h("span.score", { class: { gain: score > 0, loss: score < 0 } }, signed(score));
}

/** @param {boolean} uploaded */
export const unprovenTag = (uploaded) => uploaded && h("span.tag", null, "Unproven");
