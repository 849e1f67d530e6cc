/** The form that describes each hand of an order, and each side's two hands together. */

import { capitalised } from "../bridge/words.js";
import { numbers } from "../ui/choices.js";
import { button, buttonRow, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";

/**
 * @typedef {[number, number]} Range
 * @typedef {{ranges: Record<string, Range>, shape: string, fit: string, fitLength: number}} Wishes
 */

const HANDS = { north: "North", east: "East", south: "South", west: "West" };
const SIDES = { ns: "North and South together", ew: "East and West together" };
const SUITS = ["spades", "hearts", "diamonds", "clubs"];
/** @type {[string, string][]} */
const SHAPES = [
  ["", "Any"],
  ...["balanced", "semi-balanced", "unbalanced", "4-3-3-3", "4-4-4-1", "5-4-x-x", "5-5-x-x", "6-4-x-x"].map(
    (shape) => /** @type {[string, string]} */ ([shape, capitalised(shape.replaceAll("-x", ""))]),
  ),
];
/** @type {Record<string, string>} */
const FITS = {
  "": "None is needed",
  major: "A major",
  minor: "A minor",
  suit: "Any suit",
  ...Object.fromEntries(SUITS.map((suit) => [suit, capitalised(suit)])),
};

/** @param {string} name */
const mostOf = (name) => (name === "points" ? 40 : 13);

/** @returns {Wishes} */
const noWishes = () => ({ ranges: {}, shape: "", fit: "", fitLength: 8 });

export class HandsForm {
  /** @type {Record<string, Wishes>} */
  #wishes = Object.fromEntries(Object.keys({ ...HANDS, ...SIDES }).map((holder) => [holder, noWishes()]));
  /** @type {Set<string>} What is unfolded stays so when the form comes back with a refusal. */
  #unfolded = new Set();

  /** The `form` of an order. */
  get value() {
    const forms = Object.entries(this.#wishes).map(([holder, { ranges, shape, fit, fitLength }]) => {
      const { points, ...lengths } = ranges;
      if (fit) lengths[fit] = [fitLength, 13];
      return [holder, { points, lengths, shapes: shape ? [shape] : undefined }];
    });
    return Object.fromEntries(forms);
  }

  draw() {
    return h(
      "div.holders",
      null,
      Object.entries({ ...HANDS, ...SIDES }).map(([holder, title]) => this.#holder(holder, title)),
    );
  }

  /** @param {string} holder @param {string} title */
  #holder(holder, title) {
    const wishes = this.#wishes[holder];
    /** @param {Partial<Wishes>} changes */
    const change = (changes) => {
      Object.assign(wishes, changes);
      redraw();
    };
    const said = inWords(wishes);
    const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
      target.open ? this.#unfolded.add(holder) : this.#unfolded.delete(holder);
    return h(
      "details",
      { key: holder, name: "holder", open: this.#unfolded.has(holder), ontoggle },
      h("summary", null, title, h("span.quiet", null, `: ${said || "anything"}`)),
      h(
        "div.stack",
        { role: "group", "aria-label": title },
        ["points", ...(holder in HANDS ? SUITS : [])].map((name) => rangeRow(wishes, name)),
        holder in HANDS
          ? field(
              "Shape",
              select(wishes.shape, SHAPES, (shape) => change({ shape })),
            )
          : fitFields(wishes, change),
        said && buttonRow(button("Clear", () => change(noWishes()))),
      ),
    );
  }
}

/** @param {Wishes} wishes @param {(changes: Partial<Wishes>) => void} change */
const fitFields = ({ fit, fitLength }, change) =>
  h(
    "div.pair",
    null,
    field(
      "Fit",
      select(fit, Object.entries(FITS), (fit) => change({ fit })),
    ),
    fit &&
      field(
        "Cards in it, at least",
        select(fitLength, numbers([7, 8, 9, 10, 11]), (fitLength) => change({ fitLength })),
      ),
  );

/** Moving one end past the other takes that along. @param {Wishes} wishes @param {string} name */
function rangeRow({ ranges }, name) {
  const most = mostOf(name);
  const [low, high] = ranges[name] ?? [0, most];
  /** @param {Range} range */
  const put = (range) => {
    if (range[0] === 0 && range[1] === most) delete ranges[name];
    else ranges[name] = range;
    redraw();
  };
  /** @param {number} open The end that asks for nothing. */
  const choices = (open) =>
    numbers([...Array(most + 1).keys()], (each) => (each === open ? "Any" : String(each)));
  const title = capitalised(name);
  return h(
    "div.pair.range",
    { key: name },
    field(
      `${title}, at least`,
      select(low, choices(0), (least) => put([least, Math.max(least, high)])),
    ),
    field(
      `${title}, at most`,
      select(high, choices(most), (top) => put([Math.min(low, top), top])),
    ),
  );
}

/** @param {Wishes} wishes */
function inWords({ ranges, shape, fit, fitLength }) {
  const spans = Object.entries(ranges).map(
    ([name, [low, high]]) =>
      `${low === high ? low : high === mostOf(name) ? `${low}+` : `${low}–${high}`} ${name}`,
  );
  const fitting = fit && `${fitLength}+ cards in ${FITS[fit].toLowerCase()}`;
  return [...spans, shape.replaceAll("-x", ""), fitting].filter(Boolean).join(", ");
}
