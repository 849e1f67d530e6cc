/** Who is ahead: the standings of each field, those with handicaps, and one's own result. */

import { count, ordinal, SIDE_NAMES, signed } from "../bridge/words.js";
import { dataRow, dataTable, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import {
  creditedTo,
  entryName,
  PENALTY_UNITS,
  pairName,
  partners,
  rankedBy,
  scoreName,
  scoreUnit,
  teamName,
} from "./words.js";

/**
 * @import {EventView, RankView, StandingView} from "../protocol.js"
 * @import {Event} from "./visit.js"
 */

/** More than so many who tie are counted, and not named. */
const FEW_WINNERS = 3;
/** @param {EventView} view */
const scoreHead = (view) => scoreUnit(view).trim() || "Score";

/** @template {RankView} T @param {T[]} ranking @param {RankView["field"]} field */
const rivals = (ranking, field) => ranking.filter((each) => each.field === field);

/** @param {RankView[]} ranking @param {RankView} rank */
const isTied = (ranking, { field, place }) =>
  rivals(ranking, field).filter((each) => each.place === place).length > 1;

/** Such as "2nd of 4". @param {RankView[]} ranking @param {RankView} rank */
export const placeName = (ranking, rank) =>
  `${isTied(ranking, rank) ? "equal " : ""}${ordinal(rank.place ?? 0)} of ${rivals(ranking, rank.field).length}`;

/** Such as "2=". @param {RankView[]} ranking @param {RankView} rank */
const placeMark = (ranking, rank) => (rank.place ? `${rank.place}${isTied(ranking, rank) ? "=" : ""}` : "–");

/** Such as "2nd of 4, with 55.00%", if the event has handicaps. @param {EventView} view @param {number} entry */
function withHandicap(view, entry) {
  const rank = view.handicapped.find((each) => each.entry === entry);
  return rank?.place
    ? `${placeName(view.handicapped, rank)}, with ${scoreName(view, rank)}${scoreUnit(view)}`
    : null;
}

/** What bears on an entry's score beside its boards. @param {EventView} view @param {StandingView} standing */
export function standingNotes(view, { entry, penalty }) {
  const late = view.options.form !== "teams" && view.pairs.find(({ number }) => number === entry)?.from_board;
  const handicapped = withHandicap(view, entry);
  return [
    late && `Came in at board ${late}`,
    penalty && `Penalty: ${penalty} ${PENALTY_UNITS[rankedBy(view)].replace(/s$/, penalty === 1 ? "" : "s")}`,
    handicapped && `On handicap ${handicapped}`,
  ].flatMap((note) => note || []);
}

/** @param {Event} event */
export function standingsPanel(event) {
  const { view, alone, standing } = event;
  const title = view.stage === "finished" ? "Final standings" : "Standings";
  if (!view.standings.some(({ place }) => place))
    return panel(
      title,
      h(
        "p.quiet",
        null,
        view.stage === "finished"
          ? "No board was finished."
          : "They begin when every table has finished the first board.",
      ),
    );
  // The bots who sit the other way are nobody's rivals in duplicate for one.
  const fields =
    alone && standing ? [standing.field] : [...new Set(view.standings.map(({ field }) => field))];
  const teams = view.options.form === "teams";
  const heads = ["Place", teams ? "Team" : "Pair", teams ? "IMPs" : "Boards", scoreHead(view)];
  return panel(
    title,
    view.stage !== "finished" &&
      h(
        "p.quiet",
        null,
        `After ${view.revealed.length} of ${count(view.plan.rounds * view.plan.boards_per_round, "board")}.`,
        standing?.place ? ` You are ${placeName(view.standings, standing)}.` : null,
      ),
    fields.map((field) => [
      field !== "all" && h("h3", null, SIDE_NAMES[field]),
      h(
        "div.standings",
        { class: { pairs: !teams } },
        dataTable(
          field === "all" ? title : SIDE_NAMES[field],
          heads,
          rivals(view.standings, field).map((each) => row(event, each)),
        ),
      ),
    ]),
    scalingNote(view),
  );
}

/** A total that has been factored is not the sum of the boards or matches that are shown. @param {EventView} view */
function scalingNote(view) {
  const { standings, revealed, plan, pairs } = view;
  const played = new Set(standings.filter(({ place }) => place).map(({ boards }) => boards));
  const someRest = plan.pairs > 2 * plan.tables && revealed.length > plan.boards_per_round;
  const notes = [
    rankedBy(view) !== "matchpoints" &&
      (played.size > 1 || someRest) &&
      `Totals are scaled up to make good ${plan.movement === "swiss" ? "a bye" : "the rounds that were sat out"}.`,
    view.options.form !== "teams" &&
      pairs.some(({ from_board }) => from_board) &&
      "A late pair has an average on the boards before its first.",
  ].filter(Boolean);
  return notes.length > 0 && h("p.quiet.aside-note", null, notes.join(" "));
}

/** @param {Event} event @param {StandingView} standing */
function row(event, standing) {
  const { view } = event;
  const { entry, points, boards } = standing;
  const { form } = view.options;
  /** @param {number} pair */
  const link = (pair) => h("a", { href: event.path("pair", pair) }, pairName(pair, creditedTo(view, pair)));
  const members = view.pairs.filter(({ team }) => team === entry).map(({ number }) => link(number));
  return dataRow(
    [
      placeMark(view.standings, standing),
      [
        form === "teams" ? [h("strong", null, teamName(view, entry)), members] : link(entry),
        standingNotes(view, standing).map((note) => h("small", null, note)),
      ],
      form === "teams" ? signed(points) : boards,
      h("strong", null, scoreName(view, standing)),
    ],
    { key: entry, class: { ours: standing === event.standing } },
  );
}

/** The second ranking, of an event that has handicaps. @param {Event} event */
export function handicapPanel({ view, standing }) {
  const { handicapped, handicaps, options } = view;
  const heads = ["Place", options.form === "teams" ? "Team" : "Pair", "Handicap", scoreHead(view)];
  /** @param {RankView} rank */
  const row = (rank) =>
    dataRow(
      [
        placeMark(handicapped, rank),
        entryName(view, rank.entry),
        signed(handicaps[rank.entry] ?? 0, 2),
        h("strong", null, scoreName(view, rank)),
      ],
      { key: rank.entry, class: { ours: rank.entry === standing?.entry } },
    );
  return (
    handicapped.some(({ place }) => place) &&
    panel(
      "With handicaps",
      [...new Set(handicapped.map(({ field }) => field))].map((field) => [
        field !== "all" && h("h3", null, SIDE_NAMES[field]),
        h(
          "div.standings.pairs",
          null,
          dataTable("With handicaps", heads, rivals(handicapped, field).map(row)),
        ),
      ]),
    )
  );
}

/** The end of the event: how the player did, or for anybody else, who won. @param {Event} event @param {import("../ui/dom.js").Child} more */
export function ownResult({ view, standing, alone }, more) {
  const { form } = view.options;
  const winners = view.standings.filter(({ place }) => place === 1);
  if (!winners.length) return null;
  /** @param {RankView} each */
  const score = (each) => scoreName(view, each) + scoreUnit(view);
  /** @param {RankView} each */
  const winner = ({ entry }) =>
    h(
      "strong",
      null,
      form === "teams" ? teamName(view, entry) : [partners(creditedTo(view, entry)), ` (pair ${entry})`],
    );
  /** @param {RankView[]} ranking @param {RankView["field"]} field */
  const firstIn = (ranking, field) => {
    const firsts = rivals(ranking, field).filter(({ place }) => place === 1);
    if (!firsts.length) return null;
    const names =
      firsts.length > FEW_WINNERS
        ? count(firsts.length, form === "teams" ? "team" : "pair")
        : firsts.map((each, index) => [index > 0 && " and ", winner(each)]);
    const title =
      (firsts.length > 1 ? "Equal first" : "First") + (field === "all" ? "" : ` ${SIDE_NAMES[field]}`);
    return h(
      "p",
      null,
      `${title}${ranking === view.handicapped ? " on handicap" : ""}: `,
      names,
      `, with ${score(firsts[0])}`,
    );
  };
  return h(
    "section.finale",
    null,
    h(
      "h2",
      null,
      standing?.place
        ? `You came ${placeName(view.standings, standing)}, with ${score(standing)}`
        : "The event is over",
    ),
    alone
      ? h(
          "p",
          null,
          `Bots held your cards at ${count(view.plan.tables - 1, "other table")}.`,
          form === "matchpoints" && " A score of 50% is level with them.",
        )
      : [view.standings, view.handicapped].map((ranking) =>
          [...new Set(winners.map(({ field }) => field))].map((field) => firstIn(ranking, field)),
        ),
    more,
  );
}
