/** What a lesson adds to a board that is over: the file's commentary and auction, and where pupils differed. */

import { after } from "../bridge/notation.js";
import { SEAT_NAMES } from "../bridge/words.js";
import { api, getJson } from "../net/http.js";
import { auctionGrid } from "../ui/auction.js";
import { h } from "../ui/dom.js";
import { contractSymbol } from "../ui/symbols.js";
import { contrast, isCard, prose } from "./words.js";

/** @import {BoardNotes, CallView, Seat} from "../protocol.js" */
/** @typedef {import("../protocol.js").Attempt & {bot: string | null}} Difference */

/** @param {BoardNotes} notes */
export const meantContract = ({ contract, declarer }) =>
  contract &&
  declarer &&
  h(
    "p",
    { key: "meant" },
    "The lesson's contract is ",
    contractSymbol(contract),
    ` by ${SEAT_NAMES[declarer]}.`,
  );

/** All that the file says of a board. @param {{dealer: Seat, vulnerable: string, notes: BoardNotes}} board */
export function fileNotes({ dealer, vulnerable, notes }) {
  const calls = notes.calls.map(
    (call, index) => /** @type {CallView} */ ({ call, seat: after(dealer, index) }),
  );
  return [
    prose(notes.commentary),
    meantContract(notes),
    calls.length > 0 &&
      auctionGrid({ dealer, vulnerable, calls }, { bottom: "S", label: "The lesson's auction" }),
  ];
}

/** Bots are asked about one board at a time, however many a page shows. */
let asking = Promise.resolve();

/** @param {string} board @returns {Promise<{differences: Difference[], calls: number, moves: string[]}>} */
export function differencesOn(board) {
  const answer = asking.then(async () => {
    const [differences, { calls, cards }] = await Promise.all([
      getJson(api("boards", board, "differences")),
      getJson(api("boards", board)),
    ]);
    const moves = [...calls.map((/** @type {CallView} */ { call }) => call), ...cards];
    return { differences, calls: calls.length, moves };
  });
  asking = answer.then(
    () => {},
    () => {},
  );
  return answer;
}

/** @param {Awaited<ReturnType<typeof differencesOn>>} found @param {(player: string) => string | undefined} [nameOf] */
export function differenceList({ differences, calls, moves }, nameOf) {
  /** @param {Difference} difference */
  const item = (difference) => {
    const { position, move, player, bot } = difference;
    const [played, name] = [position - calls, nameOf?.(player)];
    // A call that was taken back can lie past the end of the auction.
    const when = !isCard(move) ? "Bidding" : played ? `Trick ${1 + (played >> 2)}` : "Opening lead";
    return h(
      "li",
      null,
      h("strong", null, when, name && [", ", h("bdi", null, name)], ": "),
      contrast(difference),
      bot && moves[position] !== move && " (taken back)",
    );
  };
  return differences.length
    ? h("ul.differences", null, differences.map(item))
    : h("p", null, "No call or card differed.");
}
