/** The cloth: four seats round whatever the moment calls for. */

import { after, cardsOf, partnerOf, partsOf, SEATS } from "../bridge/notation.js";
import { tricksOf } from "../bridge/rules.js";
import { capitalised, SEAT_NAMES, STRAIN_NAMES } from "../bridge/words.js";
import { preferences } from "../preferences.js";
import { button } from "../ui/controls.js";
import { placeOf, seatMark, shortName, trickPile } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { backs, fan, pointsText, spread } from "../ui/hand.js";
import { toast } from "../ui/screen.js";
import { biddingBox } from "./bidding-box.js";
import { liveAuction } from "./calls.js";
import { prompt } from "./prompt.js";
import { disputePanel, requestPanel } from "./request.js";

/**
 * @import {BoardView, Seat} from "../protocol.js"
 * @import {Table} from "./session.js"
 */

/** @param {Table} table */
export function felt(table) {
  const { board, dealing } = table.view;
  const shown = dealing ? null : board;
  const phase = shown?.phase ?? "waiting";
  // With no cards down but the viewer's own, a phone gives the middle the whole width.
  const talking = !shown?.cards.length && SEATS.every((seat) => seat === table.bottom || !shown?.hands[seat]);
  const seats = SEATS.map((_, steps) => seatArea(table, after(table.bottom, steps + 1), shown));
  return h(
    "div.felt",
    { "data-phase": phase, "data-step": shown?.step },
    shown?.phase === "over"
      ? table.setting.outcome(table, shown)
      : h(
          "div.cloth",
          { class: { talking, playing: !talking, seated: table.view.seat } },
          seats.slice(0, 3),
          h("div.centre", null, centre(table, shown)),
          seats[3],
          shown?.request && shown.phase !== "auction" && requestPanel(table, shown, shown.request),
          shown?.dispute && disputePanel(table, shown, shown.dispute),
        ),
  );
}

/** @param {Table} table @param {BoardView | null} board */
function centre(table, board) {
  if (!board) return table.setting.waiting(table);
  if (board.phase === "auction") {
    const below = board.request
      ? requestPanel(table, board, board.request)
      : table.view.seat && biddingBox(table, board);
    return [liveAuction(table, board), below];
  }
  if (!board.cards.length) return liveAuction(table, board);
  const fresh = board.trick?.cards.length;
  return trickPile(
    fresh ? board.trick : board.last_trick,
    table.bottom,
    fresh ? "This trick" : "The trick just played",
  );
}

/** @param {Table} table @param {Seat} seat @param {BoardView | null} board */
function seatArea(table, seat, board) {
  const place = placeOf(seat, table.bottom);
  const label =
    place === "bottom"
      ? h("div.own-row", null, plate(table, seat, board), prompt(table, board))
      : plate(table, seat, board);
  return h(
    `div.seat.${place}`,
    { key: place, class: { open: board?.hands[seat] } },
    label,
    board && cards(table, seat, board, place),
  );
}

/** @param {Table} table @param {Seat} seat @param {BoardView | null} board */
function plate(table, seat, board) {
  const { view } = table;
  const player = view.seats[seat];
  const mine = seat === view.seat;
  const hand = board?.hands[seat];
  const role = board?.declarer === seat ? "Declarer" : board?.declarer === partnerOf(seat) ? "Dummy" : null;
  const absence = player?.away ? "Bot stands in" : player && !player.connected ? "Not connected" : null;
  const dealer = board?.phase === "auction" && board.dealer === seat ? "Dealer" : null;
  const points = mine && hand && board.phase === "auction" ? pointsText(cardsOf(hand)) : null;
  const detail =
    absence ?? role ?? points ?? dealer ?? (mine ? "You" : player?.bot && capitalised(player.bot));
  const place = placeOf(seat, table.bottom);
  const beside = view.seat && hand && (place === "left" || place === "right");
  const sit = () => table.send({ type: "sit", seat, replace_bot: true });
  const free = !view.seat && !view.booked[seat] && view.legal.seats.includes(seat);
  return h(
    "div.post",
    null,
    h(
      "div.plate",
      {
        class: { turn: board?.turn === seat && !board.request && !board.dispute, vacant: !player, own: mine },
      },
      seatMark(seat, board?.vulnerable),
      h(
        "span.who",
        null,
        h("bdi.name", null, player ? shortName(player) : view.programs[seat] ? "Program" : "Empty"),
        detail && h("small", null, detail, beside && h("span.bearing", null, `, on your ${place}`)),
      ),
    ),
    free && button(`Sit ${SEAT_NAMES[seat]}`, sit, { class: { gold: true } }),
  );
}

/** @param {Table} table @param {Seat} seat @param {BoardView} board @param {string} place */
function cards(table, seat, board, place) {
  const { view, choice } = table;
  const trumps = board.contract ? partsOf(board.contract).strain : undefined;
  const hand = board.hands[seat];
  if (!hand) {
    const tricks = board.declarer && trumps ? tricksOf(board.declarer, trumps, board.cards) : [];
    const played = tricks.filter(({ leader, cards }) =>
      cards.some((_, index) => after(leader, index) === seat),
    );
    return backs(13 - played.length);
  }
  // Drawn from the hand that is on the receipt, so that the server cannot show other cards than it answers for.
  const held = { dealt: cardsOf(hand), gone: board.cards, trumps };
  const label = seat === view.seat ? "Your hand" : `${SEAT_NAMES[seat]}'s hand`;
  if (place === "left" || place === "right") return spread(label, held);
  if (!view.seat) return fan(label, held);
  const legal = board.turn === seat ? view.legal.cards : [];
  return fan(label, held, {
    legal,
    picked: choice.picked,
    locked: Boolean(choice.sent),
    touch: (card) => touchCard(table, board, card),
  });
}

/** @param {Table} table @param {BoardView} board @param {string} card */
function touchCard(table, board, card) {
  const { legal } = table.view;
  if (legal.cards.includes(card)) {
    const sure = !preferences.confirmCards || table.choice.picked === card;
    table.choose({ picked: card });
    if (sure) table.move({ type: "play", card });
  } else if (legal.cards.length && board.turn) {
    const held = cardsOf(board.hands[board.turn] ?? "").includes(card);
    toast(
      held
        ? `You must follow suit: ${STRAIN_NAMES[legal.cards[0][0]]} were led.`
        : `It is ${SEAT_NAMES[board.turn]}'s hand that plays next.`,
    );
  }
}
