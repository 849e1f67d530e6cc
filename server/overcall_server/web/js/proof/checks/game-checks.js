/** Comparing a game of a PBN file with the signed result that it claims to be. */

import { after, handsOf, SEATS, SUITS, sideOf } from "../../bridge/notation.js";
import { followAuction, tricksOf } from "../../bridge/rules.js";
import { awardsOf } from "../event/progress.js";
import { tableScore } from "../event/scales.js";

/**
 * @import {Seat} from "../../protocol.js"
 * @import {Ledger, LockedSet} from "../ledger.js"
 * @import {Game} from "../pbn.js"
 * @import {LockedBoard, Result} from "../records/records.js"
 */

const EVENT_TAGS = ["Table", "Round", "Room", "PairNS", "PairEW", "AdjustedScore", "ScoreMP", "ScoreIMP"];
/** PBN's other ways to give a score, which no transcript bears out. */
const OTHER_SCORE_TAGS = [
  "ScorePercentage",
  "ScoreRubber",
  "ScoreRubberHistory",
  "ScoreTable",
  "TotalScoreTable",
];
/** By our spelling, other programs' for calls, seats and vulnerabilities. */
const SPELLINGS = Object.entries({
  P: ["PASS", "NB"],
  X: ["D", "DBL", "DOUBLE"],
  XX: ["R", "RDBL", "REDBL", "REDOUBLE"],
  N: ["NORTH"],
  E: ["EAST"],
  S: ["SOUTH"],
  W: ["WEST"],
  NONE: ["LOVE", "NEITHER"],
  NS: ["N-S", "N/S"],
  EW: ["E-W", "E/W"],
  BOTH: ["ALL"],
});

/** @param {string} word */
function plain(word) {
  const upper = word
    .toUpperCase()
    .replaceAll("10", "T")
    .replace(/[♠♥♦♣]\ufe0f?/g, (symbol) => SUITS["♠♥♦♣".indexOf(symbol[0])]);
  return (
    SPELLINGS.find(([, others]) => others.includes(upper))?.[0] ?? upper.replace(/^([1-7])N(?!T)/, "$1NT")
  );
}

/** A tag's value, or "" if the game lacks it or calls it unknown. @param {Game} game @param {string} name */
const stated = ({ tags }, name) => (tags.get(name.toLowerCase()) ?? "").replace(/^\?$/, "");

/** The results of one verified transcript, to hold games against. */
export class SignedResults {
  /** @type {Map<LockedSet, import("../event/standings.js").Points>} */
  #points = new Map();

  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.sets = [...ledger.values()];
  }

  /** How the game differs from the result that is nearest to it, or null if it is one of them. @param {Game} game */
  mismatch(game) {
    if (game.fault) return game.fault;
    const invented = OTHER_SCORE_TAGS.find((name) => game.tags.has(name.toLowerCase()));
    if (invented) return `it and its transcript differ in the ${invented} tag`;
    const number = Number(/^\d+$/.exec(stated(game, "Board")));
    const differences = this.sets.flatMap((locked) => {
      const board = locked.lock.boards.get(number);
      return locked.tablesOn(number).flatMap((table) => {
        const result = locked.result(number, table);
        if (!result || !board) return [];
        const agreed = Object.entries(agreement(game, result, board));
        agreed.push(...this.#eventAgreement(game, locked, result));
        const first = agreed.findIndex(([, holds]) => !holds);
        return { nearness: first < 0 ? agreed.length : first, what: agreed[first]?.[0] };
      });
    });
    if (differences.some(({ what }) => !what)) return null;
    const [nearest] = differences.sort((a, b) => b.nearness - a.nearness);
    return `it and its transcript differ in the ${nearest?.what ?? "number"}`;
  }

  /**
   * A game may go without an event's tags, but not with all of them except its adjusted score.
   * @param {Game} game @param {LockedSet} locked @param {Result} result
   * @returns {[string, boolean][]}
   */
  #eventAgreement(game, locked, result) {
    const proved = this.#eventTags(locked, result);
    const given = EVENT_TAGS.filter((name) => stated(game, name));
    const due = [...given, ...["Table", "AdjustedScore"].slice(0, given.length)];
    return due.map((name) => [`${name} tag`, stated(game, name) === (proved[name] ?? "")]);
  }

  /** Points need the ranking, which alone shows that nothing is missing. @param {LockedSet} locked @param {Result} result */
  #eventTags(locked, { board, table }) {
    /** @type {Record<string, string>} */
    const tags = { Table: `${table}` };
    const { progress } = locked;
    const round = progress?.played.roundOf.get(board);
    if (!progress || !round) return tags;
    const { terms } = progress;
    const { ns, ew } = round.pairings[table - 1];
    Object.assign(tags, { Round: `${round.number}`, PairNS: `${ns}`, PairEW: `${ew}` });
    if (terms.form === "teams") tags.Room = table % 2 ? "Open" : "Closed";
    const award = awardsOf(progress.rulings).get(`${board} ${table}`);
    if (award) tags.AdjustedScore = spelledAward(award);
    if (!locked.ranking) return tags;
    const points = this.#points.get(locked) ?? progress.sheet(locked.scores).points;
    this.#points.set(locked, points);
    const [ours, theirs] = [ns, ew].map((pair) => points[pair - 1].get(board)?.toString());
    if (ours)
      tags[terms.form === "matchpoints" ? "ScoreMP" : "ScoreIMP"] = `NS ${Number(ours)} EW ${Number(theirs)}`;
    return tags;
  }
}

