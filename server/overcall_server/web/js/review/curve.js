/** One membership curve: how well each value of a feature fits a call, and where this hand stands on it. */

import { capitalised } from "../bridge/words.js";
import { h } from "../ui/dom.js";
import { withSuits } from "../ui/symbols.js";

/**
 * @typedef {object} Term
 * @property {string} label
 * @property {number} value For points, what the bot judges the hand to be worth.
 * @property {number} count The plain count.
 * @property {(number | null)[]} trapezoid Where the fit starts, becomes full, stops being full, and ends. Null is no limit.
 * @property {number} degree
 */

const [LEFT, RIGHT, TOP, FLOOR] = [10, 190, 22, 58];
/** The width of a figure under the axis. */
const FIGURE = 9;

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} value */
const brief = (value) => String(Math.round(10 * value) / 10);

/** @param {Term} term */
export function curve({ label, value, count, trapezoid: corners, degree }) {
  const marks = [value, ...corners.filter((corner) => corner !== null)];
  const margin = Math.max(1, (Math.max(...marks) - Math.min(...marks)) / 4);
  const [least, most] = [Math.min(...marks) - margin, Math.max(...marks) + margin];
  /** @param {number} at */
  const x = (at) => LEFT + ((RIGHT - LEFT) * (at - least)) / (most - least);
  const [rise, full, fall, end] = corners;
  const outline = [
    full === null ? `${LEFT},${TOP}` : `${LEFT},${FLOOR} ${x(rise ?? full)},${FLOOR} ${x(full)},${TOP}`,
    fall === null ? `${RIGHT},${TOP}` : `${x(fall)},${TOP} ${x(end ?? fall)},${FLOOR} ${RIGHT},${FLOOR}`,
  ].join(" ");
  /** @type {number[]} */
  const ticks = [];
  /** @param {number} one @param {number} other */
  const apart = (one, other) =>
    Math.abs(x(one) - x(other)) > FIGURE * (1 + (brief(one).length + brief(other).length) / 2);
  for (const corner of [full, fall, rise, end]) {
    if (corner !== null && ticks.every((tick) => apart(tick, corner))) ticks.push(corner);
  }
  const worth = brief(value) === brief(count) ? "" : `: ${count}, worth ${brief(value)}`;
  const y = FLOOR - degree * (FLOOR - TOP);
  return h(
    "figure.curve",
    { class: { misses: degree < 0.5 } },
    h(
      "figcaption",
      null,
      h("span", null, withSuits(capitalised(label) + worth)),
      h("span.figure", null, percent(degree)),
    ),
    h(
      "svg",
      { viewBox: "0 0 200 76", role: "img", "aria-label": `The hand has ${brief(value)}` },
      h("polygon.area", { points: `${LEFT},${FLOOR} ${outline} ${RIGHT},${FLOOR}` }),
      h("path.axis", { d: `M${LEFT} ${FLOOR}H${RIGHT}M${x(value)} ${FLOOR}V${TOP - 5}` }),
      h("polyline.edge", { points: outline }),
      ticks.map((tick) => h("text", { x: x(tick), y: 73 }, brief(tick))),
      h("circle.own", { cx: x(value), cy: y, r: 5 }),
      h("text.own", { x: x(value), y: 13 }, brief(value)),
    ),
  );
}
