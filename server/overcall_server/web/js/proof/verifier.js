/** The verifier, which trusts nothing in a transcript. It makes the checks of `overcall verify`, in the same order. */

import { SEATS } from "../bridge/notation.js";
import { boardNumbers } from "../bridge/words.js";
import { checkEvents } from "./checks/event-checks.js";
import { checkReceipt } from "./checks/receipt-checks.js";
import { checkSets } from "./checks/set-checks.js";
import { FailedCheck } from "./failure.js";
import { gather } from "./ledger.js";
import { tableOf } from "./records/records.js";
import { canCheckSignatures } from "./signatures.js";

/**
 * @import {Receipt, Transcript} from "./documents.js"
 * @import {Ledger} from "./ledger.js"
 * @typedef {object} Verdict
 * @property {FailedCheck | null} failure The first check that failed.
 * @property {string | null} doubt Why records that passed still fall short of a proof, and then what a player can do.
 * @property {boolean} signaturesChecked
 * @property {Ledger} ledger Empty after a failure.
 * @property {import("./checks/receipt-checks.js").Agreement[]} agreements One for each receipt. Empty after a failure.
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
    const agreements = receipts.map((receipt) => checkReceipt(ledger, receipt));
    return { failure: null, doubt: doubtOf(ledger), signaturesChecked, ledger, agreements };
  } catch (failure) {
    if (!(failure instanceof FailedCheck)) throw failure;
    return { failure, doubt: null, signaturesChecked, ledger: new Map(), agreements: [] };
  }
}

/** @param {Ledger} ledger */
function doubtOf(ledger) {
  const sets = [...ledger.values()];
  if (sets.some(({ start, reveals }) => start && !reveals.size))
    return "the event has not revealed a board. Check again when every table has played one";
  const dealt = sets.filter(({ reveals }) => reveals.size);
  if (!dealt.length) return "no board was dealt. Give the transcript of a board that was played";
  const unseeded = dealt.flatMap(({ contributors, reveals }) =>
    contributors.length ? [] : [...reveals.keys()],
  );
  if (unseeded.length)
    return `no player's seed is in ${boardNumbers(unseeded)}, so the server could have chosen the cards. Be seated when a board is dealt, and your own seed goes in`;
  const shown = new Set();
  for (const { reveals, start, void: voided } of sets) {
    const seeds = [...((start ?? voided)?.seeds.values() ?? [])];
    if (start && seeds.every((seed) => shown.has(seed)))
      return `every player's seed in ${boardNumbers(reveals.keys())} had been used before. Play from a program that makes a new seed for every deal`;
    for (const seed of seeds) shown.add(seed);
  }
  if (dealt.some(({ lock, terms }) => lock.terms && !terms))
    return "without the event's terms, the server could have picked which boards to play. Save the transcript again from the event's page";
  return null;
}

/**
 * Whether signatures or else receipts vouch for every call and card. A receipt holds the lock, which binds the seeds
 * and the terms, but it knows nothing of other tables, later players, rulings, draws or a ranking.
 * @param {Verdict} verdict
 */
export function isVouchedFor({ failure, signaturesChecked, ledger, agreements }) {
  if (failure) return false;
  if (signaturesChecked) return true;
  const seen = new Set(
    agreements.map(
      ({ receipt: { lock, board, partial }, place }) => !partial && `${lock} ${board} ${tableOf(place)}`,
    ),
  );
  return [...ledger.values()].every(({ lock, results, rulings, draws, rankings }) => {
    const isSeen = (/** @type {import("./records/records.js").Result} */ { board, table, players }) =>
      seen.has(`${lock.text} ${board} ${table}`) &&
      SEATS.every((seat, index) => lock.seats.get(table + seat)?.player === players[index]);
    return !rulings.size && !draws.size && !rankings.length && [...results.values()].every(isSeen);
  });
}
