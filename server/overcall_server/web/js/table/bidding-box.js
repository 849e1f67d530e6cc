/** The bidding box. It holds only the legal calls, and says what each would mean before it is made. */

import { isBid, STRAINS, sideOf } from "../bridge/notation.js";
import { callName, SEAT_NAMES } from "../bridge/words.js";
import { UNSTATED } from "../conventions/catalogue.js";
import { preferences } from "../preferences.js";
import { openReasons } from "../review/reasons.js";
import { isAlerted, meaningText } from "../ui/auction.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { callSymbol } from "../ui/symbols.js";
import { alertForm, suggestedWords } from "./calls.js";

/**
 * @import {BoardView} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** A press this long only shows the meaning, even where one tap makes a call. */
const HOLD_MS = 500;

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
let pressedAt = 0;

/** The level whose bids are on show: the one chosen, or else the lowest. @param {Table} table */
export const levelOf = ({ choice, view }) => choice.level ?? Number(view.legal.calls.find(isBid)?.[0]);

/** Chooses a call without making it. @param {Table} table @param {string} call */
export function pickCall(table, call) {
  if (call === table.choice.picked) return;
  table.choose({
    picked: call,
    glanced: undefined,
    words: undefined,
    level: isBid(call) ? Number(call[0]) : table.choice.level,
  });
}

/** A call never waits for the system's words: if they come late, its alert follows it. @param {Table} table @param {string} call */
async function makeCall(table, call) {
  if (table.choice.sent) return;
  pickCall(table, call);
  const { meanings, choice, view } = table;
  const [late, position] = [!meanings.value && !choice.words, view.board?.calls.length ?? 0];
  if (!(await table.move({ type: "call", call, ...wordsFor(table, call) })) || !late) return;
  await meanings.settled;
  const { board } = table.view;
  const meaning = meanings.value?.calls.length === position ? meanings.value.next[call] : null;
  const stands = board?.id === view.board?.id && !board?.outcome && board?.calls[position]?.call === call;
  if (meaning?.alert && stands) table.send({ type: "alert", position, ...suggestedWords(meaning) });
}

/** @param {Table} table @param {string} call */
function wordsFor({ choice, meanings }, call) {
  const meaning = meanings.value?.next[call];
  return choice.words ?? (meaning?.alert ? suggestedWords(meaning) : { alert: false, explanation: "" });
}

/** @param {Table} table @param {string} call @param {import("../ui/dom.js").Child} [label] */
function callButton(table, call, label = callSymbol(call)) {
  const { picked } = table.choice;
  return h(
    "button.call",
    {
      key: call,
      "data-call": call,
      "aria-pressed": call === picked,
      onpointerenter: () => table.choose({ glanced: call }),
      onpointerleave: () => table.choose({ glanced: undefined }),
      onfocus: () => table.choose({ glanced: call }),
      onpointerdown: (/** @type {Event} */ event) => {
        pressedAt = event.timeStamp;
      },
      oncontextmenu: (/** @type {Event} */ event) => {
        event.preventDefault();
        pickCall(table, call);
      },
      onclick: (/** @type {MouseEvent} */ event) => {
        const held = event.detail > 0 && event.timeStamp - pressedAt > HOLD_MS;
        if (call === table.choice.picked || !(preferences.confirmCalls || held)) makeCall(table, call);
        else pickCall(table, call);
      },
    },
    label,
  );
}

/** @param {Table} table @param {BoardView} board */
export function biddingBox(table, board) {
  const { calls } = table.view.legal;
  if (!calls.length) return h("div.box.resting", null, latestAlert(table, board));
  const { picked } = table.choice;
  const level = levelOf(table);
  const levels = LEVELS.map((each) =>
    calls.includes(`${each}NT`)
      ? h(
          "button.level",
          {
            key: each,
            "aria-label": `Level ${each}`,
            "aria-pressed": each === level,
            onclick: () => table.choose({ level: each, picked: null, glanced: undefined }),
          },
          each,
        )
      : h("span", { key: each }),
  );
  const bids = STRAINS.map((strain) =>
    calls.includes(level + strain) ? callButton(table, level + strain) : h("span", { key: strain }),
  );
  const others = calls.filter((call) => !isBid(call)).map((call) => callButton(table, call, callName(call)));
  const confirm =
    picked && h("button.confirm", { onclick: () => makeCall(table, picked) }, "Confirm ", callSymbol(picked));
  return h(
    "fieldset.box",
    { "aria-label": "Bidding box", disabled: Boolean(table.choice.sent) },
    preview(table, board),
    h("div.levels", null, levels),
    h("div.bids", null, bids),
    h("div.others", null, others, confirm),
  );
}

/** The opponents' alert since this player last called. @param {Table} table @param {BoardView} board */
function latestAlert({ bottom }, board) {
  const [made] = board.calls
    .slice(-3)
    .filter((each) => sideOf(each.seat) !== sideOf(bottom) && isAlerted(each))
    .reverse();
  return (
    made &&
    h(
      "p.said",
      null,
      h("strong", null, `${SEAT_NAMES[made.seat]} alerts `, callSymbol(made.call), ": "),
      meaningText(made.words ?? made.meaning),
    )
  );
}

/** @param {Table} table @param {BoardView} board */
function preview(table, board) {
  const { choice, meanings } = table;
  const call = choice.picked ?? choice.glanced;
  const isUnstated = board.systems[sideOf(table.bottom)] === UNSTATED;
  const advice = isUnstated
    ? "With no stated system, you alert your own calls."
    : `${preferences.confirmCalls ? "Touch any" : "Hold a"} call to see what it means.`;
  let words = latestAlert(table, board) || h("p.quiet", null, advice);
  if (call) {
    const pending = meanings.refusal ? "The meaning is not available." : "…";
    const hinted = choice.hint?.call === call;
    const agreed =
      hinted && isUnstated
        ? { alert: false, explanation: `In Standard American: ${choice.hint?.explanation}` }
        : meanings.value?.next[call];
    const meaning = choice.words?.explanation ? choice.words : agreed;
    words = h(
      "p",
      null,
      h("strong", null, hinted && "Hint: ", callSymbol(call)),
      " – ",
      meaning || meanings.value ? meaningText(meaning) : pending,
    );
  }
  return h(
    "div.preview",
    null,
    h("div.words", { "aria-live": "polite", tabindex: 0 }, words),
    choice.picked && h("div.extras", null, whyButton(table), alertButton(table, choice.picked)),
  );
}

/** @param {Table} table */
function whyButton({ choice: { hint, picked }, view }) {
  const reason = hint?.call === picked && hint?.reason;
  return (
    reason &&
    h("button.small", { onclick: () => openReasons("Why this hint?", reason, view.options.scoring) }, "Why?")
  );
}

/** @param {Table} table @param {string} call */
function alertButton(table, call) {
  const { alert } = wordsFor(table, call);
  const { choice } = table;
  const edit = () => {
    const words = choice.words ?? suggestedWords(table.meanings.value?.next[call]);
    openDialog(`Your alert of ${callName(call)}`, () =>
      alertForm(words, (changed) => {
        if (!choice.sent) choice.words = changed;
        closeDialog();
      }),
    );
  };
  return h(
    "button.small",
    { key: "alert", class: { alerted: alert }, onclick: edit },
    alert ? "Alerted" : "Alert…",
  );
}
