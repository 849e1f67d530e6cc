/** One line that says what the table is waiting for. */

import { partnerOf } from "../bridge/notation.js";
import { SEAT_NAMES } from "../bridge/words.js";
import { preferences } from "../preferences.js";
import { cardReasons } from "../review/card-reasons.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/screen.js";
import { callSymbol, cardSymbol } from "../ui/symbols.js";

/**
 * @import {BoardView} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** @param {import("../ui/dom.js").Child} words */
const urgent = (words) => h("p.prompt.mine", null, words);

/** @param {string} words @param {() => unknown} action */
const offer = (words, action) => button(words, action, { class: { gold: true } });

/** @type {Record<string, (move: any) => import("../ui/dom.js").Child>} */
const MOVE_NAMES = {
  call: ({ call }) => callSymbol(call),
  play: ({ card }) => cardSymbol(card),
  claim: () => "your claim",
  ask_undo: () => "your undo",
  answer: ({ accept }) => (accept ? "your yes" : "your no"),
  withdraw: () => "your withdrawal",
  take_over: () => "your offer",
};

/** The move that is on its way to the server. @param {import("../net/connection.js").Command} move */
export const sending = (move) => ["Sending ", MOVE_NAMES[move.type](move), "…"];

/** @param {Table} table @param {BoardView | null} board */
export function prompt(table, board) {
  const { view, choice } = table;
  if (choice.sent) return h("p.prompt.sending", null, sending(choice.sent));
  if (view.sitting?.time_up) return h("p.prompt", null, "Bots finish the board");
  if (view.sitting?.paused) return h("p.prompt", null, "Paused");
  if (table.may("come_back")) return offer("I am back", () => table.send({ type: "come_back" }));
  if (table.may("take_over")) return offer("Play this hand", () => table.move({ type: "take_over" }));
  if (!board?.turn || board.request || board.dispute) return null;
  if (view.legal.calls.length) return urgent("Your call");
  if (view.legal.cards.length) {
    const { card, reason } = choice.hint ?? {};
    if (card && card === choice.picked) {
      const why = reason && offer("Why?", () => openDialog("Why this card?", () => cardReasons(reason)));
      return h("p.prompt.mine.hinted", null, h("span", null, "Hint: ", cardSymbol(card)), why);
    }
    if (choice.picked && preferences.confirmCards) return urgent("Tap again to play");
    const verb = board.trick?.cards.length ? "play" : "lead";
    if (board.turn === view.seat) return urgent(`Your ${verb}`);
    return urgent(
      `${verb === "play" ? "Play" : "Lead"} from ${board.turn === board.declarer ? SEAT_NAMES[board.turn] : "dummy"}`,
    );
  }
  const forDummy = board.declarer && board.turn === partnerOf(board.declarer);
  const verb = board.phase === "auction" ? "call" : board.trick?.cards.length ? "play" : "lead";
  return h("p.prompt", null, `${forDummy ? "Dummy" : SEAT_NAMES[board.turn]} to ${verb}`);
}
