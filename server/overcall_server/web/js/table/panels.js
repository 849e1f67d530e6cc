/** The auction and last trick, the score sheet and the chat: beside the cloth where there is room, in dialogs where not. */

import { otherSide, sideOf } from "../bridge/notation.js";
import { SEAT_NAMES, SIDE_INITIALS, scoreFor } from "../bridge/words.js";
import { api } from "../net/http.js";
import { buttonRow, dataRow, dataTable, downloadLink } from "../ui/controls.js";
import { trickPile } from "../ui/diagram.js";
import { h, submitted } from "../ui/dom.js";
import { resultSymbol, reviewPath, unprovenTag } from "../ui/results.js";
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
    pane("scores", "Score", scoreSheet(table)),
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
export function scoreSheet({ view, boards, bottom }) {
  const ours = sideOf(bottom);
  const sides = view.seat ? ["We", "They"] : [SIDE_INITIALS.ns, SIDE_INITIALS.ew];
  return boards.draw("Fetching the score…", (all) => {
    if (!all.length) return h("p.quiet", null, "No board has been finished yet.");
    const rows = all.map((board) => {
      const score = scoreFor(board.outcome.score_ns ?? 0, ours);
      const link = h(
        "a",
        { href: reviewPath(board.id), target: "_blank", "aria-label": `Review board ${board.number}` },
        board.number,
      );
      return dataRow([
        link,
        [resultSymbol(board, board.outcome), " ", unprovenTag(board)],
        score > 0 && score,
        score < 0 && -score,
      ]);
    });
    const total = dataRow(["Total", "", view.tally[ours], view.tally[otherSide(ours)]], {
      class: { sum: true },
    });
    return h(
      "div.score-sheet",
      { "data-length": all.length },
      dataTable("Score sheet", ["Board", "Result", ...sides], [rows, total]),
      buttonRow(
        downloadLink("PBN", api("tables", view.id, "pbn")),
        downloadLink("LIN", api("tables", view.id, "lin")),
      ),
    );
  });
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

/** @type {WeakMap<Element, string | null>} */
const lengths = new WeakMap();

/** Scrolls each list that has grown to its end, and leaves the others where the reader put them. */
export function followNewest() {
  for (const list of document.querySelectorAll("[data-length]")) {
    const length = list.getAttribute("data-length");
    if (lengths.get(list) !== length) list.scrollTop = list.scrollHeight;
    lengths.set(list, length);
  }
}
