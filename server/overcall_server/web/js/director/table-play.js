/** The board on a table that the director has gone to: its auction, alerts, play and any disputed claim. */

import { after, partsOf, SEATS } from "../bridge/notation.js";
import { tricksOf } from "../bridge/rules.js";
import { callName, SEAT_NAMES } from "../bridge/words.js";
import { exchange } from "../event/at-table/questions.js";
import { claimWords } from "../table/request.js";
import { auctionGrid, callStory, isAlerted } from "../ui/auction.js";
import { button, buttonRow, dataRow, dataTable, panel } from "../ui/controls.js";
import { compass, corner, diagram, trickPile } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { openDialog } from "../ui/screen.js";
import { callSymbol, cardSymbol } from "../ui/symbols.js";
import { movesOf, openTakeBack } from "./table-rulings.js";

/**
 * @import {BoardView, Seat, TrickView, Visit} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

/** @type {Seat[]} As the auction's grid has them. */
const COLUMNS = ["W", "N", "E", "S"];

/** @param {Visit} visit @param {number} kept */
const mayGoBack = ({ most_kept }, kept) => most_kept !== null && kept <= most_kept;

/** @param {Event} event @param {Visit} visit @param {BoardView} board */
export function auctionPanel(event, visit, board) {
  /** @param {number} position */
  const touch = (position) => {
    const made = board.calls[position];
    if (mayGoBack(visit, position)) return openTakeBack(event, visit.table, board, position, made.seat);
    openDialog(`${SEAT_NAMES[made.seat]}: ${callName(made.call)}`, () =>
      made.words || made.meaning ? callStory(made, made.meaning) : h("p", null, "Nothing was said of it."),
    );
  };
  const explained = board.calls.filter(({ words, meaning }) => words || meaning?.explanation);
  /** @param {BoardView["calls"]} calls */
  const stories = (calls) =>
    calls.map((made) =>
      h(
        "div.story",
        null,
        h("h3", null, `${SEAT_NAMES[made.seat]}: `, callSymbol(made.call)),
        callStory(made, made.meaning),
      ),
    );
  const plain = explained.filter((made) => !made.words && !isAlerted(made));
  return panel(
    "Auction",
    auctionGrid(board, { bottom: "S", open: board.phase === "auction", touch }),
    board.calls.length > 0 && mayGoBack(visit, 0) && h("p.quiet", null, "Touch a call to take it back."),
    stories(explained.filter((made) => !plain.includes(made))),
    visit.questions.filter((each) => each.board === board.number).map(exchange),
    plain.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, "What the other calls mean"),
        h("div.stack", null, stories(plain)),
      ),
  );
}

/** @param {Event} event @param {Visit} visit @param {BoardView} board */
export function playPanel(event, visit, board) {
  const { contract, declarer, cards, calls } = board;
  if (!contract || !declarer) return null;
  /** @param {TrickView} trick @param {number} index */
  const row = ({ leader, cards: played, winner }, index) => {
    const cells = COLUMNS.map((seat) => {
      const place = [0, 1, 2, 3].findIndex((steps) => after(leader, steps) === seat);
      const kept = calls.length + 4 * index + place;
      const props = {
        class: { led: !place, winner: seat === winner },
        disabled: !mayGoBack(visit, kept),
        onclick: () => openTakeBack(event, visit.table, board, kept, seat),
      };
      return (
        played[place] &&
        h("button.made", props, h("span.unseen", null, `${SEAT_NAMES[seat]}: `), cardSymbol(played[place]))
      );
    });
    return dataRow([index + 1, ...cells]);
  };
  const all = movesOf(board).length;
  const heads = [h("span.unseen", null, "Trick"), ...COLUMNS.map((seat) => SEAT_NAMES[seat])];
  return panel(
    "Play",
    cards.length
      ? h(
          "div.record",
          null,
          dataTable("The tricks", heads, tricksOf(declarer, partsOf(contract).strain, cards).map(row), {
            grid: true,
          }),
          h(
            "p.quiet",
            null,
            "The lead is underlined.",
            mayGoBack(visit, calls.length) && " Touch a card to take it back.",
          ),
        )
      : h("p.quiet", null, "No card has been played."),
    mayGoBack(visit, all) &&
      buttonRow(button("Take back the claim…", () => openTakeBack(event, visit.table, board, all, null))),
  );
}

/** The hands that the director may see, for a ruling on the play. @param {Visit} visit @param {BoardView} board */
export function handsPanel({ players }, { dispute, hands, vulnerable, cards, outcome }) {
  if (dispute || !Object.keys(hands).length) return null;
  const deal = { hands, vulnerable, players, gone: outcome ? [] : cards };
  const known = SEATS.filter((seat) => hands[seat]);
  if (known.length === SEATS.length)
    return panel("Hands", h("div.baize.claim-deal", null, diagram({ ...deal, bottom: "S" }, compass())));
  return panel(
    "Hands",
    h(
      "div.pair",
      null,
      known.map((seat) => corner(seat, deal)),
    ),
    h("p.quiet", null, "The others are shown when every table has finished this board."),
  );
}

/** @param {Visit} visit @param {BoardView} board */
export function claimPanel(visit, board) {
  const { dispute, hands, vulnerable, cards, trick } = board;
  if (!dispute) return null;
  const deal = { hands, vulnerable, players: visit.players, gone: cards, lit: dispute.seat };
  const leader = trick && !trick.cards.length && ` ${SEAT_NAMES[trick.leader]} is to lead.`;
  return panel(
    "A disputed claim",
    h(
      "p.claimed",
      null,
      `${SEAT_NAMES[dispute.seat]} claims: `,
      claimWords(board, dispute.tricks),
      ".",
      leader,
    ),
    SEATS.every((seat) => hands[seat]) &&
      h("div.baize.claim-deal", null, diagram({ ...deal, bottom: "S" }, trickPile(trick, "S", "This trick"))),
  );
}
