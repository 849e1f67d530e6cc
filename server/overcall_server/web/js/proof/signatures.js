/** Ed25519 signatures, checked only where the browser itself can: none is implemented here. */

import { fromHex, utf8 } from "./sha256.js";

/** @import {SignedRecord} from "../protocol.js" */

const PRIME = 2n ** 255n - 19n;
const ORDER_8_Y = 0x05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826n;
// Anybody can sign anything under a key of small order, so its server could disown every record.
const SMALL_ORDER_Y = [0n, 1n, PRIME - 1n, ORDER_8_Y, PRIME - ORDER_8_Y];
const BASE_POINT = `58${"66".repeat(31)}`;

/** @param {string} hex */
const importKey = (hex) => crypto.subtle.importKey("raw", fromHex(hex), "Ed25519", false, ["verify"]);

/** False on a plain-HTTP address, and in browsers from before Ed25519. */
export async function canCheckSignatures() {
  try {
    await importKey(BASE_POINT);
    return true;
  } catch {
    return false;
  }
}

/**
 * False if the key or the signature is malformed, or if the browser can check it and finds it false.
 * @param {string} publicKey
 * @param {SignedRecord} signed
 */
export async function signatureMayHold(publicKey, { text, signature }) {
  if (!/^[0-9a-f]{64}$/.test(publicKey) || !/^[0-9a-f]{128}$/.test(signature)) return false;
  const number = fromHex(publicKey).reduceRight((sum, byte) => sum * 256n + BigInt(byte), 0n);
  if (SMALL_ORDER_Y.includes((number % 2n ** 255n) % PRIME)) return false;
  if (!(await canCheckSignatures())) return true;
  try {
    return await crypto.subtle.verify("Ed25519", await importKey(publicKey), fromHex(signature), utf8(text));
  } catch {
    return false;
  }
}
