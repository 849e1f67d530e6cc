/** Asking an opponent in private what their call meant, and answering. */

import { sideOf } from "../../bridge/notation.js";
import { callName, SEAT_NAMES } from "../../bridge/words.js";
import { recall, remember } from "../../storage.js";
import { button, buttonRow, field, mainButton } from "../../ui/controls.js";
import { h, submitted } from "../../ui/dom.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { callSymbol, withSuits } from "../../ui/symbols.js";

/**
 * @import {BoardView, Question} from "../../protocol.js"
 * @import {Table} from "../../table/session.js"
 * @import {Event} from "../visit.js"
 */

const UNSEEN = "Neither your partner nor theirs sees this.";
const [READ, MOST_READ] = ["answers read", 30];

/** @returns {string[]} */
const answersRead = () => recall(READ) ?? [];

/** An answer that is corrected is new again. @param {Event} event @param {Question} question */
const keyOf = ({ id }, question) => `${id} ${question.board} ${question.id} ${question.answer}`;

/** @param {Event} event @param {Question} question */
const isUnread = (event, question) =>
  question.answer !== null && !answersRead().includes(keyOf(event, question));

/** Those about a call that still stands. @param {Event} event @param {BoardView} board */
const questionsOn = ({ you }, { number, calls }) =>
  you.questions.filter(({ board, position, call }) => board === number && calls[position]?.call === call);

/** A question and its answer. @param {Question} question */
export const exchange = ({ asker, asked, call, text, answer }) =>
  h(
    "div.said",
    null,
    h(
      "p",
      null,
      h("strong", null, `${SEAT_NAMES[asker]} asks about `, callSymbol(call), text ? ": " : "."),
      h("bdi", null, withSuits(text)),
    ),
    h(
      "p",
      { role: "status" },
      answer === null
        ? `${SEAT_NAMES[asked]} has yet to answer.`
        : [
            h("strong", null, `${SEAT_NAMES[asked]}: `),
            h("bdi", null, withSuits(answer || "No meaning is stated.")),
          ],
    ),
  );

/** The same, which has now been read. @param {Event} event @param {Question} question */
function reading(event, question) {
  if (isUnread(event, question))
    remember(READ, [keyOf(event, question), ...answersRead()].slice(0, MOST_READ));
  return exchange(question);
}

/** For the dialog of one call. @param {Event} event @param {Table} table @param {BoardView} board @param {number} position */
export function questionsAbout(event, { view: { seat, seats } }, board, position) {
  const made = board.calls[position];
  const asked = questionsOn(event, board).filter((each) => each.position === position);
  const onsubmit = submitted(
    async ({ text }, form) =>
      (await event.send({ type: "ask", board: board.number, position, text })) && form.reset(),
  );
  // A bot has said all that it can with its call.
  const open =
    seat &&
    !seats[made.seat]?.bot &&
    sideOf(seat) !== sideOf(made.seat) &&
    board.phase !== "over" &&
    event.may("ask");
  return [
    asked.map((question) => [
      reading(event, question),
      question.asked === seat &&
        event.may("reply") &&
        buttonRow(button(question.answer ? "Change my answer" : "Answer", () => openAnswer(event, question))),
    ]),
    open &&
      asked.every(({ answer }) => answer !== null) &&
      h(
        "form.stack",
        { key: "ask", onsubmit },
        field(
          "Your question, if you have a particular one",
          h("input", { name: "text", maxlength: 500, autocomplete: "off" }),
        ),
        h("p.quiet", null, UNSEEN),
        buttonRow(h("button.button.primary", null, `Ask ${SEAT_NAMES[made.seat]} in private`)),
      ),
  ];
}

/** @param {Event} event @param {Question} question */
function openAnswer(event, { id, asker, call, text, answer }) {
  const onsubmit = submitted(
    async ({ text }) => (await event.send({ type: "reply", question: id, text })) && closeDialog(),
  );
  openDialog(`${SEAT_NAMES[asker]} asks about your ${callName(call)}`, () =>
    h(
      "form.stack",
      { onsubmit },
      text && h("p.said", null, h("bdi", null, withSuits(text))),
      field(
        "What you and your partner have agreed",
        h("input", {
          name: "text",
          required: true,
          maxlength: 500,
          autocomplete: "off",
          defaultValue: answer ?? "",
        }),
      ),
      h("p.quiet", null, UNSEEN),
      buttonRow(h("button.button.primary", null, "Send the answer")),
    ),
  );
}

/** A question that waits for the player, or an answer that they have not read. @param {Event} event @param {Table} table */
export function questionNews(event, { view: { board, seat } }) {
  const questions = board && board.phase !== "over" ? questionsOn(event, board) : [];
  const due = questions.find(({ asked, answer }) => asked === seat && answer === null);
  if (due)
    return {
      words: [`${SEAT_NAMES[due.asker]} asks in private about your `, callSymbol(due.call), "."],
      offer: button("Answer", () => openAnswer(event, due), { key: "answer" }),
      urgent: true,
    };
  const fresh = questions.find((each) => each.asker === seat && isUnread(event, each));
  if (!fresh) return null;
  const open = () =>
    openDialog(`${SEAT_NAMES[fresh.asked]} has answered`, () => [
      reading(event, fresh),
      buttonRow(mainButton("Back to the game", closeDialog)),
    ]);
  return {
    words: [`${SEAT_NAMES[fresh.asked]}, of `, callSymbol(fresh.call), ": ", h("bdi", null, fresh.answer)],
    offer: button("Read", open, { key: "read" }),
    urgent: true,
  };
}
