/** Above the cloth: the table's tools, and the facts of the board at a glance. */

import { otherSide, sideOf } from "../bridge/notation.js";
import { count, SEAT_NAMES, SIDE_INITIALS, VULNERABLE_NAMES } from "../bridge/words.js";
import { badge } from "../fairness/badge.js";
import { h } from "../ui/dom.js";
import { brand } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { reviewPath } from "../ui/results.js";
import { contractSymbol } from "../ui/symbols.js";
import { openInvitation, openMenu } from "./menu.js";
import { openSeats } from "./seats.js";

/**
 * @import {Child} from "../ui/dom.js"
 * @import {IconName} from "../ui/icons.js"
 * @import {Table} from "./session.js"
 */

/** @param {IconName} name @param {string} label @param {() => void} onclick */
const tool = (name, label, onclick) => h("button.tool", { onclick }, icon(name), label);

/** @param {Table} table */
export const tableHeader = (table) =>
  h(
    "header.bar",
    null,
    brand(),
    h(
      "h1.table-name",
      null,
      h("bdi", { class: { unseen: !table.view.options.title } }, table.view.options.title || "Bridge table"),
    ),
    tableBadge(table),
    tool("invite", "Invite", () => openInvitation(table)),
    tool("seats", "Table", () => openSeats(table)),
    tool("menu", "Menu", () => openMenu(table)),
  );

/** Once a board has been shown to be false, the badge stays red at that table. @param {Table} table */
function tableBadge(table) {
  const { witness } = table;
  const { breaches } = witness.seeds.memory;
  /** @returns {import("../fairness/assessment.js").Assessment} */
  const current = () =>
    (witness.docket.failed.length || breaches.length) && witness.assessment.state !== "failed"
      ? {
          state: "failed",
          label: "Check failed",
          headline: "An earlier board at this table failed its check.",
          faults: breaches,
        }
      : witness.assessment;
  const record = () => {
    const { voids, abandoned } = table.view.tally;
    return [
      witness.docket.failed.map(({ id, number }) =>
        h("p", null, h("a", { href: reviewPath(id) }, `Board ${number} failed its check`)),
      ),
      h(
        "p.quiet",
        null,
        `At this table: ${count(voids, "shuffle")} called off, ${count(abandoned, "board")} abandoned.`,
      ),
    ];
  };
  return badge(current, record);
}

/** A spectator who sees the cards could tell a player, or be one. @param {Table} table */
export function kibitzNotice({ view: { board, options, seat } }) {
  const words = board?.kibitzed
    ? "A spectator has seen all four hands."
    : options.spectators_see_all && "Spectators can see all four hands.";
  return h("p.kibitz", { role: "status" }, seat && words ? words : null);
}

/** @param {string} name @param {Child} value @param {Record<string, boolean>} [classes] */
const fact = (name, value, classes) =>
  h("div.fact", { key: name, class: classes }, h("dt", null, name), h("dd", null, value));

/** @param {Table} table */
export function statusStrip({ view: { board, seat, tally } }) {
  const ours = sideOf(seat ?? "S");
  const [we, they] = seat ? ["We", "They"] : [SIDE_INITIALS.ns, SIDE_INITIALS.ew];
  /** @param {{ns: number, ew: number}} sides */
  const pair = (sides) => [
    h("small", null, we),
    ` ${sides[ours]} `,
    h("small", null, they),
    ` ${sides[otherSide(ours)]}`,
  ];
  const contract = board?.declarer && board.contract;
  return h(
    "dl.status",
    { class: { contracted: contract, over: board?.outcome } },
    fact("Board", board?.number ?? "–"),
    fact(
      "Dealer",
      board
        ? [h("span.wide-only", null, SEAT_NAMES[board.dealer]), h("span.narrow-only", null, board.dealer)]
        : "–",
      { dealer: true },
    ),
    fact("Vul", board ? VULNERABLE_NAMES[board.vulnerable] : "–", {
      red: Boolean(board && board.vulnerable !== "none"),
    }),
    contract &&
      fact("Contract", [contractSymbol(contract), " ", h("small", null, "by"), ` ${board.declarer}`], {
        contract: true,
      }),
    contract && fact("Tricks", pair(board.tricks), { tricks: true }),
    fact("Score", pair(tally), { total: true }),
  );
}
