/** What a file offers to be checked: a transcript, a receipt, or the transcripts that our PBN files carry. */

import { UnreadableError } from "../text.js";
import { readDocument } from "./documents.js";
import { FailedCheck } from "./failure.js";

/**
 * @import {Receipt, Transcript} from "./documents.js"
 * @typedef {{transcripts: Transcript[], receipts: Receipt[], deals: string[]}} Evidence `deals` are a PBN file's own.
 */

/** Throws UnreadableError. @param {string} text @returns {Evidence} */
export function readEvidence(text) {
  /** @param {RegExp} tag */
  const values = (tag) => [...text.matchAll(tag)].map((found) => found[1]);
  const deals = values(/^[ \t]*\[[ \t]*Deal\s+"([^"\n]*)"/gim);
  if (!deals.length) {
    const { transcript, receipt } = readDocument(text);
    return { transcripts: transcript ? [transcript] : [], receipts: receipt ? [receipt] : [], deals };
  }
  // Each transcript is a heading tag, followed by numbered tags of base64. A board that shares the last has no more.
  const packed = values(/^[ \t]*\[OvercallTranscript\d*\s+"([^"\n]*)"/gim)
    .filter((value) => value !== "as before")
    .join("\n")
    .split(/^1 base64 \d+$/m)
    .slice(1);
  if (!packed.length)
    throw new UnreadableError("it is a hand record without a transcript, so its deals are unproven");
  return { transcripts: packed.map(unpack), receipts: [], deals };
}

/** @param {string} base64 */
function unpack(base64) {
  try {
    const { transcript } = readDocument(atob(base64));
    if (transcript) return transcript;
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof UnreadableError)) throw error;
  }
  throw new UnreadableError("a transcript in it has been damaged");
}

/** The failure, if one of these deals is in no verified result. @param {import("./ledger.js").Ledger} ledger @param {string[]} deals */
export function uncoveredDeal(ledger, deals) {
  const proved = new Set(
    [...ledger.values()].flatMap(({ results }) => [...results.values()].map(({ deal }) => deal)),
  );
  const stray = deals.findIndex((deal) => !proved.has(deal));
  return stray < 0
    ? null
    : new FailedCheck(
        "unproven",
        `deal ${stray + 1} of the hand record is in no transcript, so it is unproven`,
      );
}
