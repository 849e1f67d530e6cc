/** What the review says of the call or card that it has stepped to. */

import { after, sideOf } from "../bridge/notation.js";
import { count, SEAT_NAMES } from "../bridge/words.js";
import { UNSTATED } from "../conventions/catalogue.js";
import { callStory } from "../ui/auction.js";
import { h } from "../ui/dom.js";
import { callSymbol, cardSymbol } from "../ui/symbols.js";
import { cardReasons } from "./card-reasons.js";
import { reasonsPicture } from "./reasons.js";

/** @import {Review} from "./page.js" */

/** @param {Review} review */
export function caption(review) {
  const { board, step, played } = review;
  if (!step) return h("p.quiet", null, "Press Next to go through the board, or touch any call or card.");
  const made = board.calls[step - 1];
  if (made) {
    const meaning = made.meaning ?? review.meanings.value?.meanings[step - 1] ?? null;
    return [h("h2", null, `${SEAT_NAMES[made.seat]}: `, callSymbol(made.call)), callStory(made, meaning)];
  }
  const index = played - 1;
  const seat = after(review.tricks[index >> 2].leader, index % 4);
  const claimed = step === review.steps && board.outcome.end === "claim";
  return [
    h(
      "h2",
      null,
      `Trick ${(index >> 2) + 1}: ${SEAT_NAMES[seat]} ${index % 4 ? "plays" : "leads"} `,
      cardSymbol(board.cards[index]),
    ),
    costLine(review.analysis.value?.costs[index]),
    claimed &&
      h(
        "p",
        null,
        `The rest was agreed without play, with ${count(board.outcome.tricks ?? 0, "trick")} for declarer.`,
      ),
  ];
}

/** @param {import("./analysis.js").CardCost | undefined} card */
function costLine(card) {
  if (!card) return null;
  if (!card.cost) return h("p.quiet", null, "No other card does better.");
  const better = card.best.flatMap((each, index) => [index ? ", " : "", cardSymbol(each)]);
  return h(
    "p.said",
    null,
    h("strong", null, `This cost ${count(card.cost, "trick")}`),
    ", with all the cards on view. Better: ",
    better,
    ".",
  );
}

/** @param {Review} review */
export function whyPanel(review) {
  if (review.played) return whyCard(review);
  const made = review.board.calls[review.step - 1];
  if (!made) return null;
  const reasons = review.reason;
  const changed = reasons.value?.changed;
  const title = changed
    ? "What today's bot makes of "
    : made.by_bot
      ? "Why the bot chose "
      : "What a bot makes of ";
  return h(
    "section.panel.why",
    { key: "why" },
    h("h2", null, title, callSymbol(made.call)),
    changed &&
      h("p.note", null, "The bot or its system has changed since this board, so these reasons are today's."),
    review.board.systems[sideOf(made.seat)] === UNSTATED &&
      h("p.note", null, "This pair stated no system, so the bot reasons as if it played Standard American."),
    reasons.draw("Asking the bot…", ({ reason }) =>
      reasonsPicture(reason, review.board.scoring, { ...made, by_bot: made.by_bot && !changed }),
    ),
  );
}

/** @param {Review} review */
function whyCard({ board, played, reason }) {
  return h(
    "section.panel.why",
    { key: "why" },
    h("h2", null, "What a bot makes of ", cardSymbol(board.cards[played - 1])),
    h("p.quiet", null, "It sees only what the player could see."),
    reason.draw("Asking the bot…", (answer) => cardReasons(answer.reason)),
  );
}
