/** A hand of cards: fanned out for play, or set in type as a newspaper would. */

import { inSuit, pointsOf, SUITS } from "../bridge/notation.js";
import { cardName, count, rankText, STRAIN_NAMES } from "../bridge/words.js";
import { face, pip, shownCard } from "./cards.js";
import { h } from "./dom.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {{dealt: readonly string[], gone: readonly string[], trumps?: string}} Hand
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

/**
 * Which runs a phone puts in its second row. They keep their order if the rows can then hold them, and otherwise a
 * later one joins the first row. It goes by the hand as it was dealt, so that no card changes rows during the play.
 * @param {string[][]} runs
 */
function twoRows(runs) {
  const ways = Array.from({ length: 2 ** (runs.length - 1) }, (_, bits) => {
    const below = runs.map((_, at) => Boolean((2 * bits) & (1 << at)));
    const lengths = [false, true].map((row) => runs.filter((_, at) => below[at] === row).flat().length);
    const moved = below.filter((low, at) => !low && below.slice(0, at).includes(true)).length;
    return { below, across: Math.max(...lengths), moved };
  });
  return ways.sort(
    (a, b) => Math.max(a.across, ROW) - Math.max(b.across, ROW) || a.moved - b.moved || a.across - b.across,
  )[0];
}

/** What is left of each run. @param {string[][]} runs @param {readonly string[]} gone @param {(card: string) => Child} draw */
function drawRuns(runs, gone, draw) {
  const { below, across } = twoRows(runs);
  return runs.map((run, at) => {
    const cards = run.filter((card) => !gone.includes(card));
    const vars = { cards: cards.length, across };
    return h("div.run", { key: at, class: { below: below[at] }, vars }, cards.map(draw));
  });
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

/** @param {string} label @param {Hand} hand @param {Playing} [playing] */
export function fan(label, { dealt, gone, trumps }, playing) {
  // Only a suit that is longer than a row is ever broken.
  const runs = bySuit(dealt, trumps)
    .flatMap((suit) => [suit.slice(0, ROW), suit.slice(ROW)])
    .filter((run) => run.length);
  const cards = runs.flat().filter((card) => !gone.includes(card));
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
  return h(
    "div.fan",
    { role: playing ? "toolbar" : "group", "aria-label": label, onkeydown: stepAlong },
    drawRuns(runs, gone, draw).filter(({ children }) => children.length),
  );
}

/** A hand at the side of the table, a suit to a row. @param {string} label @param {Hand} hand */
export const spread = (label, { dealt, gone, trumps }) =>
  h(
    "div.spread",
    { role: "group", "aria-label": label },
    drawRuns(bySuit(dealt, trumps), gone, (card) => shownCard(card)),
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
