/** A hand of cards: fanned out for play, or set in type as a newspaper would. */

import { inSuit, pointsOf, SUITS } from "../bridge/notation.js";
import { cardName, count, rankText, STRAIN_NAMES } from "../bridge/words.js";
import { face, pip, shownCard } from "./cards.js";
import { h } from "./dom.js";

/**
 * @typedef {object} Playing
 * @property {readonly string[]} legal Empty while this hand is not to play.
 * @property {string | null} picked
 * @property {boolean} locked A move is on its way, so no card can be touched.
 * @property {(card: string) => void} touch
 */

/** @type {Record<string, string[]>} Trumps on the left, and the colours alternating. */
const ORDERS = { S: [..."SHCD"], H: [..."HSDC"], D: [..."DSHC"], C: [..."CHSD"] };
/** The most cards that a thumb can tell apart in one row of a phone. */
const ROW = 8;

/** @param {readonly string[]} cards @param {string} [trumps] */
const bySuit = (cards, trumps = "S") => (ORDERS[trumps] ?? ORDERS.S).map((suit) => inSuit(cards, suit));

/** Where a phone starts the second row: between two suits if it can. @param {string[]} cards */
function rowBreak(cards) {
  if (cards.length < ROW) return cards.length;
  const half = Math.ceil(cards.length / 2);
  const places = [half, half - 1, half + 1, half - 2, half + 2].filter(
    (at) => Math.max(at, cards.length - at) <= ROW,
  );
  return places.find((at) => cards[at][0] !== cards[at - 1][0]) ?? half;
}

/** Arrow keys move along the hand. @param {KeyboardEvent} event */
function stepAlong(event) {
  const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}

/** @param {string} label @param {readonly string[]} held @param {string} [trumps] @param {Playing} [playing] */
export function fan(label, held, trumps, playing) {
  const cards = bySuit(held, trumps).flat();
  const entry = cards.find((card) => playing?.legal.includes(card)) ?? cards[0];
  /** @param {string} card */
  const draw = (card) => {
    if (!playing) return shownCard(card);
    const { legal, picked, locked, touch } = playing;
    return h(
      "button.card",
      {
        key: card,
        class: {
          legal: legal.includes(card),
          barred: legal.length && !legal.includes(card),
          picked: card === picked,
        },
        "aria-label": cardName(card) + (card === picked ? ", chosen" : ""),
        "aria-disabled": !legal.includes(card),
        disabled: locked,
        "data-card": card,
        tabindex: card === entry ? 0 : -1,
        onclick: () => touch(card),
      },
      face(card),
    );
  };
  const split = rowBreak(cards);
  const rows = [cards.slice(0, split), cards.slice(split)].filter((row) => row.length);
  return h(
    "div.fan",
    { role: playing ? "toolbar" : "group", "aria-label": label, onkeydown: stepAlong },
    rows.map((row) => h("div.run", null, row.map(draw))),
  );
}

/** A hand at the side of the table, a suit to a row. @param {string} label @param {readonly string[]} held @param {string} [trumps] */
export const spread = (label, held, trumps) =>
  h(
    "div.spread",
    { role: "group", "aria-label": label },
    bySuit(held, trumps).map((suit) =>
      h(
        "div.run",
        null,
        suit.map((card) => shownCard(card)),
      ),
    ),
  );

/** @param {number} held */
export const backs = (held) =>
  h(
    "div.backs",
    { "aria-hidden": true },
    Array.from({ length: held }, () => h("span.back")),
  );

/** Roughly how many ems a suit takes in type, with its pip, so that a long one can shrink to its line. @param {string[]} cards */
const lineWidth = (cards) =>
  cards.reduce((sum, [, rank]) => sum + (rank === "T" ? 1.35 : "AKQ".includes(rank) ? 1 : 0.8), 1);

/** Four lines of type. @param {readonly string[]} cards @param {readonly string[]} [gone] Shown faintly. */
export const holding = (cards, gone = []) =>
  h(
    "div.holding",
    null,
    SUITS.map((suit) => {
      const ranks = inSuit(cards, suit).map((card) =>
        h(gone.includes(card) ? "s" : "span", null, rankText(card)),
      );
      return h(
        "p",
        { vars: { ems: lineWidth(inSuit(cards, suit)) } },
        pip(suit, STRAIN_NAMES[suit]),
        h("span.ranks", null, ranks.length ? ranks.flatMap((rank) => [rank, " "]) : "—"),
      );
    }),
  );

/** @param {readonly string[]} cards */
export const pointsText = (cards) => count(pointsOf(cards), "point");
