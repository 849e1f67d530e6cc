/** The two acts of a director that the server signs: a substitution, and an adjusted score. */

import { SIDE_NAMES } from "../bridge/words.js";
import { buttonRow, field, select } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { resultSymbol, scoreSymbol } from "../ui/results.js";
import { closeDialog, openDialog, redraw } from "../ui/screen.js";

/**
 * @import {EventView, TravellerLine} from "../protocol.js"
 * @import {Event} from "./visit.js"
 */

const LARGEST_SCORE = 7600;
const PLACES = ["North or East", "South or West"];
/** @type {[number, string][]} */
const AVERAGES = [
  [60, "Average plus (60%)"],
  [50, "Average (50%)"],
  [40, "Average minus (40%)"],
];

/** Those who have entered, and have no place in a pair. @param {EventView} view */
const benchOf = ({ entrants, pairs }) =>
  entrants.filter(({ id }) => !pairs.some(({ players }) => players.some((player) => player.id === id)));

/** Those of them who have offered to play, and could sit down now. @param {EventView} view */
export const readyOf = (view) =>
  benchOf(view).filter(({ id, replaced }) => !replaced && view.connected.includes(id));

/** Gives a maker of lists whose choices are kept in `chosen`. @template {object} T @param {T} chosen */
const chooser =
  (chosen) =>
  /** @param {keyof T} name @param {string} label @param {[unknown, string][]} choices */
  (name, label, choices) =>
    field(
      label,
      select(/** @type {unknown} */ (chosen[name]), choices, (value) => {
        Object.assign(chosen, { [name]: value });
        redraw();
      }),
    );

/** @param {Event} event */
export function openSubstitution(event) {
  const chosen = { player: "", by: readyOf(event.view)[0]?.id ?? "" };
  const menu = chooser(chosen);
  const onsubmit = submitted(async () => {
    const { player, by } = chosen;
    if (await event.send({ type: "substitute", player, by: by || null })) closeDialog();
  });
  openDialog("Substitute", () => {
    const { pairs, connected } = event.view;
    /** @param {import("../protocol.js").Person} person */
    const named = ({ id, name }) => (connected.includes(id) ? name : `${name}, not connected`);
    // In a large field the one who is wanted would be hard to find: the absent come first, and bots last.
    /** @type {[string, string][]} */
    const places = pairs
      .flatMap(({ number, players }) =>
        players.map((player, index) => ({
          id: player.id,
          rank: player.bot ? 2 : Number(connected.includes(player.id)),
          words: `Pair ${number}: ${player.bot ? `the bot who sits ${PLACES[index]}` : named(player)}`,
        })),
      )
      .sort((one, other) => one.rank - other.rank)
      .map(({ id, words }) => [id, words]);
    /** @type {[string, string][]} */
    const bench = benchOf(event.view).map((entrant) => [entrant.id, named(entrant)]);
    return h(
      "form.stack",
      { onsubmit },
      menu("player", "Who leaves", [["", "Choose a player"], ...places]),
      menu("by", "Who takes the place", [...bench, ["", "A bot"]]),
      h(
        "p.quiet",
        null,
        "A person joins this list by opening the event's link and offering to play. The pair keeps its score.",
      ),
      buttonRow(h("button.button.primary", { disabled: !chosen.player }, "Substitute")),
    );
  });
}

/** @param {Event} event @param {TravellerLine} line */
export function openAdjustment(event, line) {
  const { board, table, award, outcome } = line;
  const awarded = award?.score_ns ?? null;
  const chosen = {
    kind: awarded === null ? "average" : "score",
    ns: award?.ns ?? 50,
    ew: award?.ew ?? 50,
    side: (awarded ?? 0) < 0 ? "ew" : "ns",
  };
  const menu = chooser(chosen);
  const onsubmit = submitted(async ({ points, reason }) => {
    const { kind, ns, ew, side } = chosen;
    const given = { average: { ns, ew }, score: { score_ns: side === "ns" ? +points : -points } }[kind];
    if (await event.send({ type: "adjust", board, table, reason, ...given })) closeDialog();
  });
  /** @type {[string, string][]} */
  const kinds = [
    ["average", "An average for each side"],
    ["score", "A score in points"],
  ];
  if (award) kinds.push(["result", "The table's own result again"]);
  openDialog(`Adjust board ${board} at table ${table}`, () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        null,
        "At the table: ",
        resultSymbol(line, outcome),
        outcome.score_ns !== null && [", ", scoreSymbol(outcome, "N"), ` for ${SIDE_NAMES.ns}`],
        ".",
      ),
      award && h("p.note", null, "This score has been adjusted already. The fields show the present award."),
      menu("kind", "Award", kinds),
      chosen.kind === "average" &&
        h(
          "div.pair",
          { key: "average" },
          menu("ns", `${SIDE_NAMES.ns}, pair ${line.ns}`, AVERAGES),
          menu("ew", `${SIDE_NAMES.ew}, pair ${line.ew}`, AVERAGES),
        ),
      // A phone's number pad has no minus sign, so the side is chosen apart.
      chosen.kind === "score" &&
        h(
          "div.pair",
          { key: "score" },
          field(
            "Points",
            h("input", {
              name: "points",
              type: "number",
              defaultValue: awarded === null ? "" : String(Math.abs(awarded)),
              required: true,
              min: 0,
              max: LARGEST_SCORE,
              step: 10,
            }),
          ),
          menu("side", "Scored by", Object.entries(SIDE_NAMES)),
        ),
      h(
        "div",
        null,
        field(
          "Reason, which everybody can read",
          h("input", { name: "reason", required: true, maxlength: 500, autocomplete: "off" }),
        ),
      ),
      buttonRow(
        h(
          "button.button.primary",
          null,
          chosen.kind === "result" ? "Restore the result" : "Adjust the score",
        ),
      ),
    ),
  );
}
