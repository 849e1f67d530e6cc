/** What happens at the table, in sentences: for the chat pane, for a screen reader, and to catch the eye. */

import { cardsOf, inSuit, partnerOf, SUITS, sideOf } from "../bridge/notation.js";
import {
  callName,
  cardName,
  contractName,
  count,
  rankText,
  resultName,
  SEAT_NAMES,
  SIDE_NAMES,
  STRAIN_NAMES,
  VULNERABLE_NAMES,
} from "../bridge/words.js";
import { preferences } from "../preferences.js";
import { isAlerted } from "../ui/auction.js";
import { say, toast } from "../ui/screen.js";
import { chime } from "./chime.js";

/**
 * @import {BoardView, CallView, Notice, Person, TableView, Update} from "../protocol.js"
 * @typedef {{seq: number, text: string, from?: Person, aside?: boolean}} ChatLine
 */

/** Beyond this many events, an update is catching up and is not read out one by one. */
const LIVE_EVENTS = 8;

/** The notices that are shown above the cloth, as well as in the chat. */
const EYE_CATCHING = [
  "answered",
  "undone",
  "booked",
  "program_left",
  "played_on",
  "claim_ruled",
  "board_cancelled",
  "board_set",
];

/** What became of an engine or a program. @type {Record<string, string>} */
export const FAULTS = {
  timeout: "took too long",
  stalled: "has stalled",
  crashed: "has crashed",
  disconnected: "has lost its connection",
  garbled: "made no sense",
  illegal: "broke the rules",
  missing: "is no longer on this server",
  removed: "was sent away",
  no_solver: "cannot load its solver",
  unknown_system: "has lost its bidding system",
};

/** @param {Notice} notice @param {TableView} view @returns {string | undefined} */
function tableNews({ type, seat, side, player, reason, text, tricks, record, board }, view) {
  const who = seat && SEAT_NAMES[seat];
  const bot = seat && view.seats[seat]?.bot;
  if (record?.text.startsWith("overcall/1 void"))
    return "A shuffle was called off, and the cards are shuffled again.";
  const director = view.lesson ? "The teacher" : "The director";
  /** @param {string} deed */
  const ruled = (deed) => `${director} ${deed}.${text ? ` Reason: ${text}` : ""}`;
  return {
    sat: bot ? undefined : `${player?.name} sits ${who}.`,
    stood: `${player?.name} gives up the ${who} seat.`,
    booked: `${player?.name} will sit ${who} from the next board.`,
    removed: `The host has removed ${player?.name}.`,
    host: `${player?.name} is now the host.`,
    system_set: side && `${SIDE_NAMES[side]} have changed what they play. Press Systems to see it.`,
    stand_in: `A bot stands in for ${who}.`,
    came_back: `${who} is back.`,
    took_over: `${who} plays the hand for the bot.`,
    bot_failed: `${who}'s bot ${FAULTS[reason ?? ""] ?? "failed"}, so the table waits for it.`,
    engine_failed: `The engine ${bot} ${FAULTS[reason ?? ""] ?? "failed"}, so Overcall's own bot moves for it.`,
    program_left: `The program ${player?.name} ${FAULTS[reason ?? ""] ?? "has left"}${text ? `: ${text}` : ""}.`,
    claimed: `${who} ${reason === "concession" ? "concedes the rest" : "claims"}: ${count(tricks ?? 0, "trick")} in all for declarer.`,
    undo_asked: `${who} asks for an undo.`,
    answered:
      reason === "refused" && view.board?.dispute
        ? `${who} refuses the claim${text ? `, since ${text}` : ""}.`
        : reason === "refused"
          ? `${who} refuses${text ? `, since ${text}. Play` : ", so play"} goes on.`
          : undefined,
    withdrawn: `${who} withdraws the request.`,
    paused: `${director} has paused play.`,
    resumed: "Play goes on.",
    time_up: "Time is up.",
    undone:
      reason === "director" || reason === "reversed"
        ? ruled(reason === "director" ? "has taken play back" : "has put the play back as it was")
        : `${seat === view.seat ? "Your" : `${who}'s`} last move is taken back, with all that followed it.`,
    disputed: "The claim is disputed, so the director is called.",
    play_on: `${who} agrees to play on.`,
    played_on:
      reason === "director"
        ? ruled("says to play on")
        : `${reason === "agreed" ? "All four agree, so play" : "Play"} goes on, without the claim.`,
    claim_ruled: ruled(`gives declarer ${count(tricks ?? 0, "trick")}`),
    board_set: ruled(`has dealt board ${board}`),
    board_cancelled: ruled(`has cancelled board ${board} at this table`),
  }[type];
}

