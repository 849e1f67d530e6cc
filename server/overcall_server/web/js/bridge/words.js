/** The game in words, for the eye and for a screen reader. */

import { isBid, partsOf } from "./notation.js";

/** @import {Outcome, Seat, Side} from "../protocol.js" */

/** @type {Record<Seat, string>} */
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };
/** @type {Record<Side, string>} */
export const SIDE_NAMES = { ns: "North–South", ew: "East–West" };
/** @type {Record<Side, string>} */
export const SIDE_INITIALS = { ns: "N–S", ew: "E–W" };
/** @type {Record<string, string>} */
export const STRAIN_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs", NT: "notrump" };
/** @type {Record<string, string>} */
export const VULNERABLE_NAMES = { none: "None", both: "Both", ...SIDE_INITIALS };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
/** @type {Record<string, string>} */
const CALL_NAMES = { P: "Pass", X: "Double", XX: "Redouble" };
/** @type {Record<string, string>} */
const RISK_NAMES = { "": "", X: " doubled", XX: " redoubled" };

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** Such as "20 seconds", "7½ minutes" or "2 hours 5 minutes". @param {number} seconds */
export function duration(seconds) {
  if (seconds < 60) return count(Math.round(seconds), "second");
  if (seconds < 3600 && seconds % 60 === 30) return `${Math.floor(seconds / 60)}½ minutes`;
  const minutes = Math.round(seconds / 60);
  const parts = [
    minutes >= 60 && count(Math.floor(minutes / 60), "hour"),
    minutes % 60 && count(minutes % 60, "minute"),
  ];
  return parts.filter(Boolean).join(" ");
}

/** Such as "17 Mar 2026, 19:30", as this device writes it. @param {number} at In seconds since 1970. */
export const dayAndTime = (at) =>
  new Date(at * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Such as "1st" or "22nd". @param {number} place */
export function ordinal(place) {
  const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return place + ({ one: "st", two: "nd", few: "rd" }[String(rule)] ?? "th");
}

/** @param {readonly string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** Such as "board 1", or "boards 1, 2 and 5 to 9". @param {Iterable<number>} numbers At least one. */
export function boardNumbers(numbers) {
  const all = new Set([...numbers].sort((a, b) => a - b));
  const parts = [...all].flatMap((first) => {
    if (all.has(first - 1)) return [];
    let last = first;
    while (all.has(last + 1)) last += 1;
    return last - first > 1 ? `${first} to ${last}` : [...new Set([first, last])].map(String);
  });
  return `board${all.size > 1 ? "s" : ""} ${listed(parts)}`;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message from the server, which starts in lower case, as a sentence. @param {string} text */
export const sentence = (text) => capitalised(text) + (/[.!?]$/.test(text) ? "" : ".");

/** @param {number} score @param {number} places Of decimals. */
export function signed(score, places = 0) {
  const size = Math.abs(score).toFixed(places);
  return Number(size) ? (score > 0 ? "+" : "−") + size : size;
}

/** @param {string} card */
export const rankText = (card) => (card[1] === "T" ? "10" : card[1]);

/** @param {string} card */
export const cardName = (card) => `${RANK_NAMES[card[1]] ?? card[1]} of ${STRAIN_NAMES[card[0]]}`;

/** @param {string} call */
export function callName(call) {
  if (!isBid(call)) return CALL_NAMES[call];
  const { level, strain } = partsOf(call);
  return `${level} ${level === 1 ? STRAIN_NAMES[strain].replace(/s$/, "") : STRAIN_NAMES[strain]}`;
}

/** @param {string} contract */
export const contractName = (contract) =>
  callName(contract.replace(/X+$/, "")) + RISK_NAMES[partsOf(contract).risk];

/** "made with 1 overtrick", "down 2". @param {string} contract @param {number} tricks */
export function fateOf(contract, tricks) {
  const spare = tricks - partsOf(contract).level - 6;
  if (spare < 0) return `down ${-spare}`;
  return spare ? `made with ${count(spare, "overtrick")}` : "made";
}

/** As a score card has it: `=`, `+1`, `−2`. @param {string} contract @param {number} tricks */
export function marginOf(contract, tricks) {
  const spare = tricks - partsOf(contract).level - 6;
  return spare ? signed(spare) : "=";
}

/** @param {{contract: string | null, declarer: Seat | null}} board @param {Outcome} outcome */
export function resultName({ contract, declarer }, { end, tricks }) {
  if (end === "abandoned") return "Abandoned";
  if (!contract || !declarer) return "Passed out";
  if (tricks === null) return `${contractName(contract)} by ${SEAT_NAMES[declarer]}, not played`;
  return `${contractName(contract)} by ${SEAT_NAMES[declarer]}, ${fateOf(contract, tricks)}`;
}

/** A score from one side's point of view. @param {number} scoreNs @param {Side} side */
export const scoreFor = (scoreNs, side) => (side === "ns" ? scoreNs : -scoreNs);
