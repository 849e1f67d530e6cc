/** From seeds to cards: an HMAC-SHA256 stream drives Fisher-Yates by removal. */

import { RANKS, SEATS, writeHand } from "../bridge/notation.js";
import { hmac, utf8 } from "./sha256.js";

export const FRESH_PACK = [...RANKS].flatMap((rank) => ["D", "H", "S", "C"].map((suit) => suit + rank));

/**
 * The endless stream of these seeds, as 32-bit numbers. Both seeds are text, not decoded hex.
 * @param {string} serverSeed
 * @param {string} clientSeed
 * @param {number} nonce
 * @returns {Generator<number, never>}
 */
export function* wordStream(serverSeed, clientSeed, nonce) {
  for (let block = 0; ; block++) {
    const bytes = new DataView(hmac(utf8(serverSeed), utf8(`${clientSeed}:${nonce}:${block}`)).buffer);
    for (let offset = 0; offset < 32; offset += 4) yield bytes.getUint32(offset);
  }
}

/**
 * Empties the pool, one item for each word, keeping those that remain in their order.
 * @template T
 * @param {readonly T[]} pool
 * @param {Iterator<number, never>} words
 */
export function draw(pool, words) {
  const left = [...pool];
  return pool.map(() => left.splice(Math.floor((words.next().value / 2 ** 32) * left.length), 1)[0]);
}

/** The one deal that these seeds give. @param {string} serverSeed @param {string} clientSeed @param {number} nonce */
export function dealFromSeeds(serverSeed, clientSeed, nonce) {
  const cards = draw(FRESH_PACK, wordStream(serverSeed, clientSeed, nonce));
  return `N:${SEATS.map((_, seat) => writeHand(cards.filter((_, place) => place % 4 === seat))).join(" ")}`;
}
