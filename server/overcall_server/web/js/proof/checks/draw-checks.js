/** The checks on a Swiss event's draws: that none is missing, and that each is the one that the rule gives. */

import { flawIn } from "../event/soundness.js";
import { FailedCheck } from "../failure.js";

/** @import {Progress, TableScores} from "../event/progress.js" */

/** Checks all that needs no result. The other checks may then rely on `progress.played`. @param {Progress} progress */
export function checkDrawsFit(progress) {
  const { terms, draws, rulings, sitOutEntry: late } = progress;
  const swiss = terms.movement === "swiss";
  if (draws.length > (swiss ? terms.rounds.length : 0))
    throw new FailedCheck("draw", "there is a draw for a round that the terms do not leave to one");
  for (const [index, draw] of draws.entries()) {
    if (draw.round !== index + 1) throw new FailedCheck("draw", `the draw of round ${index + 1} is left out`);
    if (draw.rulings < (draws[index - 1]?.rulings ?? 0) || draw.rulings > rulings.length)
      throw new FailedCheck("draw", `the draw of round ${draw.round} miscounts the rulings before it`);
  }
  for (const ruling of rulings) {
    const made = draws.filter((draw) => draw.rulings < ruling.number).length;
    if (ruling.draws === made) continue;
    const fault = ruling.draws < made ? "leaves out" : "is missing, or counts too early";
    const round = Math.min(ruling.draws, made) + 1;
    throw new FailedCheck("draw", `the draw of round ${round} ${fault} ruling ${ruling.number}`);
  }
  const [inPlay, next] = [-1, 0].map((step) => terms.rounds[(late?.draws ?? 0) + step]?.boards);
  if (swiss && late && !inPlay?.includes(late.from) && next?.[0] !== late.from)
    throw new FailedCheck(
      "ruling",
      `ruling ${late.number} lets a pair in neither in this round nor with the next`,
    );
  const flaw = draws.length && flawIn(progress.played);
  if (flaw) throw new FailedCheck("draw", `the draws are unsound: ${flaw}`);
}

/**
 * Works a draw out again. Throws FailedCheck.
 * @param {Progress} progress
 * @param {import("../records/records.js").Draw} draw
 * @param {string} startHash
 * @param {TableScores} scores With all the boards before it.
 */
export function checkDraw(progress, draw, startHash, scores) {
  if (JSON.stringify(draw.pairings) !== JSON.stringify(progress.before(draw).nextDraw(startHash, scores)))
    throw new FailedCheck(
      "draw",
      `the draw of round ${draw.round} is not the one that the results and rulings give`,
    );
}