/** @param {Notice} notice @param {TableView} view @returns {ChatLine | null} */
export function chatLine(notice, view) {
  const { seq, type, text, player, reason } = notice;
  if (type === "chat") return { seq, text: text ?? "", from: player, aside: reason === "aside" };
  const news = tableNews(notice, view);
  return news ? { seq, text: news } : null;
}

/** @param {CallView} made */
const alertText = (made) =>
  `${SEAT_NAMES[made.seat]} alerts ${callName(made.call)}. ${(made.words ?? made.meaning)?.explanation ?? ""}`;

/** @param {string} hand */
const handText = (hand) =>
  SUITS.map(
    (suit) => `${STRAIN_NAMES[suit]} ${inSuit(cardsOf(hand), suit).map(rankText).join(" ") || "none"}`,
  ).join("; ");

/** @param {BoardView} board @param {BoardView | null | undefined} before @param {TableView} view */
function* boardNews(board, before, { seat }) {
  const { contract, declarer, last_trick, outcome } = board;
  const old = before?.id === board.id ? before : null;
  const hand = seat && board.hands[seat];
  if (!old) {
    yield `Board ${board.number}. Dealer ${SEAT_NAMES[board.dealer]}. Vulnerable: ${VULNERABLE_NAMES[board.vulnerable]}.`;
    if (hand) yield `You hold ${handText(hand)}.`;
  }
  if (outcome) {
    if (!old?.outcome) yield `${resultName(board, outcome)}.`;
    return;
  }
  if (!contract || !declarer) return;
  if (!old?.contract) yield `The contract is ${contractName(contract)} by ${SEAT_NAMES[declarer]}.`;
  const dummy = board.hands[partnerOf(declarer)];
  if (dummy && board.cards.length && !old?.cards.length) yield `Dummy holds ${handText(dummy)}.`;
  if (last_trick?.winner && old && board.cards.length >> 2 > old.cards.length >> 2) {
    yield `${SEAT_NAMES[last_trick.winner]} wins the trick.`;
  }
}

/** @param {TableView | null} view */
export const isMyTurn = (view) =>
  Boolean(
    view && (view.legal.calls.length || view.legal.cards.length || view.legal.commands.includes("answer")),
  );

/** @param {Update} update @param {TableView | null} before @param {string | undefined} me */
export function announce({ events, snapshot, view }, before, me) {
  const { board, seat } = view;
  /** @type {string[]} */
  const spoken = [];
  for (const notice of snapshot || events.length > LIVE_EVENTS ? [] : events) {
    const { type, call, card, position } = notice;
    const who = notice.seat && SEAT_NAMES[notice.seat];
    const line = chatLine(notice, view);
    const made =
      type === "called" ? board?.calls.at(-1) : type === "alerted" ? board?.calls[position ?? 0] : null;
    const alert =
      made && isAlerted(made) && (!seat || sideOf(made.seat) !== sideOf(seat)) ? alertText(made) : null;
    if (alert && type === "alerted") toast(alert);
    else if (alert) spoken.push(alert);
    else if (call) spoken.push(`${who}: ${callName(call)}.`);
    else if (card) spoken.push(`${who}: ${cardName(card)}.`);
    // The host and the newcomer have a line that stays until the seat is taken.
    else if (type === "booked" && [view.host, notice.player?.id].includes(me)) continue;
    else if (line && EYE_CATCHING.includes(type)) toast(line.text);
    else if (line && line.from?.id !== me)
      spoken.push(line.from ? `${line.from.name} says: ${line.text}` : line.text);
  }
  if (board) spoken.push(...boardNews(board, before?.board, view));
  if (isMyTurn(view) && (!isMyTurn(before) || board?.step !== before?.board?.step)) {
    spoken.push("Your turn.");
    if (preferences.chime && !isMyTurn(before)) chime();
  }
  if (spoken.length) say(spoken.join(" "));
}
