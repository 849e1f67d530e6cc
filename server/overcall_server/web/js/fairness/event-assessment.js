/** What the badge says of an event as a whole, and of a board that is not revealed yet. */

import { count } from "../bridge/words.js";
import { inForce } from "../proof/event/progress.js";
import { total } from "../proof/event/scales.js";
import { matchesOf, ranked } from "../proof/event/standings.js";
import { verify } from "../proof/verifier.js";
import { assess, fetchTranscript, warning } from "./assessment.js";

/**
 * @import {EventView} from "../protocol.js"
 * @import {Rank} from "../proof/records/records.js"
 * @import {Assessment} from "./assessment.js"
 * @import {EventWitness} from "./event-witness.js"
 */

const LATER = "Each board is checked as soon as every table has played it.";

/** @type {Assessment} */
export const UPLOADED = {
  state: "doubt",
  label: "Unproven",
  headline:
    "The organiser loaded these deals from a file, so nothing proves that they are random, and the organiser may know the cards.",
};

/** @type {Assessment} */
export const LESSON = {
  ...UPLOADED,
  headline:
    "This is a lesson. Its deals are not locked, the teacher can see the cards, and it counts for no ranking.",
};

/** @type {Assessment} */
export const AWAITED = {
  state: "pending",
  label: "Waiting",
  tail: "for the other tables",
  headline:
    "The server may show its seed for this board only when all the other tables have played it. This browser then deals the cards again for itself, and compares.",
};

/** While boards are still to be played. @param {EventWitness} witness @param {string[]} alarms @returns {Assessment} */
export function underWay({ seeds, docket }, alarms) {
  if (alarms.length) return warning(alarms);
  const checked = docket.boards.filter(({ state }) => state === "checked").length;
  const proved = checked
    ? [`So far the records agree with what this browser saw of ${count(checked, "board")}.`]
    : [];
  if (!seeds.locked?.start) {
    const headline =
      "At the start, each player's browser puts a seed into the shuffle of all the boards, and the movement is locked with them.";
    return { state: "pending", label: "Fair dealing", headline: `${headline} ${LATER}` };
  }
  const [label, headline] = seeds.contribution
    ? [
        "Deal sealed",
        "A seed made by this browser is in the shuffle of every board, so nobody could choose the cards.",
      ]
    : ["Boards locked", "The boards were shuffled at the start, without a seed from this browser."];
  return { state: "pending", label, headline: `${headline} ${LATER}`, proved };
}

/** @param {readonly (Omit<Rank, "score"> & {score: string | number | null})[]} ranks */
const spelled = (ranks) =>
  ranks.map(({ field, place, entry, score }) => [field, place, entry, score && Number(score)]).join();

/**
 * Whether the standings, penalties, handicaps and matches on show are those that the records give.
 * @param {EventView} view
 * @param {import("../proof/event/progress.js").Progress} progress
 * @param {import("../proof/event/progress.js").TableScores} scores
 */
export function showsSheet(view, progress, scores) {
  const { played } = progress;
  const [sheet, rulings] = [progress.sheet(scores), inForce(progress.rulings)];
  /** @param {number} entry */
  const fined = (entry) =>
    total(rulings.map((each) => (each.kind === "penalty" && each.entry === entry ? each.hundredths : 0)));
  /** @param {number} entry */
  const handicapOf = (entry) =>
    rulings
      .filter((each) => each.kind === "late")
      .findLast(({ pair }) => played.form !== "teams" && pair === entry)?.handicap ??
    played.handicaps[entry - 1] ??
    0;
  /** @param {number | undefined} figure */
  const hundredths = (figure) => Math.round(100 * (figure ?? 0));
  const matches = matchesOf(played, sheet).map(({ round, entries, sides }) => [
    round,
    entries,
    [sides.map(({ made }) => made), sides.map(({ won }) => won)].flat().map((each) => Number(String(each))),
  ]);
  const shown = view.matches.map((each) => [
    each.round,
    each.teams,
    each.percentages ?? each.imps,
    each.victory_points,
  ]);
  return (
    spelled(ranked(sheet.merits)) === spelled(view.standings) &&
    spelled(ranked(sheet.handicapped)) === spelled(view.handicapped) &&
    matches.join() === shown.join() &&
    view.standings.every(({ entry, place, penalty }) => !place || hundredths(penalty) === fined(entry)) &&
    view.handicapped.every(({ entry }) => hundredths(view.handicaps[entry]) === handicapOf(entry))
  );
}

/**
 * Verifies all that an event has published, against this browser's receipts and the standings on show. Throws Refusal.
 * @param {EventView} view
 * @param {EventWitness} witness
 * @returns {Promise<Assessment>}
 */
export async function assessEvent(view, witness) {
  const earlier = [...witness.assessments.values()].flatMap(({ transcript }) => transcript?.records ?? []);
  const transcript = await fetchTranscript("events", view.id);
  const receipts = witness.receipts.filter(({ board }) => view.revealed.includes(board));
  const verdict = await verify([transcript], receipts);
  const assessment = assess(verdict, view.entrants);
  if (verdict.failure) return assessment;
  const kept = witness.seeds.locked?.lock.hash;
  const locked = [...verdict.ledger.values()].find(({ lock }) => lock.hash === (kept ?? view.dealing?.lock));
  const { ranking } = locked ?? {};
  const signed = new Set(transcript.records.map(({ text }) => text));
  const logged = view.log.flatMap(({ record }) => record?.text ?? []);
  const rulings = logged.filter((text) => /^\S+ ruling /.test(text));
  const shown = [...earlier.map(({ text }) => text), ...logged];
  if (!ranking || ranking.boards < view.revealed.length || !shown.every((text) => signed.has(text)))
    return warning([
      "The event's transcript leaves out or changes boards, rulings, draws or the ranking that this page was shown.",
    ]);
  // The event may have moved on since the view. Then another view follows, and is checked in its turn.
  const last = locked?.rulingsInOrder.at(-1)?.text;
  const current =
    view.stage === "finished" || (ranking.boards === view.revealed.length && last === rulings.at(-1));
  if (current && locked?.progress && !showsSheet(view, locked.progress, locked.scores))
    return warning(["The standings that are shown are not those that the records give."]);
  return assessment;
}
