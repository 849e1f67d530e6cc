/** Reading an event's terms. They have one spelling, and any other is refused. */

import { flawIn } from "../event/soundness.js";
import { withRounds } from "../event/terms.js";
import { sha256Hex } from "../sha256.js";
import { AMOUNT, hundredthsOf, Lines, NUMBER, RecordError } from "./lines.js";
import { readPairings } from "./records.js";

/** @import {Round, Terms} from "../event/terms.js" */

/** The terms are well spelled, but their movement is not one that an event may have. */
export class UnsoundTermsError extends RecordError {}

/** The terms that are spelled exactly so. Throws RecordError, also if the movement is not sound. @param {string} text */
export function parseTerms(text) {
  const lines = new Lines(text);
  const { version } = lines;
  lines.take(`overcall/${version}`, "terms");
  const [form] = lines.take("form", "(matchpoints|cross_imps|teams)");
  const added = version > 1 ? "|one_winner_mitchell|swiss" : "";
  const [movement] = lines.take("movement", `(mitchell|howell|round_robin${added})`);
  const pairs = lines.number("pairs");
  const swiss = movement === "swiss";
  const scale = form === "teams" ? "wbf" : swiss ? "ebu" : null;
  /** @type {number[]} */
  let handicaps = [];
  if (version > 1) {
    lines.take("scale", scale ?? "-");
    lines.take("draw", swiss ? "neighbours" : "-");
    handicaps = lines.listed("handicaps", (word) => new RegExp(`^${AMOUNT}$`).test(word)).map(hundredthsOf);
  }
  /** @type {Round[]} */
  const rounds = [];
  do {
    const number = rounds.length + 1;
    const [boards] = lines.take("round", `${number} (${NUMBER}(?: ${NUMBER})*)`);
    rounds.push({
      number,
      boards: boards.split(" ").map(Number),
      pairings: swiss ? [] : readPairings(lines),
    });
  } while (lines.nextIs("round"));
  lines.finish();
  const tables = form === "teams" ? 2 * Math.floor(pairs / 4) : Math.floor(pairs / 2);
  const fields = { text, hash: sha256Hex(text), version, form, movement, scale, handicaps, pairs, tables };
  const terms = withRounds(/** @type {Terms} */ (fields), rounds);
  const flaw = flawIn(terms);
  if (flaw) throw new UnsoundTermsError(flaw);
  return terms;
}
