/** The badge that shows a deal's verdict, and the explanation that it opens. */

import { connection } from "../net/connection.js";
import { recall, remember } from "../storage.js";
import { button, buttonRow, saveButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openDialog, redraw } from "../ui/screen.js";

/**
 * @import {Child} from "../ui/dom.js"
 * @import {Assessment} from "./assessment.js"
 */

/** @param {Assessment} assessment */
const emblem = ({ state }) => icon(state === "pending" ? "shield" : state);

/** @param {() => Assessment} current @param {() => Child} [more] Further lines for the explanation. */
export function badge(current, more) {
  const assessment = current();
  const changed = newKey(assessment) && assessment.state !== "failed";
  /** @type {Assessment} */
  const shown = changed ? { ...assessment, state: "doubt", label: "New server key", tail: "" } : assessment;
  const explain = () => [
    keyWarning(current()),
    explanation(current()),
    more?.(),
    downloads(current()),
    primer(),
  ];
  return h(
    `button.badge.${shown.state}`,
    { onclick: () => openDialog("Was the deal fair?", explain), "aria-haspopup": "dialog" },
    emblem(shown),
    h("span", null, shown.label, shown.tail && h("span.roomy-only", null, ` ${shown.tail}`)),
  );
}

/** The server's key, if it is not the one that this browser first met. @param {Assessment} assessment */
function newKey({ transcript, receipt }) {
  const key = connection.welcome?.public_key ?? (receipt ? null : transcript?.public_key);
  return key && recall("key") && key !== recall("key") ? key : null;
}

/** @param {Assessment} assessment */
function keyWarning(assessment) {
  const key = newKey(assessment);
  const accept = () => {
    remember("key", key);
    redraw();
  };
  return (
    key &&
    h(
      "div.note",
      null,
      h(
        "p",
        null,
        "This server signs with another key than it did when you first came. That is expected only if it was set up afresh.",
      ),
      button("Accept the new key", accept),
    )
  );
}

/** @param {string} title @param {string} kind @param {string[]} [points] */
const findings = (title, kind, points) =>
  points?.length
    ? h(
        `section.findings.${kind}`,
        { key: kind },
        h("h3", null, title),
        h(
          "ul",
          null,
          points.map((point) => h("li", null, point)),
        ),
      )
    : null;

/** @param {Assessment} assessment */
export const explanation = (assessment) => [
  h(
    `div.verdict.${assessment.state}`,
    null,
    emblem(assessment),
    h("p", null, h("strong", null, assessment.label), assessment.headline),
  ),
  findings("What went wrong", "faults", assessment.faults),
  findings("What was proved", "holds", assessment.proved),
  findings("What was not", "open", assessment.unproved),
  assessment.details &&
    h(
      "details.findings",
      { key: "details" },
      h("summary", null, "Details"),
      assessment.details.map((line) => h("p", null, line)),
    ),
];

/** @param {Assessment} assessment */
function downloads({ transcript, receipt }) {
  if (!transcript) return null;
  const number =
    receipt?.board ?? /^board (\d+)$/m.exec(transcript.records.map(({ text }) => text).join(""))?.[1];
  return buttonRow(
    saveButton("Transcript", `board-${number}-transcript.json`, transcript),
    receipt && saveButton("My receipt", `board-${number}-receipt.json`, receipt),
  );
}

export const primer = () =>
  h(
    "details",
    null,
    h("summary", null, "How does it work?"),
    h(
      "ol",
      null,
      h("li", null, "The server and each player's browser pick a secret random number, called a seed."),
      h(
        "li",
        null,
        "Each hands over a fingerprint of its seed, like a sealed envelope. The server signs the list, which is called the lock.",
      ),
      h(
        "li",
        null,
        "Only then do the players send their seeds. All of them are mixed to shuffle the pack, so one honest seed makes the deal a surprise to everybody.",
      ),
      h(
        "li",
        null,
        "After the board, the server shows its own seed, and anybody can repeat the shuffle. The transcript is the server's signed account; your receipt is what you saw.",
      ),
    ),
  );
