/** The fields in which a table's or an event's options are chosen, and the lists that both offer. */

import { capitalised, duration } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { field, select, toggle } from "./controls.js";
import { h } from "./dom.js";

/** @type {[number, string][]} */
export const PACES = [
  [2500, "Very slow"],
  [1500, "Slow"],
  [900, "Steady"],
  [400, "Brisk"],
  [0, "At once"],
];

/** The kinds of bot that this server can seat. @returns {[string, string][]} */
export const botKinds = () => (connection.welcome?.bots ?? []).map((kind) => [kind, capitalised(kind)]);

/** @param {number[]} values @param {(value: number) => string} words @returns {[number, string][]} */
export const numbers = (values, words = String) => values.map((value) => [value, words(value)]);

/** @param {string} never @param {number[]} seconds @returns {[number | null, string][]} */
export const waits = (never, ...seconds) => [
  ...numbers(seconds, (each) => `After ${duration(each)}`),
  [null, never],
];

/**
 * Makers of fields, each of which sends its change at once.
 * @template {{title: string}} T
 * @param {T} options
 * @param {(changes: Record<string, unknown>) => unknown} configure
 */
export function optionFields(options, configure) {
  /** @param {keyof T} name */
  const set = (name) => (/** @type {unknown} */ value) => configure({ [name]: value });
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set("title")(target.value);
  return {
    /** @param {keyof T} name @param {string} label @param {string} [note] */
    flag: (name, label, note) => toggle(label, Boolean(options[name]), set(name), note),
    /** @param {keyof T} name @param {string} label @param {[unknown, string][]} choices */
    menu: (name, label, choices) =>
      field(label, select(/** @type {unknown} */ (options[name]), choices, set(name))),
    /** @param {string} label */
    title: (label) => field(label, h("input", { maxlength: 60, defaultValue: options.title, onchange })),
  };
}
