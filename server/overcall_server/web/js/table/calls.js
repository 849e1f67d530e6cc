/** The auction at the table: touching a call that has been made, and alerting one's own. */

import { callName, SEAT_NAMES } from "../bridge/words.js";
import { auctionGrid, callStory, isAlerted } from "../ui/auction.js";
import { buttonRow, field } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/screen.js";

/**
 * @import {BoardView, CallView, Meaning, OwnWords} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** @param {Table} table @param {BoardView} board */
export const liveAuction = (table, board) =>
  auctionGrid(board, {
    bottom: table.bottom,
    open: board.phase === "auction" && !board.request,
    kept: board.request?.calls_kept,
    touch: (position) => openCall(table, board, position),
  });

/** An alert as the system would word it. @param {Meaning | null | undefined} meaning @returns {OwnWords} */
export const suggestedWords = (meaning) => ({
  alert: true,
  explanation: meaning?.explanation.slice(0, 500) ?? "",
});

/** What the opponents have been told of a call that has been made. @param {CallView} made @param {Meaning | null} meaning @returns {OwnWords} */
const wordsOf = (made, meaning) => made.words ?? { ...suggestedWords(meaning), alert: isAlerted(made) };

/** @param {OwnWords} words @param {(words: OwnWords) => unknown} save */
export const alertForm = (words, save) =>
  h(
    "form.stack",
    { onsubmit: submitted(({ alert, explanation }) => save({ alert: Boolean(alert), explanation })) },
    h(
      "label.toggle",
      null,
      "Alert this call",
      h("input", { type: "checkbox", role: "switch", name: "alert", defaultChecked: words.alert }),
    ),
    field(
      "What the opponents are told",
      h("input", {
        name: "explanation",
        maxlength: 500,
        autocomplete: "off",
        defaultValue: words.explanation,
      }),
    ),
    h("p.quiet", null, "Your partner sees none of this until the board is over."),
    buttonRow(h("button.button.primary", null, "Save")),
  );

/** @param {Table} table @param {BoardView} board @param {number} position */
function openCall(table, board, position) {
  const made = board.calls[position];
  const { meanings } = table;
  const mine = made.seat === table.view.seat && board.phase !== "over";
  const save = async (/** @type {OwnWords} */ words) =>
    (await table.send({ type: "alert", position, ...words })) && closeDialog();
  /** @param {Meaning | null} meaning */
  const story = (meaning) => [
    callStory(made, meaning),
    !meaning && h("p.quiet", null, "This table hides what your partner's calls mean."),
    mine && alertForm(wordsOf(made, meaning), save),
  ];
  const told = () => {
    if (made.meaning) return story(made.meaning);
    if (meanings.value) return story(meanings.value.meanings[position]);
    const editable = mine && meanings.refusal && alertForm(wordsOf(made, null), save);
    return [callStory(made, null), meanings.draw("Looking it up…", () => null), editable];
  };
  const questions = () => {
    const now = table.view.board;
    const stands = now?.id === board.id && now.calls[position]?.call === made.call;
    return stands && table.setting.questions?.(table, now, position);
  };
  openDialog(`${SEAT_NAMES[made.seat]}: ${callName(made.call)}`, () =>
    mine ? [questions(), told()] : [told(), questions()],
  );
}
