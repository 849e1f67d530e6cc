/** A lesson in words: its commentary, and how a pupil's choice compares. */

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { callSymbol, cardSymbol, withSuits } from "../ui/symbols.js";

/**
 * @import {Attempt, LessonView} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

/** @param {Event} event An event that is a lesson. */
export const lessonOf = ({ view }) => /** @type {LessonView} */ (view.lesson);

/** @param {string} text */
export const prose = (text) =>
  text &&
  h(
    "div.prose",
    null,
    text.split(/\n{2,}/).map((paragraph) => h("p", { dir: "auto" }, withSuits(paragraph))),
  );

/** @param {string} move A call or a card. */
export const isCard = (move) => /^[SHDC]/.test(move);

/** @param {string} move */
const moveSymbol = (move) => (isCard(move) ? cardSymbol(move) : callSymbol(move));

/** @param {readonly string[]} moves */
const eitherOf = (moves) => moves.map((move, index) => [index > 0 && " or ", moveSymbol(move)]);

/** @param {Attempt} attempt */
export const agrees = ({ move, file }) => file.includes(move);

/** Such as "3NT, where the lesson has 2♣". @param {Attempt & {bot?: string | null}} attempt */
export const contrast = ({ move, file, bot }) => [
  moveSymbol(move),
  bot ? [", where a bot chooses ", moveSymbol(bot)] : [", where the lesson has ", eitherOf(file)],
];

export const praise = () => h("p.marking.right", null, icon("tick"), " You chose just as the lesson does.");

/** What a pupil is told of an answer. @param {Attempt} attempt */
export function verdict(attempt) {
  const right = agrees(attempt);
  return h(
    "p.marking",
    { class: { right } },
    right
      ? [icon("tick"), " Yes, ", moveSymbol(attempt.move), "."]
      : attempt.file.length
        ? ["You chose ", contrast(attempt), "."]
        : ["Not ", moveSymbol(attempt.move), ". Have another try."],
  );
}
