/** What the badge says of a deal, and the reasons in ordinary words. */

import { handsOf, SEATS } from "../bridge/notation.js";
import { count, listed, SEAT_NAMES, sentence } from "../bridge/words.js";
import { api, getText } from "../net/http.js";
import { Refusal } from "../net/refusal.js";
import { readDocument } from "../proof/documents.js";
import { NO_PREVIOUS, seatOf } from "../proof/records.js";
import { verify } from "../proof/verifier.js";
import { UnreadableError } from "../text.js";
import { sightings } from "./receipts.js";

/**
 * @import {FinishedBoard, Person} from "../protocol.js"
 * @import {Receipt, Transcript} from "../proof/documents.js"
 * @import {LockedSet} from "../proof/ledger.js"
 * @import {Verdict} from "../proof/verifier.js"
 * @import {Sighting} from "./receipts.js"
 * @typedef {object} Assessment
 * @property {"pending" | "proved" | "doubt" | "failed"} state
 * @property {string} label
 * @property {string} headline
 * @property {string[]} [faults]
 * @property {string[]} [proved]
 * @property {string[]} [unproved]
 * @property {boolean} [disproved] The records are false, which no slow connection can explain.
 * @property {Transcript} [transcript]
 * @property {Receipt | null} [receipt]
 */

const LIMITS = [
  "The server sees all four hands, and players could signal to each other. No check of the shuffle rules that out.",
  "This page comes from the server that it checks. For a second opinion, give the files to the command “overcall verify”.",
];

/** @type {Assessment} */
export const PREPARED = {
  state: "doubt",
  label: "Unproven",
  headline:
    "The host loaded this deal from a file, so nothing proves that it is random, and the host may know the cards.",
};

/** @param {string[]} faults @returns {Assessment} */
const warning = (faults) => ({
  state: "failed",
  label: "Check failed",
  headline: "This browser cannot vouch for this deal.",
  faults,
});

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
 * @returns {Assessment}
 */
export function assess({ failure, doubt, ledger, receipts, signaturesChecked }, people) {
  if (failure) return { ...warning([sentence(failure.message)]), disproved: true };
  const sets = [...ledger.values()];
  const dealt = sets.filter(({ reveals }) => reveals.size);
  const proved = dealt.map((locked) => describeSeeds(locked, people));
  if (dealt.length)
    proved.push("The cards are exactly those that the seeds give, and every call and card was legal.");
  proved.push(...receipts.map(describeReceipt));
  if (signaturesChecked) proved.push("Every record bears the server's signature.");
  const unproved = sets.flatMap((locked) => [
    ...looseEnds(locked, locked === sets[0] || ledger.has(locked.lock.prev)),
  ]);
  if (!receipts.length)
    unproved.push(
      "There is no player's receipt to compare, so the records were checked only against one another.",
    );
  if (!signaturesChecked)
    unproved.push("Signatures were not checked, because this browser cannot do so at this address.");
  const found = { proved, unproved: [...unproved, ...LIMITS] };
  if (doubt) {
    return {
      ...found,
      state: "doubt",
      label: "Not proved",
      headline: `The records are consistent, but not proved fair: ${doubt}.`,
    };
  }
  const boards = dealt.reduce((sum, { reveals }) => sum + reveals.size, 0);
  const subject = boards === 1 ? "This deal was" : `These ${count(boards, "deal")} were`;
  return {
    ...found,
    state: "proved",
    label: "Verified",
    headline: `${subject} fair, if any one player who gave a seed is honest.`,
  };
}

/** @param {LockedSet} locked @param {readonly Person[]} people */
function describeSeeds({ lock, contributors, reveals }, people) {
  const givers = contributors.map((slot) => {
    const place = lock.seats.size > 4 ? slot : SEAT_NAMES[seatOf(slot)];
    const person = people.find(({ id }) => id === lock.seats.get(slot)?.player);
    return person ? `${person.name} (${place})` : place;
  });
  const boards = `Board${reveals.size > 1 ? "s" : ""} ${listed([...reveals.keys()].map(String))}`;
  if (!givers.length) return `${boards} came from the server's seed alone.`;
  return `${boards} came from the seeds of ${listed(["the server", ...givers])}, all sealed before any was shown.`;
}

/** @param {Receipt} receipt */
function describeReceipt({ slot, board, partial }) {
  const extent = partial ? "hand is the one" : "hand, calls, cards and tricks are those";
  return `On board ${board}, the ${extent} that ${SEAT_NAMES[seatOf(slot)]} saw at the table.`;
}

/** @param {LockedSet} locked @param {boolean} joined It needs no earlier set to be shown. */
function* looseEnds(locked, joined) {
  const [first] = locked.numbers;
  if (locked.void)
    yield `A shuffle for board ${first} was called off (“${locked.void.reason}”). That shows, but the motive does not.`;
  for (const { board, end } of locked.results.values()) {
    if (end.startsWith("abandoned")) yield `Board ${board} was abandoned.`;
  }
  if (!joined && locked.lock.prev !== NO_PREVIOUS)
    yield `The shuffle before board ${first} is not shown, and may have been called off.`;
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
  const results = [...verdict.ledger.values()].flatMap(({ results }) => [...results.values()]);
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
  const faults = [...(assessment.faults ?? []), ...(sighting?.alarms ?? [])];
  if (!verdict.failure && !agrees)
    faults.push("The board that was shown is not the one in the signed records.");
  if (faults.length) return { ...warning(faults), disproved: !agrees, transcript, receipt };
  if (!receipt || assessment.state !== "proved") return assessment;
  if (receipt.seed) {
    return {
      ...assessment,
      headline:
        "This deal was fair. Your own seed went into the shuffle, so nobody could choose the cards, not even the server.",
    };
  }
  const headline =
    "Your own seed is not in this deal. It was fair if any one of the players who gave a seed is honest.";
  return { ...assessment, state: "doubt", label: "Not your seed", headline };
}

/** Fetches a finished board's transcript and verifies it. Throws Refusal. @param {string} id @param {readonly Person[]} people @param {FinishedBoard} [shown] */
export async function assessPublished(id, people, shown) {
  try {
    const { transcript } = readDocument(await getText(api("boards", id, "transcript")));
    if (!transcript) throw new UnreadableError("it is a receipt");
    return await assessBoard(transcript, sightings.get(id), people, shown);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new Refusal("unproven", `the server's transcript is unreadable: ${error.message}`);
  }
}
