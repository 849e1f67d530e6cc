/**
 * Figures that people type. A browser's own number field drops a comma without a word, so that 1,5 becomes 15.
 * These fields are text, and say what is wrong with it.
 */

import { h } from "./dom.js";

/** @typedef {{min: number, max: number, step: 0.01 | 1 | 10}} Range */

const DECIMAL = /^[+-]?(\d+[.,]?|\d*[.,]\d\d?)$/;
const WHOLE = /^[+-]?(\d+|[1-9][., ]\d{3})$/;

/** Null unless it is a figure of that range. A comma does for a point, or parts the thousands of a whole number. @param {string} typed @param {Range} range */
export function figureIn(typed, { min, max, step }) {
  const text = typed.normalize("NFKC").replace(/[−–]/, "-").replace(/%\s*$/, "").trim();
  if (!(step < 1 ? DECIMAL : WHOLE).test(text)) return null;
  const figure = Number(step < 1 ? text.replace(",", ".") : text.replace(/[., ]/, ""));
  return min <= figure && figure <= max && (step < 1 || figure % step === 0) ? figure : null;
}

/** A field for a figure, and under it any reason why that cannot be taken. @param {string} value @param {Range} range @param {Record<string, any>} props */
export function figureInput(value, range, props) {
  const { min, max, step } = range;
  const wrong = value.trim() !== "" && figureIn(value, range) === null;
  const kind = { 0.01: "a number", 1: "a whole number", 10: "a multiple of 10" }[step];
  // A phone's number pad has no minus sign.
  const inputmode = min < 0 ? null : step < 1 ? "decimal" : "numeric";
  return [
    h("input", { value, inputmode, autocomplete: "off", "aria-invalid": wrong, ...props }),
    wrong &&
      h(
        "small.wrong-figure",
        { role: "alert" },
        `Give ${kind} from ${min} to ${max}${step < 1 ? ", with at most two decimals" : ""}.`,
      ),
  ];
}
