/** Calls, contracts and cards within a line of text. */

import { isBid, partsOf } from "../bridge/notation.js";
import { callName, cardName, contractName, rankText, STRAIN_NAMES } from "../bridge/words.js";
import { pip } from "./cards.js";
import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** @param {string} name @param {Child[]} picture */
const named = (name, ...picture) => h("span.symbol", { role: "img", "aria-label": name }, picture);

/** @param {string} strain */
const strainMark = (strain) => (strain === "NT" ? h("span.notrump", null, "NT") : pip(strain));

/** @param {string} strain */
export const strainSymbol = (strain) => named(STRAIN_NAMES[strain], strainMark(strain));

/** @param {string} call */
export function callSymbol(call) {
  if (call === "P") return h("span.symbol.pass", null, "Pass");
  if (!isBid(call)) return named(callName(call), h(`span.risk-${call}`, null, call));
  return named(callName(call), call[0], strainMark(call.slice(1)));
}

/** @param {string} contract */
export function contractSymbol(contract) {
  const { level, strain, risk } = partsOf(contract);
  return named(contractName(contract), level, strainMark(strain), risk && h(`span.risk-${risk}`, null, risk));
}

/** @param {string} card */
export const cardSymbol = (card) => named(cardName(card), pip(card[0]), rankText(card));

/** Somebody's words, with any suit symbols in them drawn in the pack's colours. @param {string} text */
export const withSuits = (text) =>
  text.split(/([1-7]?[♠♥♦♣])[\ufe0e\ufe0f]*/u).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const suit = "SHDC"["♠♥♦♣".indexOf(piece.slice(-1))];
    return h("span.unbroken", null, piece.slice(0, -1), pip(suit, STRAIN_NAMES[suit]));
  });
