/** What the badge says of a deal, and the reasons in ordinary words. */

import { handsOf, SEATS } from "../bridge/notation.js";
import { count, sentence } from "../bridge/words.js";
import { api, getText } from "../net/http.js";
import { Refusal } from "../net/refusal.js";
import { readDocument } from "../proof/documents.js";
import { isVouchedFor, verify } from "../proof/verifier.js";
import { UnreadableError } from "../text.js";
import { extentChecked, findingsOf, playTakenBack } from "./findings.js";
import { sightings } from "./receipts.js";
import { MISHAPS } from "./seeds.js";

/**
 * @import {FinishedBoard, Person} from "../protocol.js"
 * @import {Receipt, Transcript} from "../proof/documents.js"
 * @import {LockedSet} from "../proof/ledger.js"
 * @import {Verdict} from "../proof/verifier.js"
 * @import {Sighting} from "./receipts.js"
 * @typedef {object} Assessment
 * @property {"pending" | "proved" | "doubt" | "failed"} state
 * @property {string} label
 * @property {string} [tail] The rest of the label, where there is room.
 * @property {string} headline
 * @property {string[]} [faults]
 * @property {string[]} [details] Slots, ids and locks, for whoever opens them.
 * @property {string[]} [proved]
 * @property {string[]} [unproved]
 * @property {boolean} [disproved] The records are false, which no slow connection can explain.
 * @property {Transcript} [transcript]
 * @property {Receipt | null} [receipt]
 */

/** @type {Assessment} */
export const PREPARED = {
  state: "doubt",
  label: "Unproven",
  headline:
    "This deal was loaded, ordered, shuffled for practice or played before. Nothing proves that it is random, and somebody may know the cards.",
};

const CANNOT_CHECK =
  "because this browser cannot check signatures at this address. For a full check, give the transcript to the command “overcall verify”, or to this page at an https:// address.";

/** @type {Assessment} */
const UNSIGNED = {
  state: "doubt",
  label: "Partly checked",
  headline: `The records agree with one another, but a change to them might not show, ${CANNOT_CHECK}`,
};

/** @param {import("../proof/failure.js").FailedCheck} failure @param {string} remedy @returns {Assessment} */
export const rejection = ({ check, meaning, message }, remedy) => ({
  ...warning([]),
  headline: `${sentence(meaning)} ${remedy}`,
  details: [`The check “${check}” failed: ${message}.`],
  disproved: true,
});

/** Red, unless every fault may be an accident. @param {string[]} faults @returns {Assessment} */
export const warning = (faults) => ({
  ...(faults.length && faults.every((fault) => Object.values(MISHAPS).includes(fault))
    ? { state: "doubt", label: "Seed in doubt" }
    : { state: "failed", label: "Check failed" }),
  headline: "This browser cannot vouch for this deal. If it happens again, tell whoever runs the server.",
  faults,
});

/**
 * Once a board has been shown to be false, the badge stays red.
 * @param {Assessment} present
 * @param {number} failures How many boards have failed.
 * @param {string[]} breaches
 * @returns {Assessment}
 */
export const afterFailure = (present, failures, breaches) =>
  (failures || breaches.length) && present.state !== "failed"
    ? { ...warning(breaches), headline: "An earlier board here failed its check." }
    : present;

/** A board that is being dealt or played. @param {Sighting | null} sighting @param {string[]} alarms @returns {Assessment} */
export function inProgress(sighting, alarms) {
  if (alarms.length) return warning(alarms);
  const later =
    "When the board ends, the server must show its seed. This browser then deals the cards again for itself, and compares.";
  if (sighting?.receipt?.seed) {
    return {
      state: "pending",
      label: "Deal sealed",
      headline: `A seed made by this browser is in the shuffle, so nobody could choose the cards. ${later}`,
    };
  }
  const absent = sighting
    ? "This shuffle has no seed from this browser; you give one to each board that is dealt while you are seated. "
    : "";
  return { state: "pending", label: sighting ? "Unchecked" : "Fair dealing", headline: absent + later };
}

/**
 * @param {Verdict} verdict
 * @param {readonly Person[]} people To put names to ids.
 * @param {boolean} vouched By default, what this browser saw for itself will do in place of signatures.
 * @returns {Assessment}
 */
