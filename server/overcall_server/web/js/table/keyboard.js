/** Playing without a pointer. Typing only ever chooses a call or a card; Enter makes it. */

import { RANKS, SUITS } from "../bridge/notation.js";
import { callName, cardName, STRAIN_NAMES } from "../bridge/words.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/screen.js";
import { levelOf, pickCall } from "./bidding-box.js";

/** @import {Table} from "./session.js" */

/** Where the focus goes when the table needs the player, in order of preference. A stray Enter accepts no claim. */
const NEXT = [".request:has(.primary)", ".card.legal", "[data-call=P]", ".outcome .primary"];

/** @param {string} selector */
const focus = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();

/** @param {string} move A call or a card. */
export const focusOn = (move) => focus(`[data-call="${move}"], button[data-card="${move}"]`);

/** Leaves nothing chosen, and nothing in focus that Enter would make. @param {Table} table @param {string} [why] */
function chooseNothing(table, why) {
  table.choose({ picked: null, glanced: undefined });
  focus("main");
  if (why) toast(why);
}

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
  /** The level or the suit that has been typed for this move, even if it cannot be bid or played. */
  #begun = "";
  #moment = "";
  #served = "";
  #listening = new AbortController();

  constructor() {
    const options = { capture: true, signal: this.#listening.signal };
    // A screen reader's click has no pointer, and its user needs the focus moved as a typist does.
    const note = (/** @type {UIEvent} */ event) => {
      this.#inUse = event.type === "keydown" || event.detail === 0;
      if (event.type === "click") this.#begun = "";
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
    if (moment !== this.#moment) this.#begun = "";
    this.#moment = moment;
    const active = document.activeElement;
    const free = !active || active.matches("body, main, :disabled") || active.closest(".felt");
    if (moment === this.#served || !this.#inUse || !free) return;
    const target = NEXT.find((selector) => document.querySelector(selector));
    if (!target) return;
    this.#served = moment;
    focus(target);
  }

  /** @param {KeyboardEvent} event @param {Table | null} table */
  press(event, table) {
    if (!table || table.choice.sent) return;
    const key = event.key.toUpperCase();
    const { calls, cards } = table.view.legal;
    if (key === "ESCAPE") {
      this.#begun = "";
      chooseNothing(table);
    } else if (calls.length) this.#typeCall(table, key);
    else if (cards.length) this.#typeCard(table, key === "1" || key === "0" ? "T" : key);
  }

  /** @param {Table} table @param {string} key */
  #typeCall(table, key) {
    const { calls } = table.view.legal;
    if (/^\d$/.test(key)) {
      this.#begun = key;
      if (!calls.includes(`${key}NT`)) return chooseNothing(table, `You cannot bid at level ${key} now.`);
      table.choose({ level: Number(key), picked: null, glanced: undefined });
      return queueMicrotask(() => focus(".level[aria-pressed=true]"));
    }
    if (!/^[CDHSNPX]$/.test(key)) return;
    const bid = (this.#begun || levelOf(table) || 7) + (key === "N" ? "NT" : key);
    const call = { P: "P", X: calls.includes("XX") ? "XX" : "X" }[key] ?? bid;
    if (!calls.includes(call))
      return chooseNothing(table, /^[089]/.test(call) ? "" : `You cannot call ${callName(call)} now.`);
    pickCall(table, call);
    queueMicrotask(() => focusOn(call));
  }

  /** @param {Table} table @param {string} key */
  #typeCard(table, key) {
    const { cards } = table.view.legal;
    // The arrow keys move the focus, and a card that stayed chosen would not be the one that Enter plays.
    if (/^(ARROW|HOME|END|TAB)/.test(key)) return table.choose({ picked: null });
    const isSuit = SUITS.includes(key);
    if (!isSuit && !(key.length === 1 && RANKS.includes(key))) return;
    if (isSuit) this.#begun = key;
    const suit = this.#begun;
    const meant = cards.filter((card) => (!suit || card[0] === suit) && (isSuit || card[1] === key));
    const card = isSuit ? meant.at(-1) : meant.length === 1 && meant[0];
    if (card) {
      table.choose({ picked: card });
      return focusOn(card);
    }
    const what = isSuit ? STRAIN_NAMES[suit] : suit ? `the ${cardName(suit + key)}` : "that card";
    chooseNothing(table, meant.length ? "Type the suit first." : `You cannot play ${what} now.`);
  }
}
