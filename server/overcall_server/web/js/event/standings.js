/** Who is ahead: the standings of each field, the teams' matches, and one's own result. */

import { count, ordinal, SIDE_NAMES, signed } from "../bridge/words.js";
import { dataRow, dataTable, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { creditedTo, pairName, partners, SCORE_UNITS, scoreName, teamName } from "./words.js";

/**
 * @import {EventView, StandingView} from "../protocol.js"
 * @import {Event} from "./visit.js"
 */

/** More than so many who tie are counted, and not named. */
const FEW_WINNERS = 3;
const SCORE_HEADS = { matchpoints: "Score", cross_imps: "IMPs", teams: "VPs" };

/** @param {EventView} view @param {StandingView["field"]} field */
const rivals = (view, field) => view.standings.filter((each) => each.field === field);

/** @param {EventView} view @param {StandingView} standing */
const isTied = (view, { field, place }) =>
  rivals(view, field).filter((each) => each.place === place).length > 1;

/** Such as "2nd of 4". @param {EventView} view @param {StandingView} standing */
export const placeName = (view, standing) =>
  `${isTied(view, standing) ? "equal " : ""}${ordinal(standing.place ?? 0)} of ${rivals(view, standing.field).length}`;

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
  const heads = ["Place", teams ? "Team" : "Pair", teams ? "IMPs" : "Boards", SCORE_HEADS[view.options.form]];
  return panel(
    title,
    view.stage !== "finished" &&
      h(
        "p.quiet",
        null,
        `After ${view.revealed.length} of ${count(view.plan.rounds * view.plan.boards_per_round, "board")}.`,
        standing?.place ? ` You are ${placeName(view, standing)}.` : null,
      ),
    fields.map((field) => [
      field !== "all" && h("h3", null, SIDE_NAMES[field]),
      h(
        "div.standings",
        { class: { pairs: !teams } },
        dataTable(
          field === "all" ? title : SIDE_NAMES[field],
          heads,
          rivals(view, field).map((each) => row(event, each)),
        ),
      ),
    ]),
    scalingNote(view),
  );
}

/** A total that has been factored is not the sum of the boards or matches that are shown. @param {EventView} view */
function scalingNote({ options, standings, revealed, plan }) {
  const played = new Set(standings.filter(({ place }) => place).map(({ boards }) => boards));
  const someRest = plan.pairs > 2 * plan.tables && revealed.length > plan.boards_per_round;
  return (
    options.form !== "matchpoints" &&
    (played.size > 1 || someRest) &&
    h("p.quiet.aside-note", null, "Totals are scaled up to make good the rounds that were sat out.")
  );
}

/** @param {Event} event @param {StandingView} standing */
function row(event, standing) {
  const { view } = event;
  const { entry, place, points, boards } = standing;
  const { form } = view.options;
  /** @param {number} pair */
  const link = (pair) => h("a", { href: event.path("pair", pair) }, pairName(pair, creditedTo(view, pair)));
  const members = view.pairs.filter(({ team }) => team === entry).map(({ number }) => link(number));
  return dataRow(
    [
      place ? `${place}${isTied(view, standing) ? "=" : ""}` : "–",
      form === "teams" ? [h("strong", null, teamName(view, entry)), members] : link(entry),
      form === "teams" ? signed(points) : boards,
      h("strong", null, scoreName(form, standing)),
    ],
    { key: entry, class: { ours: standing === event.standing } },
  );
}

/** @param {Event} event */
export function matchesPanel({ view }) {
  /** @param {import("../ui/dom.js").Child[]} pair */
  const stacked = (pair) => pair.map((each) => h("div", null, each));
  const rows = view.matches.map(({ round, teams, imps, victory_points }) =>
    dataRow([
      round,
      stacked(teams.map((team) => teamName(view, team))),
      stacked(imps),
      stacked(victory_points.map((points) => points.toFixed(2))),
    ]),
  );
  return (
    rows.length > 0 &&
    panel(
      "Matches",
      h("div.standings.matches", null, dataTable("Matches", ["Round", "Teams", "IMPs", "VPs"], rows)),
    )
  );
}

/** The end of the event: how the player did, or for anybody else, who won. @param {Event} event @param {import("../ui/dom.js").Child} more */
export function ownResult({ view, standing, alone }, more) {
  const { form } = view.options;
  const winners = view.standings.filter(({ place }) => place === 1);
  if (!winners.length) return null;
  /** @param {StandingView} each */
  const score = (each) => scoreName(form, each) + SCORE_UNITS[form];
  /** @param {StandingView} each */
  const winner = ({ entry }) =>
    h(
      "strong",
      null,
      form === "teams" ? teamName(view, entry) : [partners(creditedTo(view, entry)), ` (pair ${entry})`],
    );
  /** @param {StandingView["field"]} field */
  const firstIn = (field) => {
    const firsts = winners.filter((each) => each.field === field);
    const names =
      firsts.length > FEW_WINNERS
        ? count(firsts.length, form === "teams" ? "team" : "pair")
        : firsts.map((each, index) => [index > 0 && " and ", winner(each)]);
    const title =
      (firsts.length > 1 ? "Equal first" : "First") + (field === "all" ? "" : ` ${SIDE_NAMES[field]}`);
    return h("p", null, `${title}: `, names, `, with ${score(firsts[0])}`);
  };
  return h(
    "section.finale",
    null,
    h(
      "h2",
      null,
      standing?.place
        ? `You came ${placeName(view, standing)}, with ${score(standing)}`
        : "The event is over",
    ),
    alone
      ? h(
          "p",
          null,
          `Bots held your cards at ${count(view.plan.tables - 1, "other table")}.`,
          form === "matchpoints" && " A score of 50% is level with them.",
        )
      : [...new Set(winners.map(({ field }) => field))].map(firstIn),
    more,
  );
}
