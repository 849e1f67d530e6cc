/** The row of buttons under the cloth. */

import { otherSide, sideOf } from "../bridge/notation.js";
import { cardName, count, fateOf } from "../bridge/words.js";
import { buttonRow, field, mainButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeDialog, openDialog, redraw, say, toast } from "../ui/screen.js";
import { contractSymbol } from "../ui/symbols.js";
import { pickCall } from "./bidding-box.js";
import { focusOn } from "./keyboard.js";
import { chatPane, recap } from "./panels.js";
import { openCards } from "./systems.js";

/** @import {Table} from "./session.js" */

/** @param {import("../ui/icons.js").IconName} name @param {import("../ui/dom.js").Child} label @param {unknown} enabled @param {() => unknown} action @param {string} [kind] */
const action = (name, label, enabled, action, kind = "own") =>
  h(
    `button.action.${kind}`,
    { key: name, disabled: !enabled, onclick: action },
    icon(name),
    h("span", null, label),
  );

/** @param {Table} table */
export function actionBar(table) {
  const { view, choice, unread } = table;
  const free = !choice.sent;
  const chat = () => {
    table.unread = 0;
    return chatPane(table);
  };
  return h(
    "div.actions",
    null,
    view.seat &&
      view.options.hints &&
      action(
        "hint",
        choice.hinting ? "Thinking…" : "Hint",
        free && table.may("hint") && !choice.hinting,
        () => askHint(table),
      ),
    view.seat &&
      view.options.undo &&
      action("undo", "Undo", free && table.may("ask_undo"), () => table.move({ type: "ask_undo" })),
    view.seat &&
      !view.board?.bidding_only &&
      action("claim", "Claim", free && view.legal.claim, () => openClaim(table)),
    action(
      "trick",
      "Look back",
      view.board?.declarer,
      () => openDialog("Auction and last trick", () => recap(table)),
      "aside",
    ),
    action("system", "Systems", true, () => openCards(table), "reference"),
    action("score", "Score", true, () => openDialog("Score", () => table.setting.scoreSheet(table)), "aside"),
    action(
      "chat",
      ["Chat", unread ? h("span.unread", null, unread, h("span.unseen", null, " new")) : null],
      true,
      () => openDialog("Chat", chat),
      "aside.talk",
    ),
  );
}

/** @param {Table} table */
async function askHint(table) {
  const { choice } = table;
  table.choose({ hinting: true });
  const { hint } = (await table.send({ type: "hint" })) ?? {};
  choice.hinting = false;
  if (!hint || choice.sent || hint.step !== table.view.board?.step) return;
  if (hint.call) pickCall(table, hint.call);
  table.choose({ hint, picked: hint.call ?? hint.card });
  // Enter makes whatever has the focus, so that must be what is shown as chosen.
  queueMicrotask(() => focusOn(hint.call ?? hint.card ?? ""));
  if (hint.card) say(`Hint: ${cardName(hint.card)}. ${hint.reason?.explanation ?? ""}`);
}

/** The server takes declarer's total, but a player thinks in the tricks that their own side has still to win. @param {Table} table */
function openClaim(table) {
  const { board, legal, seat } = table.view;
  if (!legal.claim || !seat || !board?.contract || !board.declarer) return;
  const { contract } = board;
  const [least, most] = legal.claim;
  const left = most - least;
  const defending = sideOf(seat) === otherSide(sideOf(board.declarer));
  /** @type {[number, string][]} */
  const choices = Array.from({ length: left + 1 }, (_, lost) => [
    left - lost,
    lost === left
      ? "None: I concede"
      : lost
        ? `${left - lost} of the last ${left}`
        : `All the rest (${left})`,
  ]);
  let ours = left;
  const total = () => (defending ? most - ours : least + ours);
  const change = (/** @type {number} */ tricks) => {
    ours = tricks;
    redraw();
  };
  const claim = () => {
    closeDialog();
    // The numbers hold for as long as no further trick has been won.
    if (table.view.board?.id === board.id && table.view.legal.claim?.join() === legal.claim?.join())
      table.move({ type: "claim", tricks: total() });
    else toast("Play has moved on, so the claim was not made.");
  };
  openDialog("Claim", () => [
    field("How many more tricks will your side win?", select(ours, choices, change)),
    h(
      "p.claimed",
      { "aria-live": "polite" },
      contractSymbol(contract),
      ` ${fateOf(contract, total())} (${count(total(), "trick")})`,
    ),
    h(
      "p.quiet",
      null,
      `Your cards are shown to ${defending ? "declarer" : "the opponents"}. If the claim is refused, ${table.view.sitting?.attended ? "the director is called" : "play goes on"}.${defending && ours < left ? " If your partner objects, play goes on." : ""}`,
    ),
    buttonRow(mainButton(ours ? "Claim" : "Concede", claim)),
  ]);
}
