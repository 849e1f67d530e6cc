/** All four hands round a compass, and a trick as it lies on the table. */

import { after, cardsOf, isVulnerable, pointsOf, SEATS } from "../bridge/notation.js";
import { cardName, SEAT_NAMES } from "../bridge/words.js";
import { shownCard } from "./cards.js";
import { h } from "./dom.js";
import { holding, pointsText } from "./hand.js";

/**
 * @import {Player, Seat, TrickView} from "../protocol.js"
 * @import {Child} from "./dom.js"
 */

/** Where a seat is drawn. @param {Seat} seat @param {Seat} bottom */
export const placeOf = (seat, bottom) =>
  ["bottom", "left", "top", "right"][(SEATS.indexOf(seat) - SEATS.indexOf(bottom) + 4) % 4];

/** A bot's name only repeats its seat, and room is short. @param {{name: string, bot: string | null}} player */
export const shortName = ({ name, bot }) => (bot ? "Bot" : name);

/** A seat's letter, in red if it is vulnerable. @param {Seat} seat @param {string} [vulnerable] */
export function seatMark(seat, vulnerable = "none") {
  const red = isVulnerable(seat, vulnerable);
  const label = SEAT_NAMES[seat] + (red ? ", vulnerable" : "");
  return h("span.seat-mark", { class: { vulnerable: red }, role: "img", "aria-label": label }, seat);
}

/**
 * @param {object} deal
 * @param {Partial<Record<Seat, string>>} deal.hands
 * @param {Record<string, Player>} [deal.players]
 * @param {string} deal.vulnerable
 * @param {Seat} deal.bottom
 * @param {readonly string[]} [deal.gone]
 * @param {Seat | null} [deal.lit]
 * @param {Child} centre
 */
export function diagram(deal, centre) {
  const corners = SEATS.map((seat) => corner(seat, deal, placeOf(seat, deal.bottom)));
  return h("div.diagram", null, corners, h("div.middle", null, centre));
}

/** One hand, under its holder's name. @param {Seat} seat @param {Omit<Parameters<typeof diagram>[0], "bottom">} deal @param {string} [place] */
export function corner(seat, { hands, players, vulnerable, gone, lit }, place = "apart") {
  const cards = cardsOf(hands[seat] ?? "");
  return h(
    `div.corner.${place}`,
    { key: seat, class: { lit: seat === lit }, role: "group", "aria-label": `${SEAT_NAMES[seat]}'s hand` },
    h(
      "p.holder",
      null,
      seatMark(seat, vulnerable),
      h("bdi.name", null, players ? shortName(players[seat]) : SEAT_NAMES[seat]),
      h(
        "span.points",
        { role: "img", "aria-label": pointsText(cards), title: pointsText(cards) },
        pointsOf(cards),
      ),
    ),
    holding(cards, gone),
  );
}

/** The middle of a diagram that has South at the bottom. */
export const compass = () =>
  h(
    "div.compass",
    { "aria-hidden": true },
    SEATS.map((seat) => h("span", null, seat)),
  );

/** @param {TrickView | null} trick @param {Seat} bottom @param {string} label */
export function trickPile(trick, bottom, label) {
  const cards = trick?.cards.map((card, index) => {
    const seat = after(trick.leader, index);
    const won = seat === trick.winner;
    return shownCard(card, {
      class: { [placeOf(seat, bottom)]: true, won },
      "aria-label": `${SEAT_NAMES[seat]}: ${cardName(card)}${won ? ", which won" : ""}`,
    });
  });
  return h("div.trick", { role: "group", "aria-label": label }, cards);
}
