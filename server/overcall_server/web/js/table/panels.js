/** The auction and last trick, the score sheet and the chat: beside the cloth where there is room, in dialogs where not. */

import { SEAT_NAMES } from "../bridge/words.js";
import { trickPile } from "../ui/diagram.js";
import { h, submitted } from "../ui/dom.js";
import { withSuits } from "../ui/symbols.js";
import { liveAuction } from "./calls.js";

/** @import {Table} from "./session.js" */

/** @param {string} kind @param {string} title @param {import("../ui/dom.js").Child} content */
const pane = (kind, title, content) =>
  h(`section.pane.${kind}`, { key: kind }, h("h2", null, title), content);

/** @param {Table} table */
export function sidePanels(table) {
  const { board, dealing } = table.view;
  const lookingBack = board && !dealing && (board.cards.length > 0 || board.phase === "over");
  return h(
    "aside.side",
    { "aria-label": "Auction, score and chat" },
    lookingBack && pane("past", "Auction", recap(table)),
    pane("scores", "Score", table.setting.scoreSheet(table)),
    pane("talk", "Chat", chatPane(table)),
  );
}

/** @param {Table} table */
export function recap(table) {
  const { board } = table.view;
  const trick = board?.last_trick;
  return h(
    "div.recap",
    null,
    board && liveAuction(table, board),
    trick?.winner &&
      h(
        "div.last-trick",
        null,
        h("p", null, h("strong", null, "Last trick"), `Won by ${SEAT_NAMES[trick.winner]}`),
        trickPile(trick, table.bottom, "Last trick"),
      ),
  );
}

/** @param {Table} table */
export function chatPane(table) {
  const onsubmit = submitted(async ({ text }, form) => {
    if (!text) return;
    form.reset();
    const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    if (!(await table.send({ type: "chat", text }))) input.value ||= text;
  });
  const lines = table.chat.map(({ seq, from, text, aside }) =>
    from
      ? h(
          "p",
          { key: seq },
          h("bdi.speaker", null, from.name),
          aside && h("small", null, " (to spectators)"),
          " ",
          h("bdi", null, withSuits(text)),
        )
      : h("p.quiet", { key: seq }, text),
  );
  return h(
    "div.chat",
    null,
    h(
      "div.lines",
      { tabindex: 0, role: "group", "aria-label": "Messages", "data-length": table.chat.at(-1)?.seq },
      lines,
    ),
    h(
      "form.inline-form",
      { onsubmit },
      h("input", {
        name: "text",
        maxlength: 500,
        autocomplete: "off",
        placeholder: "Say something",
        "aria-label": "Message",
      }),
      h("button.button", null, "Send"),
    ),
  );
}
