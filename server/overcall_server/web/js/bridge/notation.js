/** Seats, cards, hands and calls, held as the protocol writes them: `N`, `SK`, `AK2.KQJ53.T984.2`, `1NT`. */

/** @import {Seat, Side} from "../protocol.js" */

/** @type {readonly Seat[]} */
export const SEATS = ["N", "E", "S", "W"];
export const SUITS = ["S", "H", "D", "C"];
export const STRAINS = ["C", "D", "H", "S", "NT"];
export const RANKS = "23456789TJQKA";

/** @param {Seat} seat */
export const after = (seat, steps = 1) => SEATS[(SEATS.indexOf(seat) + steps) % 4];

/** @param {Seat} seat */
export const partnerOf = (seat) => after(seat, 2);

/** @param {Seat} seat @returns {Side} */
export const sideOf = (seat) => (seat === "N" || seat === "S" ? "ns" : "ew");

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side === "ns" ? "ew" : "ns");

/** @param {Seat} seat @param {string} vulnerable */
export const isVulnerable = (seat, vulnerable) => vulnerable === "both" || vulnerable === sideOf(seat);

/** @param {string} text */
export const isCard = (text) => /^[SHDC][2-9TJQKA]$/.test(text);

/** @param {string} text */
export const isBid = (text) => /^[1-7](C|D|H|S|NT)$/.test(text);

/** @param {string} text */
export const isCall = (text) => isBid(text) || /^(P|XX?)$/.test(text);

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[1]);

/** The cards of one suit, highest first. @param {readonly string[]} cards @param {string} suit */
export const inSuit = (cards, suit) =>
  cards.filter((card) => card[0] === suit).sort((a, b) => rankOf(b) - rankOf(a));

/** @param {string} hand */
export const cardsOf = (hand) =>
  hand.split(".").flatMap((ranks, index) => [...ranks].map((rank) => `${SUITS[index]}${rank}`));

/** @param {readonly string[]} cards */
export const writeHand = (cards) =>
  SUITS.map((suit) =>
    inSuit(cards, suit)
      .map((card) => card[1])
      .join(""),
  ).join(".");

/** Whether this is thirteen different cards in their one spelling. @param {string} text */
export function isHand(text) {
  const cards = cardsOf(text);
  return (
    cards.length === 13 && new Set(cards).size === 13 && cards.every(isCard) && writeHand(cards) === text
  );
}

/** @param {string} deal From North, as PBN writes it. @returns {Record<Seat, string>} */
export function handsOf(deal) {
  const [N, E, S, W] = deal.slice(2).split(" ");
  return { N, E, S, W };
}

/** High-card points, 4-3-2-1. @param {readonly string[]} cards */
export const pointsOf = (cards) => cards.reduce((sum, card) => sum + "JQKA".indexOf(card[1]) + 1, 0);

/** Splits `3NTX`, or a plain bid. @param {string} contract */
export function partsOf(contract) {
  const strain = contract.slice(1).replace(/X+$/, "");
  return { level: Number(contract[0]), strain, risk: contract.slice(1 + strain.length) };
}
