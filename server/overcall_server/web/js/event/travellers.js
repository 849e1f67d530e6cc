/** Results line by line: a board's traveller, a pair's card, and one table's board beside the others'. */

import { handsOf, otherSide } from "../bridge/notation.js";
import { SEAT_NAMES, SIDE_INITIALS, scoreFor, signed, VULNERABLE_NAMES } from "../bridge/words.js";
import { button, buttonRow, dataRow, dataTable, panel } from "../ui/controls.js";
import { compass, diagram } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { resultSymbol, unprovenTag } from "../ui/results.js";
import { cardSymbol } from "../ui/symbols.js";
import { averageName, awardLines, differsBySide } from "./awards.js";
import { directorPages } from "./director-pages.js";
import { matchesPanel } from "./matches.js";
import { placeName, standingNotes } from "./standings.js";
import { creditedTo, pairName, partners, pointsName, scoreName, scoreUnit, teamName } from "./words.js";

/**
 * @import {Side, Traveller, TravellerLine} from "../protocol.js"
 * @import {Event} from "./visit.js"
 */

/** @param {TravellerLine} line @param {Side} side */
const seated = ({ players }, side) => (side === "ns" ? [players.N, players.S] : [players.E, players.W]);

/** @param {Event} event */
const pointsHead = ({ view }) => (view.options.form === "matchpoints" ? "%" : "IMPs");

/** The result, as a link to its review if it has one. @param {Event} event @param {TravellerLine} line */
function result(event, line) {
  if (!line.review) return h("span.quiet", null, "Not played");
  const href = event.path("review", line.review);
  return h(
    "a",
    { href, title: "Review this board" },
    h("span.unseen", null, "Review: "),
    resultSymbol(line, line.outcome),
  );
}

/** The score that counts for a side, which is the director's if there is one. @param {TravellerLine} line @param {Side} side */
function score({ award, outcome, points }, side, { both = false } = {}) {
  /** @param {Side} each */
  const lines = (each) => award && awardLines(award, each).map((line) => h("div", null, line));
  if (award) {
    const theirs = both &&
      differsBySide(award) && [
        h("small", null, `and to ${SIDE_INITIALS[otherSide(side)]}`),
        lines(otherSide(side)),
      ];
    return [h("small", null, "adjusted"), lines(side), theirs];
  }
  return outcome.score_ns !== null
    ? signed(scoreFor(outcome.score_ns, side))
    : points
      ? averageName(50)
      : "–";
}

/** @param {Event} event @param {number} board */
export function travellerPage(event, board) {
  const { revealed, prepared } = event.view;
  const place = revealed.indexOf(board);
  if (place < 0) return h("p.note", null, "This board is shown once every table has finished it.");
  /** @param {number | undefined} other @param {"back" | "forward"} way */
  const step = (other, way) =>
    other &&
    h(
      "a.button",
      { key: way, href: event.path("board", other) },
      way === "back" && icon(way),
      `Board ${other}`,
      way === "forward" && icon(way),
    );
  return event.traveller(board).draw("Fetching the traveller…", (traveller) => {
    const { deal, dealer, vulnerable } = traveller;
    return [
      h(
        "div.heading",
        null,
        h(
          "div",
          null,
          h("h1", null, `Board ${board} `, unprovenTag(prepared > 0)),
          h(
            "p.quiet.facts",
            null,
            h("span", null, `Dealer ${SEAT_NAMES[dealer]}`),
            h("span", null, `Vul ${VULNERABLE_NAMES[vulnerable]}`),
          ),
        ),
        buttonRow(step(revealed[place - 1], "back"), step(revealed[place + 1], "forward")),
      ),
      h(
        "div.halves",
        null,
        deal && h("div.baize", null, diagram({ hands: handsOf(deal), vulnerable, bottom: "S" }, compass())),
        panel(
          "Traveller",
          travellerTable(event, traveller),
          h(
            "p.quiet.aside-note",
            null,
            "North–South are named first, and the score is theirs. Touch a result to see how it came about.",
          ),
        ),
      ),
    ];
  });
}

