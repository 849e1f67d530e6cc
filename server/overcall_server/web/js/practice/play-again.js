/** Taking a seat in a finished board, at any call or card, to play on against bots. */

import { after, partnerOf, SEATS } from "../bridge/notation.js";
import { callName, cardName, SEAT_NAMES } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { goToTable, usualOptions } from "../table/opening.js";
import { buttonRow, field, mainButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt, openDialog, redraw } from "../ui/screen.js";

/**
 * @import {Seat} from "../protocol.js"
 * @import {Review} from "../review/page.js"
 */

/** Who chose the call or card that came after so many others. @param {Review} review @param {number} position @returns {Seat} */
function chooser({ board, tricks }, position) {
  const { calls, dealer, declarer } = board;
  const index = position - calls.length;
  if (index < 0 || !declarer) return after(dealer, position);
  const seat = after(tricks[index >> 2]?.leader ?? after(declarer), index % 4);
  return seat === partnerOf(declarer) ? declarer : seat;
}

/** The points from which the board can go on, with the one that the review is at first. @param {Review} review */
function startingPoints({ board: { calls, cards, declarer }, step, played }) {
  /** @type {Map<number, string>} */
  const points = new Map();
  if (played)
    points.set(step - 1, `Just before the ${cardName(cards[played - 1])}, in trick ${(played + 3) >> 2}`);
  else if (step)
    points.set(
      step - 1,
      `Just before ${SEAT_NAMES[calls[step - 1].seat]}'s ${callName(calls[step - 1].call)}`,
    );
  points.set(0, "The first call");
  if (declarer) points.set(calls.length, "The opening lead");
  return [...points];
}

/** @param {Review} review */
export async function openPlayAgain(review) {
  // A review that was opened by its address has no socket yet, and so does not know whose it is.
  if (!connection.welcome) await attempt(connection.request({ type: "list_tables" }));
  const { board, step } = review;
  const points = startingPoints(review);
  const mine = [connection.welcome?.player.id, ...(connection.welcome?.member?.earlier_ids ?? [])];
  const own = SEATS.find((seat) => mine.includes(board.players[seat].id));
  const choice = { position: points[0][0], seat: step ? chooser(review, step - 1) : (own ?? "S") };
  /** @param {Partial<typeof choice>} changes */
  const choose = (changes) => {
    Object.assign(choice, changes);
    redraw();
  };
  /** @param {Seat} seat @returns {[Seat, string]} */
  const seatChoice = (seat) => {
    const inPlay = board.declarer && choice.position >= board.calls.length;
    const role =
      seat === board.declarer ? "declarer" : partnerOf(seat) === board.declarer ? "dummy" : "a defender";
    return [seat, SEAT_NAMES[seat] + (inPlay ? `, ${role}` : "")];
  };
  const go = async () => {
    const command = { type: "play_again", board: board.id, ...choice, options: usualOptions() };
    const reply = await attempt(connection.request(command));
    if (reply) goToTable(reply.table);
  };
  openDialog("Play it again", () => [
    h(
      "p",
      null,
      "Bots take the other seats. To begin at another call or card, touch that in the review first.",
    ),
    field(
      "Begin at",
      select(choice.position, points, (position) => choose({ position })),
    ),
    field(
      "Your seat",
      select(choice.seat, SEATS.map(seatChoice), (seat) => choose({ seat })),
    ),
    buttonRow(mainButton("Sit down", go)),
  ]);
}
