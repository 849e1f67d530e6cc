/**
 * Who this browser is at each server that has answered at this address. No token is thrown away for being
 * unknown, since the database that knows it may come back.
 */

import { forget, recall, remember } from "../storage.js";
import { getJson } from "./http.js";

const MOST_TOKENS = 8;
/** A token whose server is not known: from a link, and from a release that kept only one. */
const [LINKED, UNFILED] = ["linked token", "token"];

/** @returns {Record<string, string[]>} By the server's key, the latest first. */
const identities = () => recall("identities") ?? {};

/** The token with which this browser last played, if it has. @returns {string | null} */
export const latestToken = () => identities()[recall("server")]?.[0] ?? recall(UNFILED);

/** @returns {{token: string, name: string | null}[]} Whom this browser has played as before a switch, the latest first. */
const earlier = () => recall("earlier players") ?? [];

/** Those of the present server, to whom the browser can switch back. */
export const earlierPlayers = () =>
  earlier().filter(({ token }) => identities()[recall("server")]?.indexOf(token) > 0);

/**
 * Has this token tried before the browser's own, at the next hello.
 * @param {string} token
 * @param {string | null} own The token that it takes the place of.
 */
export function offerToken(token, own) {
  const others = earlier().filter((each) => each.token !== own);
  if (own)
    remember("earlier players", [{ token: own, name: recall("name") }, ...others].slice(0, MOST_TOKENS));
  remember(LINKED, token);
  forget("name");
}

/** The tokens for one server. */
export class Keyring {
  static #renewed = false;
  #key;
  #inCookie;

  /** Asks the server for its key, and for the copy of the tokens that its cookie holds. Throws Refusal. */
  static async fetch() {
    const { public_key, tokens } = await getJson("/identity");
    return new Keyring(public_key, tokens);
  }

  /** @param {string} key @param {string[]} inCookie */
  constructor(key, inCookie) {
    this.#key = key;
    this.#inCookie = inCookie;
  }

  /** @returns {string[]} */
  get #own() {
    return [...(identities()[this.#key] ?? []), ...this.#inCookie];
  }

  /** The token with which this browser last played at this server. @returns {string | null} */
  get latest() {
    return this.#own[0] ?? recall(UNFILED);
  }

  /** In the order in which to try them. @returns {string[]} */
  get tokens() {
    return [...new Set([recall(LINKED), ...this.#own, recall(UNFILED)])].filter(Boolean);
  }

  /** Files the token that the server has welcomed. False if a link had offered another. @param {string} token */
  keep(token) {
    const linked = recall(LINKED);
    const tokens = [...new Set([token, ...this.#own])].slice(0, MOST_TOKENS);
    remember("identities", { ...identities(), [this.#key]: tokens });
    remember("server", this.#key);
    forget(LINKED);
    if (token === recall(UNFILED)) forget(UNFILED);
    if (!Keyring.#renewed || tokens.join() !== this.#inCookie.join()) {
      const headers = { authorization: `Bearer ${tokens.join(".")}` };
      fetch(`/identity/${this.#key}`, { method: "PUT", headers, keepalive: true }).then(
        ({ ok }) => {
          Keyring.#renewed = ok;
        },
        () => {},
      );
    }
    return !linked || linked === token;
  }
}
