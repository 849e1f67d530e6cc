/** What the checking page says of the files that it is given: one verdict on all of them, and notes on each. */

import { boardNumbers, capitalised, listed, sentence } from "../bridge/words.js";
import { checkReceipt } from "../proof/checks/receipt-checks.js";
import { FailedCheck } from "../proof/failure.js";
import { verify } from "../proof/verifier.js";
import { assess, rejection } from "./assessment.js";

/**
 * @import {Receipt} from "../proof/documents.js"
 * @import {Board, Evidence} from "../proof/evidence.js"
 * @import {Verdict} from "../proof/verifier.js"
 * @import {Assessment} from "./assessment.js"
 * @typedef {Evidence & {name: string, unreadable?: string}} GivenFile `unreadable` says why it is.
 * @typedef {{state: Assessment["state"], words: string}} Note
 */

const UNPROVEN = {
  prepared: [
    "unproven, since the deal was prepared",
    "Whoever loaded a prepared deal may have known the cards.",
  ],
  bare: [
    "unproven, since there is no transcript",
    "A board without a transcript proves nothing. If it was dealt here, save it as PBN from the board's review.",
  ],
};
const UNREAD = "part of a hand record cannot be read";

/**
 * Some checks span files, so they are made on all together. The verdict is null while there are only receipts.
 * @param {GivenFile[]} files
 * @returns {Promise<{assessment: Assessment | null, notes: Note[][]}>} The notes are by file.
 */
export async function assessFiles(files) {
  const transcripts = files.flatMap((file) => file.transcripts);
  let receipts = files.flatMap((file) => file.receipts);
  let verdict = transcripts.length ? await verify(transcripts, receipts) : null;
  if (files.some(({ unreadable }) => unreadable) && verdict?.failure?.lacksTranscript) {
    // A receipt's own transcript may be the file that cannot be read.
    const { ledger } = await verify(transcripts);
    receipts = receipts.filter((receipt) => !faultOf(ledger, receipt)?.lacksTranscript);
    verdict = await verify(transcripts, receipts);
  }
  const faults = verdict?.failure ? await ownFaults(files) : [];
  // A board that passes alone is not proved while the records as a whole are in doubt.
  const shown = (/** @type {Note} */ { state }) =>
    state !== "proved" || !(verdict?.failure || verdict?.doubt);
  const notes = files.map((file, index) => notesOn(file, faults[index], receipts).filter(shown));
  return { assessment: overall(files, verdict, faults), notes };
}

/** What each file fails by itself; and for a receipt, against the files that pass. @param {GivenFile[]} files */
async function ownFaults(files) {
  const faults = await Promise.all(
    files.map(async ({ transcripts }) => (transcripts.length ? (await verify(transcripts)).failure : null)),
  );
  const sound = await verify(files.flatMap(({ transcripts }, index) => (faults[index] ? [] : transcripts)));
  if (sound.failure) return faults;
  // A receipt's transcript may be one of those that failed, or could not be read.
  const incomplete = files.some(({ unreadable }, index) => unreadable || faults[index]);
  return files.map(({ receipts }, index) => {
    const failure = receipts.map((receipt) => faultOf(sound.ledger, receipt)).find(Boolean);
    return failure && !(incomplete && failure.lacksTranscript) ? failure : faults[index];
  });
}

/** @param {Verdict["ledger"]} ledger @param {Receipt} receipt */
function faultOf(ledger, receipt) {
  try {
    checkReceipt(ledger, receipt);
    return null;
  } catch (failure) {
    if (!(failure instanceof FailedCheck)) throw failure;
    return failure;
  }
}

/** @param {GivenFile[]} files @param {Verdict | null} verdict @param {(FailedCheck | null)[]} faults @returns {Assessment | null} */
function overall(files, verdict, faults) {
  const boards = files.flatMap((file) => file.boards);
  const changes = boards.flatMap(({ number, change }) => (change ? `${named([number])}: ${change}` : []));
  const failure = verdict?.failure ?? (changes.length ? new FailedCheck("hand_record", changes[0]) : null);
  if (failure) {
    const between = verdict?.failure && !faults.some(Boolean);
    const remedy = "Each file passes alone, so keep them all, and show them to whoever runs the server.";
    return rejection(failure, between ? remedy : failure.remedy);
  }
  const assessment = verdict && assess(verdict, [], verdict.signaturesChecked);
  /** @param {string} label @param {string} headline @returns {Assessment} */
  const amber = (label, headline) => ({ ...assessment, state: "doubt", label, headline });
  const unreadable = files.filter((file) => file.unreadable).map(({ name }) => `“${name}”`);
  if (unreadable.length) {
    const them = unreadable.length > 1 ? "them" : "it";
    return amber(
      "Not checked",
      `${listed(unreadable)} could not be checked. Replace ${them}, or remove ${them} from the list.`,
    );
  }
  const doubts = Object.entries(UNPROVEN).flatMap(([reason, [, why]]) => {
    const numbers = boards.filter(({ unproven }) => unproven === reason).map(({ number }) => number);
    return numbers.length ? `Nothing proves ${named(numbers)}. ${why}` : [];
  });
  if (doubts.length) {
    const others = assessment?.state === "proved" ? " The other boards are verified." : "";
    return amber("Not proved", doubts.join(" ") + others);
  }
  if (files.some(({ unread }) => unread))
    return amber("Not proved", `${sentence(UNREAD)} Save it again from the board's review.`);
  return assessment;
}

/** @param {(number | null)[]} numbers */
function named(numbers) {
  const known = numbers.filter((number) => number !== null);
  const parts = [
    known.length ? boardNumbers(known) : [],
    numbers.includes(null) ? "a board with no number" : [],
  ];
  return listed(parts.flat());
}

/** A hand record's boards go together where the same is to be said of them. @param {GivenFile} file @param {FailedCheck | null | undefined} fault @param {Receipt[]} receipts @returns {Note[]} */
function notesOn({ unreadable, unread, boards }, fault, receipts) {
  if (unreadable) return [{ state: "doubt", words: sentence(`not checked, because ${unreadable}`) }];
  /** @type {Map<string, {state: Note["state"], numbers: (number | null)[]}>} */
  const groups = new Map();
  for (const board of boards) {
    const { state, words } = noteOn(board, receipts);
    if (!groups.has(words)) groups.set(words, { state, numbers: [] });
    groups.get(words)?.numbers.push(board.number);
  }
  const notes = [...groups].map(([words, { state, numbers }]) => ({
    state,
    words: `${capitalised(named(numbers))}: ${words}.`,
  }));
  if (fault && !groups.has(fault.meaning)) notes.unshift({ state: "failed", words: sentence(fault.meaning) });
  if (unread) notes.push({ state: "doubt", words: sentence(UNREAD) });
  return notes;
}

/** @param {Board} board @param {Receipt[]} all @returns {Note} */
function noteOn({ unproven, verdict, change }, all) {
  const fault = verdict?.failure?.meaning ?? change;
  if (fault) return { state: "failed", words: fault };
  if (unproven || !verdict) return { state: "doubt", words: UNPROVEN[unproven ?? "bare"][0] };
  if (verdict.doubt) return { state: "doubt", words: "not proved fair" };
  const locks = [...verdict.ledger.values()].map(({ lock }) => lock.text);
  const receipts = all.filter(({ lock }) => locks.includes(lock));
  const failure = receipts.map((receipt) => faultOf(verdict.ledger, receipt)).find(Boolean);
  if (failure) return { state: "failed", words: failure.meaning };
  return verdict.signaturesChecked
    ? { state: "proved", words: "verified" }
    : { state: "doubt", words: "partly checked" };
}
