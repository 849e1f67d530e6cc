/** What a file offers to be checked: a transcript, a receipt, or a PBN file's boards with the transcripts that they carry. */

import { UnreadableError } from "../text.js";
import { SignedResults } from "./checks/game-checks.js";
import { readDocument } from "./documents.js";
import { hasLin, isPbn, readPbn } from "./pbn.js";
import { verify } from "./verifier.js";

/**
 * @import {Receipt, Transcript} from "./documents.js"
 * @import {Game} from "./pbn.js"
 * @import {Verdict} from "./verifier.js"
 * @typedef {object} Board One game of a hand record.
 * @property {number | null} number
 * @property {"prepared" | "bare"} [unproven] Why it makes no claim to a proof.
 * @property {Verdict} [verdict] That of its transcript alone.
 * @property {string | null} [change] How it differs from what the server wrote.
 * @typedef {{transcripts: Transcript[], receipts: Receipt[], boards: Board[], unread: boolean}} Evidence `unread` means
 *   that a part of a hand record could not be read.
 */

const TRANSCRIPT = "overcalltranscript";
const OF_A_BOARD = ["deal", "board", "contract", "auction", "play", TRANSCRIPT];

/** Reads a file, and holds any hand record in it against its transcripts. Throws UnreadableError. @param {string} text @returns {Promise<Evidence>} */
export async function readEvidence(text) {
  if (!isPbn(text)) {
    if (!/^\s*[{[]/.test(text))
      throw new UnreadableError(
        hasLin(text)
          ? "it is LIN, which carries no proof; save the board as PBN"
          : "it is not a transcript, a receipt or a PBN file",
      );
    const { transcript, receipt } = readDocument(text);
    return {
      transcripts: transcript ? [transcript] : [],
      receipts: receipt ? [receipt] : [],
      boards: [],
      unread: false,
    };
  }
  const { games, unread } = readPbn(text);
  /** @type {Set<Transcript>} */
  const transcripts = new Set();
  /** @type {Board[]} */
  const boards = [];
  let carried = null;
  for (const game of games.filter(({ tags }) => OF_A_BOARD.some((name) => tags.has(name)))) {
    const number = Number(/^\d{1,9}$/.exec(game.tags.get("board") ?? "")) || null;
    const heading = game.tags.get(TRANSCRIPT);
    if (heading !== undefined && heading !== "as before") carried = await carriedBy(game, heading);
    const unproven = game.tags.has("overcalldeal") ? "prepared" : undefined;
    if (heading === undefined) boards.push({ number, unproven: unproven ?? "bare" });
    else if (!carried) boards.push({ number, change: "its transcript has been damaged" });
    else {
      const { transcript, verdict, results } = carried;
      transcripts.add(transcript);
      boards.push({ number, unproven, verdict, change: results.mismatch(game) });
    }
  }
  if (!boards.length) throw new UnreadableError("it is a hand record with no boards");
  return { transcripts: [...transcripts], receipts: [], boards, unread };
}

/** A transcript is a heading tag, and then numbered tags of base64. Null if it is damaged. @param {Game} game @param {string} heading */
async function carriedBy({ tags }, heading) {
  const length = Number(/^1 base64 (\d{1,6})$/.exec(heading)?.[1] ?? 0);
  const packed = Array.from({ length }, (_, index) => tags.get(TRANSCRIPT + (index + 1)) ?? "!").join("");
  // `atob` alone would let spaces and missing padding pass.
  if (packed.length % 4 || /\s/.test(packed)) return null;
  try {
    const { transcript } = readDocument(atob(packed));
    if (!transcript) return null;
    const verdict = await verify([transcript]);
    return { transcript, verdict, results: new SignedResults(verdict.ledger) };
  } catch (error) {
    if (error instanceof DOMException || error instanceof UnreadableError) return null;
    throw error;
  }
}