export function assess(verdict, people, vouched = isVouchedFor(verdict)) {
  const { failure, doubt, ledger } = verdict;
  if (failure) return rejection(failure, "Do not trust this deal, and tell whoever runs the server.");
  const sets = [...ledger.values()];
  const found = findingsOf(verdict, people);
  if (doubt) {
    return {
      ...found,
      state: "doubt",
      label: "Not proved",
      headline: `The records are consistent, but not proved fair: ${doubt}.${playTakenBack(verdict)}`,
    };
  }
  if (!vouched) return { ...found, ...UNSIGNED, headline: UNSIGNED.headline + playTakenBack(verdict) };
  const boards = sets.reduce((sum, { reveals }) => sum + reveals.size, 0);
  const subject = boards === 1 ? "This deal was" : `These ${count(boards, "deal")} were`;
  return {
    ...found,
    state: "proved",
    label: "Verified",
    headline: `${subject} fair, if any one player who gave a seed is honest.${extentChecked(sets)}${playTakenBack(verdict)}`,
  };
}

/** Whether an event's records have everybody where this browser saw them. @param {LockedSet} locked @param {Sighting} sighting @param {string} [place] The receipt's, on record. */
function wasSeated({ terms, holders, reveals }, { sitting }, place) {
  const seats = sitting && terms && reveals.has(sitting.board) && holders.get(sitting.board);
  if (!seats || (place && place !== `${sitting.table}${sitting.seat}`)) return false;
  return SEATS.every((seat, index) => seats.get(sitting.table + seat)?.has(sitting.players[index]));
}

/**
 * Verifies one board against everything that this browser saw of it.
 * @param {Transcript} transcript
 * @param {Sighting | null} sighting
 * @param {readonly Person[]} people
 * @param {FinishedBoard} [shown] The board as its review page has it.
 * @returns {Promise<Assessment>}
 */
export async function assessBoard(transcript, sighting, people, shown) {
  const receipt = sighting?.receipt;
  const verdict = await verify([transcript], receipt ? [receipt] : []);
  const assessment = { ...assess(verdict, people), transcript, receipt };
  const sets = [...verdict.ledger.values()];
  const results = sets.flatMap(({ results }) => [...results.values()]);
  const agrees = results.some(({ deal, calls, cards, tricks }) => {
    const seen = SEATS.every((seat) => [undefined, handsOf(deal)[seat]].includes(sighting?.hands[seat]));
    const page = shown && [
      shown.deal,
      shown.calls.map(({ call }) => call),
      shown.cards,
      shown.outcome.tricks,
    ];
    return seen && (!page || JSON.stringify(page) === JSON.stringify([deal, calls, cards, tricks]));
  });
  const seated =
    !sighting?.sitting || sets.some((locked) => wasSeated(locked, sighting, verdict.agreements[0]?.place));
  const faults = [...(sighting?.alarms ?? [])];
  if (verdict.failure) return { ...assessment, faults };
  if (!agrees) faults.push("The board that was shown is not the one in the signed records.");
  if (!seated) faults.push("The players at the table were not those whom the locked movement puts there.");
  if (faults.length) return { ...warning(faults), disproved: !agrees || !seated, transcript, receipt };
  const note = playTakenBack(verdict);
  if (receipt?.seed && assessment.label === UNSIGNED.label) {
    const headline = `This deal was fair, since your own seed went into the shuffle. A change to what you did not see might not show, ${CANNOT_CHECK}${note}`;
    return { ...assessment, headline };
  }
  if (!receipt || assessment.state !== "proved") return assessment;
  if (receipt.seed) {
    return {
      ...assessment,
      headline: `This deal was fair. Your own seed went into the shuffle, so nobody could choose the cards, not even the server.${note}`,
    };
  }
  const headline = `Your own seed is not in this deal. It was fair if any one of the players who gave a seed is honest.${note}`;
  return { ...assessment, state: "doubt", label: "Not your seed", headline };
}

/** The published transcript of a board or an event. Throws Refusal. @param {"boards" | "events"} kind @param {string} id */
export async function fetchTranscript(kind, id) {
  try {
    const { transcript } = readDocument(await getText(api(kind, id, "transcript")));
    if (!transcript) throw new UnreadableError("it is a receipt");
    return transcript;
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new Refusal("unproven", `the server's transcript is unreadable: ${error.message}`);
  }
}

/** Fetches a finished board's transcript and verifies it. Throws Refusal. @param {string} id @param {readonly Person[]} people @param {FinishedBoard} [shown] */
export const assessPublished = async (id, people, shown) =>
  assessBoard(await fetchTranscript("boards", id), sightings.get(id), people, shown);

/** What a check that takes time has come to. @param {import("../ui/loading.js").Loading<Assessment>} check @returns {Assessment} */
export function outcomeOf({ value, refusal }) {
  if (refusal)
    return {
      state: "doubt",
      label: "Not checked",
      headline: `The check could not be made: ${refusal.message}.`,
    };
  return value ?? { state: "pending", label: "Checking…", headline: "The records are being checked." };
}
