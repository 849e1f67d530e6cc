/** The server's HTTP interface. */

import { Refusal } from "./refusal.js";

/** A path under `/api`, with each part escaped. @param {(string | number)[]} parts */
export const api = (...parts) => `/api/${parts.map(encodeURIComponent).join("/")}`;

const TRIES = 4;
const LONGEST_WAIT_SECONDS = 5;

/** The text at this path, after any short wait that the server asks for. Throws Refusal. @param {string} path @param {HeadersInit} [headers] */
export async function getText(path, headers) {
  for (let tries = 1; ; tries++) {
    try {
      return await getOnce(path, headers);
    } catch (error) {
      const seconds = error instanceof Refusal ? error.retryAfter : 0;
      if (!seconds || seconds > LONGEST_WAIT_SECONDS || tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * (seconds + Math.random())));
    }
  }
}

/** @param {string} path @param {HeadersInit} [headers] */
async function getOnce(path, headers) {
  let response;
  let text;
  try {
    response = await fetch(path, { headers });
    text = await response.text();
  } catch {
    throw new Refusal("unreachable", "the server cannot be reached");
  }
  if (response.ok) return text;
  const json = response.headers.get("content-type")?.includes("json");
  const { code, message, retry_after } = json
    ? JSON.parse(text)
    : { code: "unreachable", message: "the server is not answering" };
  throw new Refusal(code, message, { retry_after });
}

/** @param {string} path @returns {Promise<any>} */
export const getJson = async (path) => JSON.parse(await getText(path));

/**
 * The address that another device should use for a path. `local` means that only this computer can open it.
 * @param {string} path
 */
export async function publicAddress(path) {
  const onLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  /** @type {string | null} */
  const url = onLoopback ? (await getJson(api("server"))).url : location.origin;
  return { address: (url ?? location.origin).replace(/\/$/, "") + path, local: !url };
}
