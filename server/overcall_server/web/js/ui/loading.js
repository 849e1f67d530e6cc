/** Something that a page has asked the server for. */

import { sentence } from "../bridge/words.js";
import { Refusal } from "../net/refusal.js";
import { h } from "./dom.js";
import { redraw } from "./screen.js";

/** @import {Child} from "./dom.js" */

/** @param {string} words */
export const waiting = (words) => h("p.waiting", { role: "status" }, h("span.spinner"), words);

/** @template T */
export class Loading {
  /** @type {T | null} */ value = null;
  /** @type {Refusal | null} */ refusal = null;

  #asked = 0;

  /** @param {() => Promise<T>} ask */
  constructor(ask) {
    this.ask = ask;
    /** Resolves when the first answer or refusal has come. */
    this.settled = this.load();
  }

  /** Asks again. What is already known stays on show meanwhile, and an answer that is overtaken is dropped. */
  async load() {
    const turn = ++this.#asked;
    this.refusal = null;
    redraw();
    try {
      const value = await this.ask();
      if (turn === this.#asked) this.value = value;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn === this.#asked) this.refusal = error;
    }
    redraw();
  }

  /** The value drawn, or else the wait or the refusal in words. @param {string} words @param {(value: T) => Child} draw */
  draw(words, draw) {
    if (this.value !== null) return draw(this.value);
    if (!this.refusal) return waiting(words);
    return h(
      "div.refused",
      null,
      h("p", { role: "alert" }, sentence(this.refusal.message)),
      h("button.button", { onclick: () => this.load() }, "Try again"),
    );
  }
}
