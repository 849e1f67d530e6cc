/** Playing without a pointer. Typing only ever chooses a call or a card; Enter makes it. */

import { h } from "../ui/dom.js";
import { levelOf, pickCall } from "./bidding-box.js";

/** @import {Table} from "./session.js" */

/** Where the focus goes when the table needs the player, in order of preference. A stray Enter accepts no claim. */
const NEXT = [".request:has(.primary)", ".card.legal", "[data-call=P]", ".outcome .primary"];

/** @param {string} selector */
const focus = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();

export const keyboardHelp = () =>
  h(
    "details",
    null,
    h("summary", null, "Playing by keyboard"),
    h(
      "ul",
      null,
      h(
        "li",
        null,
        "To bid, type the level and C, D, H, S or N. P passes, and X doubles or redoubles. Then press Enter.",
      ),
      h(
        "li",
        null,
        "To play, type the suit and the rank (T for 10), or just the rank when following suit. Then press Enter.",
      ),
      h("li", null, "The arrow keys move along a hand, Tab moves on, and Escape cancels."),
    ),
  );

export class Keyboard {
  #inUse = false;
  #suit = "";
  #served = "";
  #listening = new AbortController();

  constructor() {
    const options = { capture: true, signal: this.#listening.signal };
    // A screen reader's click has no pointer, and its user needs the focus moved as a typist does.
    const note = (/** @type {UIEvent} */ event) => {
      this.#inUse = event.type === "keydown" || event.detail === 0;
    };
    document.addEventListener("keydown", note, options);
    document.addEventListener("click", note, options);
  }

  close() {
    this.#listening.abort();
  }

  /** Puts the focus on the next thing to do, unless it is busy outside the cloth. @param {Table | null} table */
  offerFocus(table) {
    const board = table?.view.board;
    const moment = `${board?.id} ${board?.step} ${board?.phase}`;
    const active = document.activeElement;
    const free = !active || active.matches("body, main, :disabled") || active.closest(".felt");
    if (moment === this.#served || !this.#inUse || !free) return;
    const target = NEXT.find((selector) => document.querySelector(selector));
    if (!target) return;
    this.#served = moment;
    this.#suit = "";
    focus(target);
  }

  /** @param {KeyboardEvent} event @param {Table | null} table */
  press(event, table) {
    if (!table) return;
    const key = event.key.toUpperCase();
    const { calls, cards } = table.view.legal;
    // A key that is held down must not run on into the next trick.
    if (event.repeat && key === "ENTER") event.preventDefault();
    else if (key === "ESCAPE") table.choose({ picked: null });
    else if (calls.length) this.#typeCall(table, key);
    else if (cards.length) this.#typeCard(table, key === "1" || key === "0" ? "T" : key);
  }

  /** @param {Table} table @param {string} key */
  #typeCall(table, key) {
    const { calls } = table.view.legal;
    if (calls.includes(`${key}NT`)) {
      table.choose({ level: Number(key), picked: null, glanced: undefined });
      return queueMicrotask(() => focus(".level[aria-pressed=true]"));
    }
    const meant = key === "X" ? ["X", "XX"] : [key, levelOf(table) + (key === "N" ? "NT" : key)];
    const call = meant.find((each) => calls.includes(each));
    if (!call) return;
    pickCall(table, call);
    queueMicrotask(() => focus(`[data-call="${call}"]`));
  }

  /** @param {Table} table @param {string} key */
  #typeCard(table, key) {
    const { cards } = table.view.legal;
    const ofSuit = cards.filter((card) => card[0] === key);
    if (ofSuit.length) this.#suit = key;
    const ofRank = cards.filter((card) => card[1] === key);
    const card =
      ofSuit.at(-1) ??
      ofRank.find((each) => each[0] === this.#suit) ??
      (ofRank.length === 1 && !this.#suit && ofRank[0]);
    if (!card) return;
    table.choose({ picked: card });
    focus(`button[data-card="${card}"]`);
  }
}
