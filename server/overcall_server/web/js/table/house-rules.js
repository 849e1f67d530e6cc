/** What only the host may change: prepared deals and the table's options. Everybody may read them. */

import { otherSide, partnerOf, sideOf } from "../bridge/notation.js";
import { count } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { numbers, optionFields, waits } from "../ui/choices.js";
import { button, buttonRow, confirmFirst } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dealsField } from "../ui/uploads.js";

/** @import {Table} from "./session.js" */

/** Gives the function that draws them. @param {Table} table */
export function preparedDeals(table) {
  const file = dealsField(
    "Drop them",
    async (deals) => (await connection.request({ type: "prepare", ...deals })).prepared,
  );
  return () => {
    const { view, hosting } = table;
    if (!hosting && !view.prepared) return null;
    const state = view.prepared
      ? `${count(view.prepared, "prepared board")} to come, marked as unproven.`
      : "Order deals, or load a PBN or LIN file, to be played next. They are marked as unproven.";
    return [
      h("h3", null, "Prepared deals"),
      h("p.prepared", { role: "status" }, state),
      hosting && file(view.prepared, purposeAt(table)),
    ];
  };
}

/** @param {Table} table @returns {import("../practice/order.js").Purpose} */
function purposeAt({ view, bottom }) {
  const [ours, partner] = [sideOf(bottom), view.seats[partnerOf(bottom)]];
  return {
    system: view.systems[ours],
    opponents: view.systems[otherSide(ours)],
    seat: bottom,
    pair: !partner?.bot,
  };
}

/** @param {Table} table */
export function houseRules(table) {
  const { flag, menu, title } = optionFields(table.view.options, (options) =>
    table.send({ type: "configure", options }),
  );
  const abandon = () =>
    confirmFirst(
      "Abandon this board?",
      "It ends without a score, and is counted where everybody can see.",
      "Abandon",
      () => table.send({ type: "abandon" }),
    );
  return [
    h("h3", null, table.hosting ? "House rules" : "House rules (the host sets them)"),
    h(
      "fieldset.stack",
      { disabled: !table.hosting, "aria-label": "House rules" },
      title("Name of the table"),
      flag("listed", "Show this table in the lobby"),
      flag("bidding_only", "Bidding only", "From the next board. The deals are then unproven."),
      table.view.options.bidding_only && flag("silent_opponents", "Bot opponents are silent"),
      flag("hints", "Allow hints"),
      flag("undo", "Allow undo"),
      flag("hide_partner_meanings", "Hide what a partner's calls mean"),
      flag("spectators_see_all", "Spectators see all four hands"),
      flag("bots_yield", "Guests may take a bot's seat"),
      flag("bots_claim", "Bots may claim"),
      h(
        "div.pair",
        null,
        menu("scoring", "Bots play for", [
          ["imps", "IMPs"],
          ["matchpoints", "Matchpoints"],
        ]),
        menu("boards", "Number of boards", [[null, "No limit"], ...numbers([4, 8, 12, 16, 24, 32])]),
        menu("rest_seconds", "Deal the next board", waits("When all are ready", 15, 30, 60)),
        menu("idle_seconds", "A bot plays for a slow player", waits("Never", 60, 120, 300)),
        menu("away_seconds", "A bot plays for a lost player", waits("Never", 20, 60, 120)),
      ),
    ),
    table.may("abandon") && buttonRow(button("Abandon this board", abandon)),
  ];
}
