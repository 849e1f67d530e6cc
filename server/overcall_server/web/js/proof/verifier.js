/** The verifier, which trusts nothing in a transcript. It makes the checks of `overcall verify`, in the same order. */

import { checkEvents } from "./event-checks.js";
import { FailedCheck } from "./failure.js";
import { gather } from "./ledger.js";
import { checkReceipt } from "./receipt-checks.js";
import { checkSets } from "./set-checks.js";
import { canCheckSignatures } from "./signatures.js";

/**
 * @import {Receipt, Transcript} from "./documents.js"
 * @import {Ledger} from "./ledger.js"
 * @typedef {object} Verdict
 * @property {FailedCheck | null} failure The first check that failed.
 * @property {string | null} doubt Why records that passed still fall short of a proof.
 * @property {boolean} signaturesChecked
 * @property {Ledger} ledger Empty after a failure.
 * @property {readonly Receipt[]} receipts
 * @property {string[]} places Where each receipt's player sat. Empty after a failure.
 */

/**
 * Checks transcripts together, and against any receipts. Bad content gives a verdict, never an error.
 * @param {readonly Transcript[]} transcripts
 * @param {readonly Receipt[]} receipts
 * @returns {Promise<Verdict>}
 */
export async function verify(transcripts, receipts = []) {
  const signaturesChecked = await canCheckSignatures();
  try {
    const ledger = await gather(transcripts);
    checkSets(ledger);
    checkEvents(ledger);
    const places = receipts.map((receipt) => checkReceipt(ledger, receipt));
    return { failure: null, doubt: doubtOf(ledger), signaturesChecked, ledger, receipts, places };
  } catch (failure) {
    if (!(failure instanceof FailedCheck)) throw failure;
    return { failure, doubt: null, signaturesChecked, ledger: new Map(), receipts, places: [] };
  }
}

/** @param {Ledger} ledger */
function doubtOf(ledger) {
  if ([...ledger.values()].some(({ start, reveals }) => start && !reveals.size))
    return "the event has not revealed a board";
  const dealt = [...ledger.values()].filter(({ reveals }) => reveals.size);
  if (!dealt.length) return "no board was dealt";
  const unseeded = dealt.find(({ contributors }) => !contributors.length);
  if (unseeded)
    return `no player's seed is in board ${unseeded.numbers[0]}, so the server could have chosen the cards`;
  const shown = new Set();
  for (const { numbers, reveals, start, terms, void: voided } of ledger.values()) {
    const seeds = [...((start ?? voided)?.seeds.values() ?? [])];
    if (start && seeds.every((seed) => shown.has(seed))) {
      return `every player's seed in board ${numbers[0]} had been used before`;
    }
    for (const seed of seeds) shown.add(seed);
    const last = Math.max(...reveals.keys());
    const skipped = numbers.find((number) => number < last && !reveals.has(number));
    if (skipped && !terms)
      return `board ${skipped} is missing, so the server could have picked which boards to play`;
  }
  return null;
}
