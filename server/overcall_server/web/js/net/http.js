/** The server's HTTP interface. */

import { Refusal } from "./refusal.js";

/** A path under `/api`, with each part escaped. @param {(string | number)[]} parts */
export const api = (...parts) => `/api/${parts.map(encodeURIComponent).join("/")}`;

/** The text at this path, or throws Refusal. @param {string} path */
export async function getText(path) {
  let response;
  let text;
  try {
    response = await fetch(path);
    text = await response.text();
  } catch {
    throw new Refusal("unreachable", "the server cannot be reached");
  }
  if (response.ok) return text;
  const json = response.headers.get("content-type")?.includes("json");
  const { code, message } = json
    ? JSON.parse(text)
    : { code: "unreachable", message: "the server is not answering" };
  throw new Refusal(code, message);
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
