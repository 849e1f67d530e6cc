/** The auction as a grid, and what its calls mean. */

import { after, isVulnerable, SUITS } from "../bridge/notation.js";
import { SEAT_NAMES, STRAIN_NAMES } from "../bridge/words.js";
import { pip } from "./cards.js";
import { h } from "./dom.js";
import { callSymbol, withSuits } from "./symbols.js";

/** @import {CallView, Meaning, Seat, Shows} from "../protocol.js" */

/** A player's own word overrules the system's. @param {CallView} made */
export const isAlerted = ({ words, meaning }) => (words ?? meaning)?.alert ?? false;

/**
 * @param {{dealer: Seat, vulnerable: string, calls: CallView[]}} board
 * @param {object} options
 * @param {Seat} options.bottom The viewer's seat, which gets the last column.
 * @param {(position: number) => void} [options.touch]
 * @param {string} [options.label]
 * @param {boolean} [options.open] Marks the place of the next call.
 * @param {number} [options.current]
 * @param {number | null} [options.kept] The calls from this position on are marked, as an undo would take them back.
 */
export function auctionGrid(
  { dealer, vulnerable, calls },
  { bottom, touch, label = "Auction", open, current, kept },
) {
  const columns = [1, 2, 3, 4].map((steps) => after(bottom, steps));
  const cells = [
    ...Array(columns.indexOf(dealer)).fill(null),
    ...calls.map((made, position) =>
      h(
        touch ? "button.made" : "span.made",
        {
          class: { alerted: isAlerted(made), struck: position >= (kept ?? calls.length) },
          "aria-current": position === current,
          onclick: touch && (() => touch(position)),
        },
        h("span.unseen", null, `${SEAT_NAMES[made.seat]}: `),
        callSymbol(made.call),
        isAlerted(made) && h("span.flag", { role: "img", "aria-label": "alerted" }, "!"),
      ),
    ),
    ...(open ? [h("span.awaited", { role: "img", "aria-label": "To call" }, "?")] : []),
  ];
  const rows = Array.from({ length: Math.ceil(cells.length / 4) }, (_, row) =>
    h(
      "tr",
      null,
      columns.map((_, column) => h("td", null, cells[4 * row + column])),
    ),
  );
  const heads = columns.map((seat) => {
    const red = isVulnerable(seat, vulnerable);
    return h(
      "th",
      { scope: "col", class: { vulnerable: red } },
      SEAT_NAMES[seat],
      red && h("span.unseen", null, ", vulnerable"),
    );
  });
  return h(
    "div.auction",
    { "data-length": calls.length },
    h("table", { "aria-label": label }, h("thead", null, h("tr", null, heads)), h("tbody", null, rows)),
  );
}

/** @param {[number, number]} range @param {number} ceiling From here up, the range is as good as open. */
function rangeText([least, most], ceiling) {
  if (most >= ceiling) return least ? `${least}+` : null;
  return least === most ? `${least}` : `${least}–${most}`;
}

/** @param {Shows} shows */
function promises({ hcp, lengths }) {
  const points = rangeText(hcp, 37);
  const suits = SUITS.map((suit) => {
    // A ceiling of five or more cards is only arithmetic, and tells a player nothing.
    const [least, most] = lengths[suit] ?? [0, 13];
    const length = (least > 0 || most < 5) && rangeText([least, most], 8);
    return length && h("li", null, `${length} `, pip(suit, STRAIN_NAMES[suit]));
  });
  return h("ul.chips", null, points && h("li", null, `${points} points`), suits);
}

/** @param {(import("../protocol.js").OwnWords & Partial<Meaning>) | null | undefined} meaning */
export const meaningText = (meaning) => withSuits(meaning?.explanation || "No meaning is stated.");

/** The agreement behind a call, and whatever its maker said of it. @param {CallView} made @param {Meaning | null} meaning */
export const callStory = ({ seat, words }, meaning) => [
  words &&
    h(
      "p.said",
      null,
      h(
        "strong",
        null,
        `${SEAT_NAMES[seat]} ${words.alert ? "alerts" : "says"}${words.explanation ? ": " : "."}`,
      ),
      withSuits(words.explanation),
    ),
  meaning &&
    h(
      "p",
      null,
      meaning.explanation && h("strong", null, meaning.alert ? "Agreed, and alertable: " : "Agreed: "),
      meaningText(meaning),
    ),
  meaning?.shows && promises(meaning.shows),
];
