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
    "div.stage",
    { onscroll: (/** @type {{target: Element}} */ { target }) => noteFoot(target) },
    h(
      "div.room",
      null,
      tableHeader(table),
      table.setting.commentary?.(table),
      h(
        "main.play",
        { tabindex: -1 },
        statusStrip(table),
        table.setting.notice(table),
        felt(table),
        actionBar(table),
      ),
      sidePanels(table),
    ),
  );
}

/** What a player needs on their turn. If not all of it fits, the last matters most. */
const PARTS_TO_SEE = [
  ".seat.open",
  ".centre .auction",
  ".centre .trick",
  ".seat.bottom .fan",
  ".box",
  ".fan:has(.legal)",
  ".request",
  ".outcome h2",
];

/** Whether news stood at the top when the stage was last seen, and how much of the table then lay below the screen. */
let foot = { news: false, below: 0 };

/** @param {Element} stage */
const hasNews = (stage) => stage.querySelector(".notice-line.news") !== null;

/** @param {Element} stage */
function noteFoot(stage) {
  foot = { news: hasNews(stage), below: stage.scrollHeight - stage.clientHeight - stage.scrollTop };
}

/** @type {WeakMap<Element, string | null>} What each thing that scrolls was last showing. */
const shown = new WeakMap();

/**
 * Scrolls each list that has grown to its end, and leaves the others where the reader put them. A table that is
 * taller than the screen, as in large text, is scrolled to the player's part when their turn comes.
 * @param {import("./session.js").Table | null} table
 */
export function followPlay(table) {
  for (const list of document.querySelectorAll("[data-length]")) {
    const length = `${list.getAttribute("data-length")} ${list.clientHeight}`;
    if (shown.get(list) !== length) list.scrollTop = list.scrollHeight;
    shown.set(list, length);
  }
  const [stage, board] = [document.querySelector(".stage"), table?.view.board];
  if (!table || !stage) return;
  // Where the table scrolls, the auction makes room for news, and that must not move the cards under a finger.
  if (shown.has(stage) && hasNews(stage) !== foot.news)
    stage.scrollTop = stage.scrollHeight - stage.clientHeight - foot.below;
  const size = `${stage.clientWidth} ${getComputedStyle(stage).fontSize}`;
  const moment = `${board?.id} ${board?.step} ${board?.phase} ${board?.request?.kind} ${size}`;
  // A lesson's words are read before its cards are touched, so the table is not scrolled away from them.
  if (stage.querySelector(".commentary :is(.prose, .marking)")) {
    const passage = stage.querySelector(".passage") ?? stage;
    if (!shown.has(passage)) stage.scrollTop = 0;
    shown.set(passage, moment);
  } else if (
    shown.get(stage) !== moment &&
    (isMyTurn(table.view) || board?.request || board?.dispute || board?.outcome)
  )
    for (const part of PARTS_TO_SEE) stage.querySelector(part)?.scrollIntoView({ block: "nearest" });
  shown.set(stage, moment);
  noteFoot(stage);
}
