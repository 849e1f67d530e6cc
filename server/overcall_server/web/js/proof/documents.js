/** The two files that a verifier is given: the server's transcript, and a player's receipt. */

import { isCall, isCard, isHand } from "../bridge/notation.js";
import { UnreadableError } from "../text.js";
import { FORMATS, isSlot } from "./records/records.js";

/**
 * @import {SignedRecord} from "../protocol.js"
 * @typedef {{format: string, public_key: string, records: SignedRecord[], event_terms?: string | null,
 *   event_ranking?: SignedRecord | null}} Transcript
 */

/**
 * What one player saw of one board.
 * @typedef {object} Receipt
 * @property {string} public_key
 * @property {string} lock The lock's whole text.
 * @property {string} slot
 * @property {string | null} seed
 * @property {number} board
 * @property {string} hand
 * @property {string | null} dummy
 * @property {string[]} calls
 * @property {string[]} cards
 * @property {number | null} tricks
 * @property {boolean} [partial] The player missed the end.
 */

/** @typedef {(value: any) => boolean} Test */

const MOST_VALUES = 200_000;

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @param {Test} test @returns {Test} */
const spelled = (test) => (value) => isText(value) && test(value);
/** @param {Test} test @returns {Test} */
const orNull = (test) => (value) => value === null || test(value);
/** @param {Test} test @returns {Test} */
const optional = (test) => (value) => value === undefined || test(value);
/** @type {Test} */
const isSigned = (record) => isText(record?.text) && isText(record?.signature);
/** @param {Test} test @returns {Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);

/** @type {Record<string, Record<string, Test>>} */
const FIELDS = {
  transcript: {
    public_key: isText,
    records: listOf(isSigned),
    event_terms: optional(orNull(isText)),
    event_ranking: optional(orNull(isSigned)),
  },
  receipt: {
    public_key: isText,
    lock: isText,
    slot: spelled(isSlot),
    seed: orNull(isText),
    board: Number.isInteger,
    hand: spelled(isHand),
    dummy: orNull(spelled(isHand)),
    calls: listOf(spelled(isCall)),
    cards: listOf(spelled(isCard)),
    tricks: orNull(Number.isInteger),
    partial: optional((value) => typeof value === "boolean"),
  },
};

/**
 * Reads either file, or throws UnreadableError. Nothing in it is verified yet.
 * @param {string} text
 * @returns {{transcript: Transcript, receipt?: undefined} | {receipt: Receipt, transcript?: undefined}}
 */
export function readDocument(text) {
  const fields = readObject(text);
  const kind = !("records" in fields) && ("lock" in fields || "hand" in fields) ? "receipt" : "transcript";
  if (kind === "transcript" && !FORMATS.includes(fields.format)) {
    throw new UnreadableError(
      "format" in fields
        ? `its format is not ${FORMATS.join(" or ")}`
        : "it is neither a transcript nor a receipt",
    );
  }
  for (const [name, fits] of Object.entries(FIELDS[kind])) {
    if (!fits(fields[name])) throw new UnreadableError(`the ${kind}'s “${name}” is missing or malformed`);
  }
  return kind === "receipt" ? { receipt: fields } : { transcript: fields };
}

/** @param {string} text */
function readObject(text) {
  if (text.split(/[,[{]/, MOST_VALUES + 2).length > MOST_VALUES + 1)
    throw new UnreadableError(`it has more than ${MOST_VALUES.toLocaleString("en")} values`);
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    throw new UnreadableError("it is not valid JSON; it may have been cut short or edited, so save it again");
  }
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw new UnreadableError("it is neither a transcript nor a receipt");
  }
  refuseRepeatedKeys(text);
  return value;
}

/** With a key given twice, a person could read one value while the verifier checks the other. @param {string} json */
function refuseRepeatedKeys(json) {
  /** @type {Set<string>[]} */
  const open = [];
  for (const [token, string, colon] of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (colon) {
      const [keys, key] = [open[open.length - 1], JSON.parse(string)];
      if (keys.has(key)) throw new UnreadableError(`the key “${key.slice(0, 40)}” is given twice`);
      keys.add(key);
    }
  }
}
