/** The whole screen of somebody who is at a table. */

import { h } from "../ui/dom.js";
import { entitle } from "../ui/screen.js";
import { actionBar } from "./actions.js";
import { felt } from "./felt.js";
import { statusStrip, tableHeader } from "./header.js";
import { isMyTurn } from "./narration.js";
import { sidePanels } from "./panels.js";

/** @param {import("./session.js").Table} table */
export function room(table) {
  entitle(isMyTurn(table.view) ? "Your turn" : table.setting.title(table) || "Table");
  return h(
    "div.room",
    null,
    tableHeader(table),
    h(
      "main.play",
      { tabindex: -1 },
      statusStrip(table),
      table.setting.notice(table),
      felt(table),
      actionBar(table),
    ),
    sidePanels(table),
  );
}
