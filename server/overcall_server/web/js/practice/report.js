/** The end of an auction at a bidding table: both hands, how often contracts make, and how the bots bid it. */

import { reviewPath } from "../addresses.js";
import { partnerOf, sideOf } from "../bridge/notation.js";
import { callName, count, SEAT_NAMES, signed } from "../bridge/words.js";
import { api, getJson } from "../net/http.js";
import { reasonsPicture } from "../review/reasons.js";
import { holdUp } from "../table/between-boards.js";
import { auctionGrid, callStory } from "../ui/auction.js";
import { button, buttonRow, dataRow, dataTable, mainButton } from "../ui/controls.js";
import { corner } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { Loading } from "../ui/loading.js";
import { resultTitle } from "../ui/results.js";
import { openDialog } from "../ui/screen.js";
import { contractSymbol } from "../ui/symbols.js";

/**
 * @import {BoardView, CallView, Outcome, Seat} from "../protocol.js"
 * @import {Table} from "../table/session.js"
 * @typedef {{contract: string, declarer: Seat, made: number, score: number, reached: string[]}} ContractOdds
 * @typedef {{layouts: number, contracts: ContractOdds[]}} Odds
 */

/** The first figures come quickly, and the rest are solved only if somebody is still looking. */
const [FIRST_LAYOUTS, ALL_LAYOUTS] = [16, 48];
/** @type {Record<string, string>} */
const WHO = { table: "this table", bots: "the bots" };

class Report {
  /** @param {string} board @param {string} side */
  constructor(board, side) {
    this.key = `${board} ${side}`;
    /** @type {Loading<{calls: CallView[]}>} */
    this.bots = new Loading(() => getJson(api("boards", board, "bots")));
    let layouts = FIRST_LAYOUTS;
    /** @type {Loading<Odds>} */
    this.odds = new Loading(async () => {
      const odds = await getJson(`${api("boards", board, "odds", side)}?layouts=${layouts}`);
      layouts += FIRST_LAYOUTS;
      if (layouts <= ALL_LAYOUTS) setTimeout(() => this.#isOnShow() && this.odds.load());
      return odds;
    });
  }

  #isOnShow() {
    return latest === this && document.querySelector(".outcome.report") !== null;
  }
}

/** @type {Report | null} */
let latest = null;

/** @param {Table} table @param {BoardView} board @param {Outcome} outcome */
export function reportPanel(table, board, outcome) {
  const { bottom, view } = table;
  if (latest?.key !== `${board.id} ${sideOf(bottom)}`) latest = new Report(board.id, sideOf(bottom));
  const { bots, odds } = latest;
  const again = (/** @type {boolean} */ play_out) => () => table.send({ type: "deal_again", play_out });
  const mayRepeat = table.may("deal_again");
  const botsAuction = (/** @type {{calls: CallView[]}} */ { calls }) =>
    auctionGrid(
      { ...board, calls },
      { bottom, touch: (position) => openBotsCall(table, board, calls, position) },
    );
  return h(
    "div.outcome.report",
    null,
    h("h2", null, resultTitle(board, outcome)),
    h(
      "div.report-parts",
      { tabindex: 0, role: "group", "aria-label": "Report on the auction" },
      h(
        "div.two-hands",
        null,
        [partnerOf(bottom), bottom].map((seat) => corner(seat, board)),
      ),
      part("odds", "How often it makes", odds.draw("Trying other layouts of their cards…", oddsTable)),
      part("bots", "How the bots bid it", [
        bots.draw("The bots are bidding…", botsAuction),
        h(
          "p.quiet",
          null,
          bots.value && "Touch a call to see why. ",
          h("a.review-link", { href: reviewPath(board.id), target: "_blank" }, "See all four hands"),
        ),
      ]),
    ),
    h(
      "p.quiet",
      null,
      holdUp(table) ?? (view.prepared ? `${count(view.prepared, "prepared board")} to come.` : null),
    ),
    buttonRow(
      mayRepeat && board.declarer && button("Play it out", again(true)),
      mayRepeat && button("Bid it again", again(false)),
      // It keeps its place once it is pressed, or "Bid it again" would move under the finger.
      view.seat &&
        !view.finished &&
        mainButton("Next board", () => table.send({ type: "ready" }), { disabled: !table.may("ready") }),
    ),
  );
}

/** @param {string} kind @param {string} title @param {import("../ui/dom.js").Child} content */
const part = (kind, title, content) =>
  h(`section.stack.of-${kind}`, { key: kind }, h("h3", null, title), content);

/** @param {Odds} odds */
function oddsTable({ layouts, contracts }) {
  const rows = contracts.map(({ contract, declarer, made, score, reached }) =>
    dataRow(
      [
        [
          contractSymbol(contract),
          ` by ${declarer}`,
          reached.length > 0 && h("small", null, `Bid by ${reached.map((who) => WHO[who]).join(" and ")}`),
        ],
        `${Math.round((100 * made) / layouts)}%`,
        signed(score),
      ],
      { class: { ours: reached.includes("table") } },
    ),
  );
  return [
    rows.length
      ? dataTable("Contracts", ["Contract", "Makes", "We average"], rows)
      : h("p", null, "No contract is likely to make."),
    h("p.quiet", null, `On ${layouts} layouts of their cards, with the best play and defence.`),
  ];
}

/** @param {Table} table @param {BoardView} board @param {CallView[]} calls @param {number} position */
function openBotsCall({ view }, board, calls, position) {
  const made = calls[position];
  const why = made.by_bot
    ? new Loading(() => getJson(api("boards", board.id, "bots", "reasons", position)))
    : null;
  openDialog(`${SEAT_NAMES[made.seat]}: ${callName(made.call)}`, () => [
    callStory(made, made.meaning),
    why?.draw("Asking the bot…", ({ reason }) => reasonsPicture(reason, view.options.scoring, made)),
  ]);
}