/** @param {Event} event @param {Traveller} traveller */
function travellerTable(event, { board, lines, top }) {
  /** @type {Side[]} */
  const sides = ["ns", "ew"];
  const director = directorPages(event);
  const rows = lines.map((line) =>
    dataRow(
      [
        sides.map((side) =>
          h("a", { href: event.path("pair", line[side]) }, pairName(line[side], seated(line, side))),
        ),
        [result(event, line), line.lead && h("small", null, "Lead ", cardSymbol(line.lead))],
        [
          score(line, "ns", { both: true }),
          event.may("adjust") &&
            director &&
            button("Adjust", () => director.openAdjustment(event, line.table, [board]), {
              class: { slight: true },
              "aria-label": `Adjust table ${line.table}`,
            }),
        ],
        sides.map((side) =>
          h(
            "div.points",
            null,
            h("small.side-name", null, SIDE_INITIALS[side], " "),
            pointsName(event.view.options.form, line.points?.[side], top),
          ),
        ),
      ],
      { key: line.table, class: { ours: sides.some((side) => line[side] === event.you.pair) } },
    ),
  );
  return h(
    "div.traveller",
    null,
    dataTable(`Board ${board}`, ["Pairs", "Result", SIDE_INITIALS.ns, pointsHead(event)], rows),
  );
}

/** @param {Event} event @param {number} number */
export function cardPage(event, number) {
  const { view } = event;
  const pair = view.pairs.find((each) => each.number === number);
  if (!pair) return h("p.note", null, "This event has no such pair.");
  const standing = view.standings.find(({ entry }) => entry === (pair.team ?? number));
  const facts = [
    `Pair ${number}`,
    pair.team && teamName(view, pair.team),
    standing?.place && placeName(view.standings, standing),
    standing?.place && scoreName(view, standing) + scoreUnit(view),
    ...(standing ? standingNotes(view, standing) : []),
  ];
  return [
    h(
      "div",
      null,
      h("h1", null, partners(creditedTo(view, number)), " ", unprovenTag(view.prepared > 0)),
      h(
        "p.quiet.facts",
        null,
        facts.map((fact) => (fact ? h("span", null, fact) : null)),
      ),
    ),
    panel("Score card", cardTable(event, number)),
    matchesPanel(event, pair.team ?? number),
  ];
}

/** @param {Event} event @param {number} pair @param {{brief?: boolean}} [how] A brief card leaves out the opponents. */
export function cardTable(event, pair, { brief = event.alone } = {}) {
  return event.card(pair).draw("Fetching the score…", ({ lines, top }) => {
    if (!lines.length) return h("p.quiet", null, "A board is scored once every table has finished it.");
    const rows = lines.map((line) => {
      const side = line.ns === pair ? "ns" : "ew";
      const theirs = otherSide(side);
      const points = line.points?.[side];
      return dataRow([
        h(
          "a.board-link",
          { href: event.path("board", line.board), "aria-label": `Traveller of board ${line.board}` },
          line.board,
        ),
        [
          result(event, line),
          !brief && h("small", null, `${SIDE_INITIALS[side]} against `, partners(seated(line, theirs))),
        ],
        score(line, side),
        [
          h("strong", null, pointsName(event.view.options.form, points, top)),
          top && points !== undefined ? h("span.meter", { vars: { share: points / top } }) : null,
        ],
      ]);
    });
    return h(
      "div.score-card",
      { "data-length": lines.length },
      dataTable("Score card", ["Board", "Result", "Score", pointsHead(event)], rows),
    );
  });
}

/** How one side of a table did, beside those who held the same cards. @param {Event} event @param {Traveller} traveller @param {number} table @param {Side} side */
export function comparison(event, { lines, top }, table, side) {
  const { form } = event.view.options;
  const own = lines.find((line) => line.table === table);
  const points = own?.points?.[side];
  const best = [...lines].sort(
    (a, b) => (b.points?.[side] ?? 0) - (a.points?.[side] ?? 0) || Number(b === own) - Number(a === own),
  );
  const rows = best.map((line) =>
    dataRow(
      [
        pairName(line[side], seated(line, side)),
        result(event, line),
        score(line, side),
        pointsName(form, line.points?.[side], top),
      ],
      { class: { ours: line === own } },
    ),
  );
  const whose = own?.[side] === event.you.pair ? "for us" : `for ${SIDE_INITIALS[side]}`;
  return h(
    "div.comparison",
    null,
    h(
      "p.points-won",
      { role: "status" },
      pointsName(form, points, top) + (top || points === undefined ? "" : " IMPs"),
      h("small", null, `${whose}, against the other tables`),
    ),
    h(
      "div.traveller",
      { tabindex: 0, role: "group", "aria-label": "The other tables" },
      dataTable("The same cards at every table", ["Same cards", "Result", "Score", pointsHead(event)], rows),
    ),
  );
}