/** As in PBN's `Score`, each side's points are its own. @param {import("../records/rulings.js").Score} award */
function spelledAward({ ns, ew }) {
  /** @param {import("../records/rulings.js").SideScore} score @param {number} sign */
  const spelled = (score, sign) =>
    "percent" in score
      ? `${score.percent}%`
      : score.outcomes
          .map(([percent, points]) => `${percent < 100 ? `${percent}%:` : ""}${sign * points}`)
          .join(" ");
  const shared = "outcomes" in ns && spelled(ns, 1) === spelled(ew, 1);
  return `NS ${spelled(ns, 1)}${shared ? "" : ` EW ${spelled(ew, -1)}`}`;
}

/** Whether the game agrees on each of these. What follows from the rest may be left out. @param {Game} game @param {Result} result @param {LockedBoard} board */
function agreement(game, result, board) {
  const { over, contract } = followAuction(board.dealer, result.calls);
  const score = tableScore(result, board);
  const scores = score === null ? [] : [`NS ${score}`, `EW ${-score}`];
  if (contract && score !== null) scores.push(`${sideOf(contract.declarer) === "ns" ? score : -score}`);
  /** @param {string} name @param {string} [value] */
  const fits = (name, value) => ["", value].includes(plain(stated(game, name)));
  const dealers = ["Dealer", "Auction"].map((name) => plain(stated(game, name))).filter(Boolean);
  const tricks = stated(game, "Result");
  return {
    deal: dealOf(stated(game, "Deal")) === spelledDeal(handsOf(result.deal)),
    dealer: dealers.length > 0 && dealers.every((dealer) => dealer === board.dealer),
    vulnerability: plain(stated(game, "Vulnerable")) === board.vulnerable.toUpperCase(),
    calls:
      callsOf(game).join() === result.calls.join() && (!result.calls.length || !!stated(game, "Auction")),
    cards: contract ? hasPlay(game, contract, result.cards) : !wordsOf(game, "play").length,
    contract: fits("Contract", contract?.name ?? (over ? "P" : "")),
    declarer: fits("Declarer", contract?.declarer),
    tricks: tricks === `${result.tricks ?? ""}` || (!tricks && result.end === "played"),
    score: ["", ...scores].includes(stated(game, "Score")),
  };
}

/** The same text for a deal, whatever the order of the cards in a suit. @param {Record<string, string>} hands */
const spelledDeal = (hands) =>
  SEATS.map((seat) => hands[seat].split(".").map((ranks) => [...ranks].sort().join(""))).join(" ");

/** @param {string} text A Deal tag's, from any seat. */
function dealOf(text) {
  const [, first, ...hands] = /^([NESW]):\s*(\S+)\s+(\S+)\s+(\S+)\s+(\S+)$/.exec(plain(text)) ?? [];
  if (!first || text.includes(",")) return null;
  return spelledDeal(
    Object.fromEntries(hands.map((hand, turns) => [after(/** @type {Seat} */ (first), turns), hand])),
  );
}

/** A section without its notes and marks, or the star at its end. @param {Game} game @param {string} name */
function wordsOf({ sections }, name) {
  const words = (sections.get(name) ?? []).filter((word) => !/^(=\d|\$\d|[!?])/.test(word)).map(plain);
  return words.at(-1) === "*" ? words.slice(0, -1) : words;
}

/** @param {Game} game */
function callsOf(game) {
  const calls = wordsOf(game, "auction");
  if (calls.at(-1) !== "AP" && calls.at(-1) !== "ALL PASS") return calls;
  calls.pop();
  while (calls.length < 4 || calls.slice(-3).some((call) => call !== "P")) calls.push("P");
  return calls;
}

/** PBN has a row for each trick, and a column for each seat from the opening leader's. @param {Game} game @param {{declarer: Seat, strain: string}} contract @param {string[]} played */
function hasPlay(game, { declarer, strain }, played) {
  const first = after(declarer);
  const rows = tricksOf(declarer, strain, played).flatMap(({ leader, cards }) =>
    SEATS.map((_, column) => cards[(SEATS.indexOf(first) + column + 4 - SEATS.indexOf(leader)) % 4] ?? "-"),
  );
  /** @param {string[]} words */
  const spelled = (words) =>
    words
      .join(" ")
      .replace(/( -+)*$/, "")
      .replace(/-+/g, "-");
  const leader = plain(stated(game, "Play"));
  return (
    spelled(wordsOf(game, "play")) === spelled(rows) && (leader === first || (!leader && !played.length))
  );
}
