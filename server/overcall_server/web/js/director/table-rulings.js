/** The rulings on a table's play: taking back, deciding a claim, cancelling a board, and more time. */

import { otherSide, sideOf } from "../bridge/notation.js";
import { scoreOf } from "../bridge/score.js";
import { count, SEAT_NAMES, SIDE_NAMES } from "../bridge/words.js";
import { takenBack } from "../table/request.js";
import { numbers } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/screen.js";
import { callSymbol, cardSymbol } from "../ui/symbols.js";
import { SIDES } from "./adjustment.js";
import { Draft } from "./ruling-form.js";
import { averageEntry, percentOf, pointsWords, totalsFor } from "./score-entry.js";

/**
 * @import {BoardView, Seat, Visit} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

const MOVED_ON = "The table has moved on, so this can no longer be done.";

/** @param {BoardView} board */
export const movesOf = ({ calls, cards }) => [...calls.map(({ call }) => call), ...cards];

/**
 * Play may go on while the dialog is open, so it shows all that would be taken back now.
 * @param {Event} event
 * @param {number} table
 * @param {BoardView} touched The board as it was when a move was touched.
 * @param {number} kept How many moves came before that one.
 * @param {Seat | null} seat Who made it. Null for a claim.
 */
export function openTakeBack(event, table, touched, kept, seat) {
  /** @param {BoardView} board */
  const upToIt = (board) => `${board.id} ${movesOf(board).slice(0, kept + 1)}`;
  openDialog("Take back", () => {
    const { board, most_kept } = event.visit ?? {};
    if (!board || upToIt(board) !== upToIt(touched) || kept > (most_kept ?? -1))
      return h("p", { role: "alert" }, MOVED_ON);
    const [move, calls] = [movesOf(board)[kept], board.calls.length];
    const again =
      kept < calls
        ? [" calls again, in place of ", callSymbol(move)]
        : move && [" plays again, in place of ", cardSymbol(move)];
    return new Draft(event, `take back ${board.id} ${kept}`, {}).form({
      fields: [
        h(
          "p.claimed",
          null,
          seat ? [SEAT_NAMES[seat], again, "."] : "The claim is taken back, and play goes on.",
        ),
        seat && h("p", null, takenBack(board, { calls_kept: kept, cards_kept: Math.max(kept - calls, 0) })),
        kept < calls && board.cards.length > 0 && h("p.note", null, "The players have seen dummy."),
      ],
      reasons: ["Misclick", "Misinformation"],
      verb: "Take back",
      command: { type: "take_back", table, board: board.number, kept },
      done: "It is taken back.",
    });
  });
}

/** @param {Event} event @param {Visit} visit @param {BoardView} board @param {[number, number]} bounds */
export function claimForm(event, { table }, board, [least, most]) {
  const { contract, declarer, vulnerable, number } = board;
  if (!contract || !declarer) return null;
  const blank = { tricks: /** @type {number | "play" | null} */ (null) };
  const draft = new Draft(event, `claim ${board.id} ${board.cards.length}`, blank);
  const { tricks } = draft.values;
  const side = sideOf(declarer);
  const totals = totalsFor(contract, least, most);
  return draft.form({
    fields: [
      h(
        "p",
        null,
        `Declarer has won ${count(board.tricks[side], "trick")}, and the defence ${board.tricks[otherSide(side)]}.`,
      ),
      draft.menu(draft.values, "tricks", "Your ruling", [...totals, ["play", "Play on"]]),
      h(
        "p.claimed",
        { role: "status" },
        typeof tricks === "number" && pointsWords(scoreOf(contract, declarer, tricks, vulnerable)),
      ),
    ],
    reasons: ["The claim is good", "A trick could be lost", "A trump was out"],
    verb: "Rule on the claim",
    command:
      tricks === null
        ? null
        : { type: "rule_claim", table, board: number, tricks: tricks === "play" ? null : tricks },
    done: tricks === "play" ? "The table plays on." : "The claim is decided.",
  });
}

/** @param {Event} event @param {Visit} visit */
export function openCancelling(event, { table, may_cancel }) {
  const blank = {
    board: may_cancel.length > 1 ? null : may_cancel[0],
    ns: { percent: "50" },
    ew: { percent: "50" },
  };
  openDialog(`Cancel a board at table ${table}`, () => {
    const draft = new Draft(event, `cancel ${table} ${may_cancel}`, blank);
    const { values } = draft;
    const [ns, ew] = SIDES.map((side) => percentOf(values[side]));
    const complete = values.board !== null && ns !== null && ew !== null;
    return draft.form({
      fields: [
        draft.menu(
          values,
          "board",
          "Which board",
          numbers(may_cancel, (each) => `Board ${each}`),
        ),
        h(
          "div.pair",
          null,
          SIDES.map((side) => averageEntry(draft, values[side], SIDE_NAMES[side])),
        ),
      ],
      reasons: ["Slow play", "Lost connection", "Overheard a result"],
      verb: "Cancel the board",
      command: complete ? { type: "cancel_board", table, board: values.board, ns, ew } : null,
      done: `Board ${values.board} is cancelled at this table.`,
    });
  });
}

/** @param {Event} event @param {number} table */
export const openMoreTime = (event, table) =>
  openDialog(`More time for table ${table}`, () => {
    const draft = new Draft(event, `time ${table}`, { minutes: 2 });
    const { minutes } = draft.values;
    return draft.form({
      fields: [
        draft.menu(
          draft.values,
          "minutes",
          "How much",
          numbers([1, 2, 3, 5, 10, 15], (each) => count(each, "minute")),
        ),
        h("p.quiet", null, "The next round waits for this table."),
      ],
      verb: "Give the time",
      command: { type: "add_time", table, seconds: 60 * minutes },
      done: `Table ${table} has ${count(minutes, "minute")} more.`,
    });
  });
