/** The matches of teams or of Swiss pairs, with their victory points and the byes. */

import { dataRow, dataTable, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { entryName, SCALE_NAMES } from "./words.js";

/**
 * @import {EventView, MatchView} from "../protocol.js"
 * @import {Event} from "./visit.js"
 */

/** Beyond so many matches, the rounds before the last are folded away. */
const FEW_MATCHES = 8;

/** The entries that began the event, and had no match in this round. @param {EventView} view @param {number} round */
function byesIn({ options, plan, matches }, round) {
  const met = matches.filter((each) => each.round === round).flatMap(({ teams }) => teams);
  const entries = options.form === "teams" ? plan.pairs / 2 : plan.pairs;
  return Array.from({ length: entries }, (_, index) => index + 1).filter((entry) => !met.includes(entry));
}

/** @param {Event} event @param {number} [only] The one pair or team whose matches are wanted. */
export function matchesPanel({ view, standing }, only) {
  if (!view.matches.length || !view.scale) return null;
  const teams = view.options.form === "teams";
  /** @param {number[]} entries */
  const ours = (entries) => !only && entries.includes(standing?.entry ?? 0);
  /** A line for each side. @param {MatchView} match */
  const row = ({ round, teams: entries, imps, percentages, victory_points }) =>
    entries.map((entry, side) =>
      dataRow(
        [
          h("span", { class: { unseen: side } }, round),
          entryName(view, entry),
          percentages?.[side].toFixed(2) ?? imps[side],
          victory_points[side].toFixed(2),
        ],
        { class: { ours: ours(entries), "first-side": !side } },
      ),
    );
  /** @param {number} round */
  const rowsOf = (round) => [
    view.matches.filter((each) => each.round === round && (!only || each.teams.includes(only))).map(row),
    byesIn(view, round)
      .filter((entry) => !only || entry === only)
      .map((entry) =>
        dataRow([round, entryName(view, entry), "", "Bye"], { class: { ours: ours([entry]) } }),
      ),
  ];
  const heads = ["Round", ...(teams ? ["Teams", "IMPs"] : ["Pairs", "%"]), "VPs"];
  /** @param {string} caption @param {number[]} some */
  const table = (caption, some) =>
    h("div.standings.matches", null, dataTable(caption, heads, some.map(rowsOf)));
  const rounds = [...new Set(view.matches.map(({ round }) => round))].reverse();
  const folded = !only && view.matches.length > FEW_MATCHES ? rounds.splice(1) : [];
  return panel(
    "Matches",
    table("Matches", rounds),
    folded.map((round) =>
      h("details", { key: round }, h("summary", null, `Round ${round}`), table(`Round ${round}`, [round])),
    ),
    h("p.quiet.aside-note", null, `Victory points are on ${SCALE_NAMES[view.scale]}.`),
  );
}
