/** The rulings that have been made, with their reasons; reversing one; and a penalty. */

import { sentence } from "../bridge/words.js";
import { entryText, PENALTY_UNITS } from "../event/words.js";
import { button, buttonRow, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figureIn } from "../ui/figures.js";
import { openDialog } from "../ui/screen.js";
import { withSuits } from "../ui/symbols.js";
import { Draft } from "./ruling-form.js";

/**
 * @import {RulingLine} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

/** The rest are folded away. */
const FEW_RULINGS = 5;
/** @type {import("../ui/figures.js").Range} */
const PENALTY = { min: 0.01, max: 999, step: 0.01 };

/** Newest first. @param {Event} event @param {RulingLine[]} rulings */
export function rulingList(event, rulings) {
  /** @param {RulingLine} ruling */
  const row = ({ id, text, held, reversed, reversing }) =>
    h(
      "li",
      { key: id, class: { reversed } },
      h(
        "div",
        null,
        h("p", null, h("bdi", null, withSuits(text))),
        h(
          "p.quiet.facts.aside-note",
          null,
          [reversed && "Reversed", held && "Secret until the board is shown"].map(
            (words) => words && h("span", null, words),
          ),
        ),
      ),
      reversing && event.may("reverse") && button("Reverse…", () => openReversal(event, id)),
    );
  const rows = rulings.toReversed().map(row);
  const earlier = rows.splice(FEW_RULINGS);
  return [
    rows.length > 0 && h("ul.rulings", null, rows),
    earlier.length > 0 &&
      h("details", null, h("summary", null, `${earlier.length} earlier`), h("ul.rulings", null, earlier)),
  ];
}

/** @param {Event} event */
export function rulingsPanel(event) {
  const { desk } = event.you;
  return (
    desk &&
    panel(
      "Rulings",
      rulingList(event, desk.rulings),
      h(
        "p.quiet",
        null,
        `To adjust a score, ${event.view.stage === "round" ? "visit its table, or " : ""}touch its number under Boards.`,
      ),
      event.may("penalise") && buttonRow(button("Penalty…", () => openPenalty(event))),
    )
  );
}

/** @param {Event} event @param {number} id */
const openReversal = (event, id) =>
  openDialog("Reverse a ruling", () => {
    const ruling = event.you.desk?.rulings.find((each) => each.id === id);
    if (!ruling?.reversing) return h("p", { role: "alert" }, "This ruling can no longer be reversed.");
    return new Draft(event, `reverse ${id}`, {}).form({
      fields: [
        h("p", null, h("bdi", null, withSuits(ruling.text))),
        h("p.claimed", null, sentence(ruling.reversing)),
        ruling.used_by_draw !== null &&
          h(
            "p.note",
            null,
            `The draw for round ${ruling.used_by_draw} has counted this ruling. The draw stands, and whoever checks the event is told.`,
          ),
      ],
      reasons: ["Made in error", "New facts", "On appeal"],
      verb: "Reverse the ruling",
      command: { type: "reverse", ruling: id },
      done: "The ruling is reversed.",
    });
  });

/** @param {Event} event */
export const openPenalty = (event) =>
  openDialog("Penalty", () => {
    const { view, you } = event;
    const unit = you.desk?.penalty_unit ?? "matchpoints";
    const teams = view.options.form === "teams";
    const draft = new Draft(event, "penalty", { entry: /** @type {number | null} */ (null), amount: "" });
    const { values } = draft;
    const top = 2 * (Math.floor(view.pairs.length / 2) - 1);
    /** @type {[string, string][]} */
    const usual =
      unit === "matchpoints"
        ? [10, 25, 50].map((share) => [String((top * share) / 100), `${share}% of a top`])
        : (unit === "imps" ? [1, 3, 6] : [0.5, 1, 2]).map((amount) => [String(amount), String(amount)]);
    const [entry, amount] = [values.entry, figureIn(values.amount, PENALTY)];
    return draft.form({
      fields: [
        draft.menu(
          values,
          "entry",
          teams ? "Team" : "Pair",
          (teams ? view.teams : view.pairs).map(({ number }) => [number, entryText(view, number)]),
        ),
        h(
          "div.reason",
          { key: "amount" },
          draft.figure(values, "amount", `Taken from its total, in ${PENALTY_UNITS[unit]}`, PENALTY),
          draft.shortcuts(values, "amount", usual),
        ),
      ],
      reasons: ["Slow play", "Late arrival", "Behaviour"],
      verb: "Give the penalty",
      command: entry === null || !amount ? null : { type: "penalise", entry, amount },
      done: "The penalty is given.",
    });
  });
