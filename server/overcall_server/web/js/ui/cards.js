/** The pack, drawn for tired eyes: a heavy index that shows when cards overlap, and one large emblem. */

import { cardName, rankText } from "../bridge/words.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} On a 100-unit square. */
const PIPS = {
  S: "M50 2C40 20 7 37 7 60c0 13 10 21 21 21 8 0 14-4 18-9-1 10-5 19-13 26h34c-8-7-12-16-13-26 4 5 10 9 18 9 11 0 21-8 21-21C93 37 60 20 50 2z",
  H: "M50 96C40 76 4 57 4 31 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 25 0 26-36 45-46 65z",
  D: "M50 1Q67 28 89 50 67 72 50 99 33 72 11 50 33 28 50 1z",
  C: "M50 3a21 21 0 0 0-12 38l3 4a21.5 21.5 0 1 0 5 23c-1 12-5 22-13 30h34c-8-8-12-18-13-30a21.5 21.5 0 1 0 5-23l3-4A21 21 0 0 0 50 3z",
};

/** @type {Record<string, string>} A crown, a tiara and a plumed cap, each worn by the card's pip. */
const HEADWEAR = {
  K: "M18 42L10 12l24 14L50 2l16 24 24-14-8 30z",
  Q: "M22 42L12 20q14 10 22 6Q44 24 50 12q6 12 16 14 8 4 22-6L78 42zM50 0a6 6 0 1 0 .1 0M10 9a5 5 0 1 0 .1 0M90 9a5 5 0 1 0 .1 0",
  J: "M14 42c2-16 18-24 38-24 18 0 30 10 32 24zM56 15C62 4 76 0 94 2 88 12 80 18 70 19z",
};

/** A suit's symbol, in its colour. @param {string} suit @param {string} [label] Left out where words nearby say it. */
export function pip(suit, label) {
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h(`svg.pip.suit-${suit}`, { viewBox: "0 0 100 100", ...role }, h("path", { d: PIPS[suit] }));
}

/** @param {string} card */
function emblem([suit, rank]) {
  const headwear = HEADWEAR[rank];
  return h(
    "svg.emblem",
    { viewBox: "0 0 100 124" },
    headwear && h("path.headwear", { d: headwear }),
    h("path", { d: PIPS[suit], transform: headwear ? "translate(12 47) scale(.76)" : "translate(0 24)" }),
  );
}

/** A card's face, for the eye only. @param {string} card */
export const face = (card) =>
  h(
    `span.face.suit-${card[0]}`,
    { "aria-hidden": true },
    h("span.index", null, h("span.rank", { class: { ten: card[1] === "T" } }, rankText(card)), pip(card[0])),
    emblem(card),
  );

/** A card that cannot be played. @param {string} card @param {Record<string, any>} [props] */
export const shownCard = (card, props) =>
  h(
    "span.card",
    { key: card, role: "img", "aria-label": cardName(card), "data-card": card, ...props },
    face(card),
  );
