/** What the form of every ruling shares: a draft that outlasts a reload or a stray tap, its fields, and the reason. */

import { recall, remember } from "../storage.js";
import { button, buttonRow, field, select } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { figureInput } from "../ui/figures.js";
import { closeDialog, redraw, toast } from "../ui/screen.js";

/**
 * @import {Command} from "../net/connection.js"
 * @import {Child} from "../ui/dom.js"
 * @import {Range} from "../ui/figures.js"
 * @import {Event} from "../event/visit.js"
 */

const [DRAFTS, MOST_DRAFTS] = ["ruling drafts", 10];
export const LONGEST_REASON = 500;

/** @returns {[string, any][]} Newest first. */
const stored = () => recall(DRAFTS) ?? [];

/** One ruling as far as it has been filled in. It is made afresh each time that its form is drawn. @template {object} T */
export class Draft {
  /** @param {Event} event @param {string} name Says which ruling it is. @param {T} blank */
  constructor(event, name, blank) {
    this.event = event;
    this.key = `${event.id} ${name}`;
    /** @type {T & {reason: string}} */
    this.values = stored().find(([key]) => key === this.key)?.[1] ?? { reason: "", ...blank };
  }

  get #others() {
    return stored().filter(([key]) => key !== this.key);
  }

  /** @template {object} P @param {P} part The values, or something within them. @param {Partial<P>} changes */
  change(part, changes) {
    Object.assign(part, changes);
    remember(DRAFTS, [[this.key, this.values], ...this.#others].slice(0, MOST_DRAFTS));
    redraw();
  }

  /** A list. One whose value is null must be chosen from. @template P @param {P & object} part @param {keyof P} name @param {string} label @param {[unknown, string][]} choices */
  menu(part, name, label, choices) {
    const value = /** @type {unknown} */ (part[name]);
    const all = value === null ? [/** @type {[unknown, string]} */ ([null, "Choose…"]), ...choices] : choices;
    return field(
      label,
      select(value, all, (chosen) => this.change(/** @type {object} */ (part), { [name]: chosen })),
    );
  }

  /** @param {object} part @param {PropertyKey} name */
  #typing(part, name) {
    return (/** @type {{target: HTMLInputElement}} */ { target }) =>
      this.change(part, { [name]: target.value });
  }

  /** A field for a figure. @template P @param {P & object} part @param {keyof P} name @param {string} label @param {Range} range */
  figure(part, name, label, range, required = true) {
    return field(
      label,
      figureInput(String(part[name]), range, { oninput: this.#typing(part, name), required }),
    );
  }

  /** Buttons that save the typing. @template P @param {P & object} part @param {keyof P} name @param {[string, string][]} choices */
  shortcuts(part, name, choices) {
    const chip = (/** @type {[string, string]} */ [value, words]) =>
      button(words, () => this.change(/** @type {object} */ (part), { [name]: value }), {
        key: words,
        class: { shortcut: true },
        "aria-pressed": part[name] === value,
      });
    return choices.length > 0 && buttonRow(choices.map(chip));
  }

  /**
   * @param {object} form
   * @param {Child} form.fields
   * @param {string[]} [form.reasons] The usual ones. Without this, the reason may be left out.
   * @param {string} form.verb
   * @param {Command | null} form.command Null while something is still to be chosen. It is given the reason, unless it has one.
   * @param {string} form.done What to say when it has been carried out.
   */
  form({ fields, reasons, verb, command, done }) {
    const { values } = this;
    const onsubmit = submitted(async () => {
      if (!command || !(await this.event.send({ reason: values.reason.trim(), ...command }))) return;
      remember(DRAFTS, this.#others);
      closeDialog();
      toast(done);
    });
    const label = reasons ? "Reason, which everybody can read" : "Reason, if you wish";
    return h(
      "form.stack.ruling",
      { key: this.key, onsubmit },
      fields,
      h(
        "div.reason",
        null,
        field(
          label,
          h("input", {
            value: values.reason,
            oninput: this.#typing(values, "reason"),
            required: Boolean(reasons),
            maxlength: LONGEST_REASON,
            autocomplete: "off",
          }),
        ),
        this.shortcuts(values, "reason", reasons?.map((each) => [each, each]) ?? []),
      ),
      buttonRow(h("button.button.primary", { disabled: !command }, verb)),
    );
  }
}
