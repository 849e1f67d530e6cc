/** Above the cloth: the table's tools, and the facts of the board at a glance. */

import { otherSide, sideOf } from "../bridge/notation.js";
import { SEAT_NAMES, SIDE_INITIALS, VULNERABLE_NAMES } from "../bridge/words.js";
import { h } from "../ui/dom.js";
import { brand } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { contractSymbol } from "../ui/symbols.js";
import { openMenu } from "./menu.js";

/**
 * @import {TableView} from "../protocol.js"
 * @import {Child} from "../ui/dom.js"
 * @import {IconName} from "../ui/icons.js"
 * @import {Table} from "./session.js"
 */

/** @param {IconName} name @param {string} label @param {() => void} onclick */
export const tool = (name, label, onclick) => h("button.tool", { key: name, onclick }, icon(name), label);

/** @param {Table} table */
export function tableHeader(table) {
  const title = table.setting.title(table);
  return h(
    "header.bar",
    null,
    brand(),
    h("h1.table-name", null, h("bdi", { class: { unseen: !title } }, title || "Bridge table")),
    table.setting.tools(table),
    tool("menu", "Menu", () => openMenu(table)),
  );
}

/** @param {string} name @param {Child} value @param {Record<string, boolean>} [classes] */
export const fact = (name, value, classes) =>
  h("div.fact", { key: name, class: classes }, h("dt", null, name), h("dd", null, value));

/** A number for each side, the viewer's first. @param {TableView} view @param {Record<string, number>} sides */
export function bothSides({ seat }, sides) {
  const ours = sideOf(seat ?? "S");
  const [we, they] = seat ? ["We", "They"] : [SIDE_INITIALS.ns, SIDE_INITIALS.ew];
  return [h("small", null, we), ` ${sides[ours]} `, h("small", null, they), ` ${sides[otherSide(ours)]}`];
}

/** @param {Table} table */
export function statusStrip(table) {
  const { board } = table.view;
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
    contract && fact("Tricks", bothSides(table.view, board.tricks), { tricks: true }),
    table.setting.score(table),
  );
}
