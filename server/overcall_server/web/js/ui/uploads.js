/** Sending the server a file of one's own, and the field for a file of deals. */

import { count, sentence } from "../bridge/words.js";
import { Refusal } from "../net/refusal.js";
import { readBase64, UnreadableError } from "../text.js";
import { button, buttonRow, filePicker, mainButton } from "./controls.js";
import { h } from "./dom.js";
import { attempt, redraw, toast } from "./screen.js";

/**
 * @import {Purpose} from "../practice/order.js"
 * @import {Child} from "./dom.js"
 */

const LARGEST_FILE = 1_000_000;
const FEW_WARNINGS = 3;
const CHOOSE_DEALS = "Choose a PBN or LIN file.";

/** @typedef {{file: string} | {text: string}} Upload */

/** A button that chooses a file. What was wrong with one stays under it, until the next is chosen. */
export class FileField {
  /** @type {Child} */ #problem = null;

  /** @param {string} label @param {string} advice What to do about a file that cannot be used. */
  constructor(label, advice) {
    this.label = label;
    this.advice = advice;
  }

  /** Runs something with a file, and keeps any refusal on show. @param {string} name @param {() => Promise<unknown>} use */
  async attempt(name, use) {
    this.#problem = null;
    redraw();
    try {
      await use();
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof UnreadableError)) throw error;
      const cause = error instanceof Refusal ? error.message : `the file cannot be used: ${error.message}`;
      this.#problem = [name && h("bdi.speaker", null, name, ": "), sentence(cause), " ", this.advice];
    }
    redraw();
  }

  /** @param {(upload: Upload, name: string) => unknown} send It may reject with a Refusal. @param {Child} [beside] */
  draw(send, beside) {
    const take = (/** @type {File[]} */ [file]) =>
      this.attempt(file.name, async () => send({ file: await readBase64(file, LARGEST_FILE) }, file.name));
    return h(
      "div.stack",
      { key: this.label },
      buttonRow(filePicker(this.label, take), beside),
      this.#problem && h("p.note.failed", { role: "alert" }, this.#problem),
    );
  }
}

/**
 * Gives the function that draws the field for a file of deals, which asks before it replaces those that wait.
 * @param {string} dropLabel For the button that drops the deals.
 * @param {(deals: Upload) => Promise<import("../protocol.js").Upload | undefined>} send It may reject with a Refusal.
 */
export function dealsField(dropLabel, send) {
  const field = new FileField("Load PBN or LIN", CHOOSE_DEALS);
  /** @type {readonly string[]} */ let warnings = [];
  /** @type {{deals: Upload, name: string} | null} */ let offered = null;

  /** @param {Upload} deals */
  async function load(deals) {
    offered = null;
    warnings = (await send(deals))?.warnings ?? [];
  }

  /** @param {number} waiting @param {{deals: Upload, name: string}} file */
  const question = (waiting, { deals, name }) =>
    h(
      "div.note",
      { role: "alert", key: "question" },
      h(
        "p",
        null,
        "The deals of ",
        h("bdi.speaker", null, name),
        ` would replace the ${count(waiting, "deal")} that you loaded before.`,
      ),
      buttonRow(
        mainButton("Replace", () => field.attempt(name, () => load(deals))),
        button("Keep what I have", () => {
          offered = null;
          redraw();
        }),
      ),
    );

  /** @param {Purpose} purpose */
  async function order(purpose) {
    const { openOrder } = await import("../practice/order.js");
    openOrder(purpose, async (ordered, title) => {
      const loaded = await attempt(load({ text: ordered.pbn }).then(() => true));
      warnings = [...ordered.warnings, ...warnings];
      if (loaded)
        toast(
          [
            `${title}: ${count(ordered.boards, "board")} ready.`,
            ...ordered.warnings.slice(0, 1).map(sentence),
          ].join(" "),
        );
    });
  }

  /** @param {number} waiting @param {Purpose} [purpose] If one is given, deals can be ordered too. */
  return (waiting, purpose) => {
    /** @param {Upload} deals @param {string} name */
    const choose = (deals, name) => {
      if (!waiting) return load(deals);
      offered = { deals, name };
    };
    if (purpose) field.advice = `${CHOOSE_DEALS} For a dealer script, press “Order deals…”.`;
    const drop = () => field.attempt("", () => load({ text: "" }));
    return [
      waiting > 0 && warningList(warnings),
      field.draw(choose, [
        purpose && button("Order deals…", () => order({ ...purpose, replaces: waiting })),
        waiting > 0 && button(dropLabel, drop),
      ]),
      offered && question(waiting, offered),
    ];
  };
}

/** What was wrong with a file of deals. A long list is folded away. @param {readonly string[]} warnings */
export const warningList = (warnings) =>
  warnings.length > 0 &&
  h(
    "details.note",
    { key: warnings.join(), open: warnings.length <= FEW_WARNINGS },
    h("summary", null, `${count(warnings.length, "note")} on these deals`),
    h(
      "ul",
      null,
      warnings.map((warning) => h("li", null, sentence(warning))),
    ),
  );
