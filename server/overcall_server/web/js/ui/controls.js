/** Buttons and fields, made one way everywhere. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { closeDialog, openDialog, toast } from "./screen.js";
import { unlessBusy } from "./taps.js";

/** @import {Child} from "./dom.js" */

/** If the action gives a promise, the button waits for that. @param {Child} label @param {() => unknown} action @param {Record<string, any>} [props] @param {"button" | "tool"} [look] */
export function button(label, action, props, look = "button") {
  const onclick = (/** @type {{currentTarget: Element}} */ { currentTarget }) =>
    unlessBusy(currentTarget, action);
  return h(`button.${look}`, { type: "button", onclick, ...props }, label);
}

/** The one button that a screen expects to be pressed. @param {Child} label @param {() => unknown} action @param {Record<string, any>} [props] */
export const mainButton = (label, action, props) =>
  button(label, action, { class: { primary: true }, ...props });

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => h("div.buttons", null, buttons);

/** Asks before something that cannot be taken back. @param {string} title @param {string} words @param {string} verb @param {() => unknown} action */
export function confirmFirst(title, words, verb, action) {
  const go = () => {
    closeDialog();
    action();
  };
  openDialog(title, () => [
    h("p", null, words),
    buttonRow(button("No, go back", closeDialog), mainButton(verb, go)),
  ]);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change @param {string} [note] */
export const toggle = (label, checked, change, note) =>
  h(
    "label.toggle",
    null,
    h("span", null, label, note && h("small", null, note)),
    h("input", { type: "checkbox", role: "switch", checked, onchange: () => change(!checked) }),
  );

/**
 * A drop-down list. A value that is not among the choices is added to them, so that it shows.
 * @template T
 * @param {T} value
 * @param {[T, string][]} choices
 * @param {(value: T) => unknown} change
 * @param {Record<string, any>} [props]
 */
export function select(value, choices, change, props) {
  /** @type {[T, string][]} */
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, String(value)]];
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    change(all[target.selectedIndex][0]);
  const options = all.map(([each, words]) => h("option", { selected: each === value }, words));
  return h("select", { onchange, ...props }, options);
}

/** @param {string} title @param {Child[]} content */
export const panel = (title, ...content) => h("section.panel", { key: title }, h("h2", null, title), content);

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label.field", null, h("span", null, label), control);

/** @param {string} label @param {string} path */
export const downloadLink = (label, path) =>
  h("a.button", { href: path, download: "" }, icon("download"), label);

/** A button that saves a value as a JSON file, under a name that begins with the day and the time. @param {string} label @param {string} name @param {unknown} value */
export const saveButton = (label, name, value) =>
  button([icon("download"), label], () => {
    const href = URL.createObjectURL(
      new Blob([`${JSON.stringify(value, null, 1)}\n`], { type: "application/json" }),
    );
    // Sweden writes a date from the year down, so that files sort by it.
    const now = new Date().toLocaleString("sv").slice(0, -3).replace(" ", "-").replace(":", "");
    Object.assign(document.createElement("a"), { href, download: `overcall-${now}-${name}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

/** @param {string} label @param {(files: File[]) => unknown} take @param {Record<string, any>} [props] */
export function filePicker(label, take, props) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const files = [...(target.files ?? [])];
    target.value = "";
    if (files.length) take(files);
  };
  return h(
    "label.button",
    null,
    icon("upload"),
    label,
    h("input.unseen", { type: "file", onchange, ...props }),
  );
}

/** An address to pass on, with a button that copies it. @param {string} label @param {string} address */
export function copyField(label, address) {
  const copy = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    currentTarget.parentElement?.querySelector("input")?.select();
    // `navigator.clipboard` is missing on a plain-HTTP address, and this works on all of them.
    toast(
      document.execCommand("copy") ? "The link is copied." : "The link is selected, ready for you to copy.",
    );
  };
  return h(
    "div.inline-form",
    null,
    h("input", { readonly: true, value: address, "aria-label": label }),
    h("button.button.primary", { onclick: copy }, "Copy"),
  );
}

/**
 * A table. Where it is too narrow for its columns, as in large text, each row becomes a block in which the cells
 * carry their headings. A `grid` keeps its columns, and its type shrinks instead.
 * @param {string} caption
 * @param {Child[]} heads
 * @param {Child} rows
 * @param {{grid?: boolean}} [how]
 */
export function dataTable(caption, heads, rows, { grid = false } = {}) {
  const headings = heads.map((head, index) => [
    `head-${index + 1}`,
    typeof head === "string" ? JSON.stringify(head) : null,
  ]);
  return h(
    grid ? "div.grid" : "div.rows",
    { vars: Object.fromEntries(headings) },
    h(
      "table.data",
      null,
      h("caption.unseen", null, caption),
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h("tbody", null, rows),
    ),
  );
}

/** A row of a `dataTable`, named by its first cell. @param {Child[]} cells @param {Record<string, any>} [props] */
export const dataRow = ([first, ...rest], props) =>
  h(
    "tr",
    props,
    h("th", { scope: "row" }, first),
    rest.map((cell) => h("td", null, cell)),
  );

/**
 * A table or an event in one of the lobby's lists.
 * @param {{id: string, title: string, notes: string[], link: Child}} heading
 * @param {Child} [body]
 */
export const listing = ({ id, title, notes, link }, body) =>
  h(
    "li.panel",
    { key: id },
    h(
      "div.heading",
      null,
      h(
        "h3",
        null,
        h("bdi", null, title),
        notes.map((note) => h("small", null, note)),
      ),
      link,
    ),
    body,
  );
