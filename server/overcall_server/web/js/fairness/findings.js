/** What a verdict has proved and what it has not, in ordinary words. */

import { boardNumbers, capitalised, count, listed, SEAT_NAMES } from "../bridge/words.js";
import { inForce } from "../proof/event/progress.js";
import { NO_PREVIOUS, seatOf, tableOf } from "../proof/records/records.js";

/**
 * @import {Person} from "../protocol.js"
 * @import {LockedSet} from "../proof/ledger.js"
 * @import {Verdict} from "../proof/verifier.js"
 */

/** More of anything than this are counted, and not named. */
const MOST_NAMED = 6;
/** What to call one ruling of each kind, and several. */
const RULINGS = {
  substitution: ["substitution", "substitutions"],
  adjustment: ["adjustment", "adjustments"],
  claim: ["claim decided", "claims decided"],
  "take-back": ["take-back", "take-backs"],
  time: ["grant of more time", "grants of more time"],
  late: ["late pair", "late pairs"],
  penalty: ["penalty", "penalties"],
  reversal: ["reversal", "reversals"],
};
const LIMITS = [
  "The server sees all four hands, and players could signal to each other. No check of the shuffle rules that out.",
  "This page comes from the server that it checks. For a second opinion, give the files to the command “overcall verify”.",
];

/** @param {Verdict} verdict One without a failure. @param {readonly Person[]} people To put names to ids. */
export function findingsOf({ ledger, agreements, signaturesChecked }, people) {
  const sets = [...ledger.values()];
  const dealt = sets.filter(({ reveals }) => reveals.size);
  const proved = dealt.map((locked) => describeSeeds(locked, people));
  if (dealt.length)
    proved.push("The cards are exactly those that the seeds give, and every call and card was legal.");
  proved.push(...dealt.flatMap((locked) => [...describeEvent(locked)]));
  const agreeing = agreements.filter(({ takenBack }) => !takenBack).length;
  if (agreeing > MOST_NAMED)
    proved.push(`The records agree with ${agreeing} receipts of what was seen at the table.`);
  else proved.push(...agreements.map(describeReceipt));
  if (signaturesChecked) proved.push("Every record bears the server's signature.");
  const unproved = sets.flatMap((locked) => [
    ...looseEnds(locked, locked === sets[0] || ledger.has(locked.lock.prev)),
  ]);
  if (!agreements.length)
    unproved.push(
      "There is no player's receipt to compare, so the records were checked only against one another.",
    );
  if (!signaturesChecked)
    unproved.push("Signatures were not checked, because this browser cannot do so at this address.");
  return { proved, unproved: [...new Set(unproved), ...LIMITS] };
}

/** A ranking from before the last of the records vouches for none of them. @param {LockedSet} locked */
const isRanked = ({ ranking, reveals, rulings }) =>
  ranking?.boards === reveals.size && ranking.rulings === rulings.size;

/** A sentence to end a headline with, if the sets are those of events that have been ranked. @param {LockedSet[]} sets */
export function extentChecked(sets) {
  const dealt = sets.filter(({ reveals }) => reveals.size);
  if (!dealt.every(isRanked)) return "";
  const unfinished = dealt.some(({ reveals, numbers }) => reveals.size < numbers.length);
  const drawn = dealt.some(({ draws }) => draws.size);
  if (dealt.some(({ draws, provableDraws }) => provableDraws.length < draws.size)) return "";
  const movement = drawn
    ? "Every draw is the one that the locked rule gives"
    : "The movement was the locked one";
  const warned = dealt.some(({ progress }) => progress?.overturned.length)
    ? " Note that a ruling was reversed after a draw had used it."
    : "";
  return ` ${movement}, and the ranking ${unfinished ? "so far " : ""}is right.${warned}`;
}

/** @param {number[]} numbers */
const rulingsNamed = (numbers) =>
  numbers.length > MOST_NAMED
    ? count(numbers.length, "ruling")
    : `${numbers.length > 1 ? "rulings" : "ruling"} ${listed(numbers.map(String))}`;

/** @param {number[]} boards */
const boardsNamed = (boards) => capitalised(boardNumbers(boards));

/** @param {LockedSet} locked @param {readonly Person[]} people */
function describeSeeds({ lock, contributors, reveals }, people) {
  const boards = boardsNamed([...reveals.keys()]);
  if (!contributors.length) return `${boards} came from the server's seed alone.`;
  const givers = contributors.map((slot) => {
    const place = SEAT_NAMES[seatOf(slot)] + (lock.seats.size > 4 ? ` at table ${tableOf(slot)}` : "");
    const person = people.find(({ id }) => id === lock.seats.get(slot)?.player);
    return person ? `${person.name} (${place})` : place;
  });
  const all = ["the server", ...(givers.length > MOST_NAMED ? [count(givers.length, "player")] : givers)];
  return `${boards} came from the seeds of ${listed(all)}, all sealed before any was shown.`;
}

/** @param {LockedSet} locked */
function* describeEvent(locked) {
  const { terms, ranking, rulingsInOrder } = locked;
  if (!terms) return;
  yield `The scoring and the movement of ${count(terms.pairs, "pair")} were locked with the boards, and everybody sat where the movement says.`;
  const rulings = Object.entries(RULINGS).flatMap(([kind, [one, several]]) => {
    const made = rulingsInOrder.filter((ruling) => ruling.kind === kind).length;
    return made ? `${made} ${made === 1 ? one : several}` : [];
  });
  if (rulings.length) yield `The director's rulings are on record: ${listed(rulings)}.`;
  const drawn = locked.provableDraws.length;
  if (drawn) yield `Working out ${count(drawn, "draw")} again gave the same opponents as were signed for.`;
  if (ranking && isRanked(locked))
    yield `The ranking after ${count(ranking.boards, "board")} is the one that the results and rulings give.`;
}

/** A sentence to end a headline with, if a board did not end as its receipt has it. @param {Verdict} verdict */
export function playTakenBack({ agreements }) {
  const boards = new Set(agreements.flatMap(({ receipt, takenBack }) => (takenBack ? receipt.board : [])));
  return boards.size
    ? ` On ${boardNumbers(boards)}, the director took back what the player saw, and the result differs.`
    : "";
}

/** @param {Verdict["agreements"][number]} agreement */
function describeReceipt({ receipt: { board, partial }, place, takenBack }) {
  const extent = partial || takenBack ? "hand is the one" : "hand, calls, cards and tricks are those";
  return `On board ${board}, the ${extent} that ${SEAT_NAMES[seatOf(place)]} saw at the table.`;
}

/** @param {LockedSet} locked @param {boolean} joined It needs no earlier set to be shown. */
function* looseEnds(locked, joined) {
  const { lock, terms, start, results } = locked;
  const subject = lock.terms ? "the event" : `board ${locked.numbers[0]}`;
  if (locked.void)
    yield `A shuffle for ${subject} was called off (“${locked.void.reason}”). That shows, but the motive does not.`;
  const abandoned = new Set(
    [...results.values()].filter(({ end }) => end.startsWith("abandoned")).map(({ board }) => board),
  );
  if (abandoned.size) {
    const fate = lock.terms ? "not played at every table" : "abandoned";
    yield `${boardsNamed([...abandoned])} ${abandoned.size > 1 ? "were" : "was"} ${fate}.`;
  }
  if (!joined && lock.prev !== NO_PREVIOUS)
    yield `The shuffle before ${subject} is not shown, and may have been called off.`;
  for (const [slot, { player }] of lock.seats) {
    if (/^program[nesw]$/.test(player))
      yield `${SEAT_NAMES[seatOf(slot)]} is a Table Manager program, which cannot give a seed.`;
  }
  if (!lock.terms || !start) return;
  if (!terms) yield "The event's movement and ranking were not checked, because its terms are not here.";
  else if (!isRanked(locked))
    yield "No ranking of these records was checked. That takes the whole event's transcript.";
  if (locked.provableDraws.length < locked.draws.size)
    yield "Not every draw was worked out again from these records. That takes all the boards before it.";
  const own = locked.rulingsInOrder.flatMap(({ number, ownSide }) => (ownSide ? number : []));
  if (own.length) yield `The director ruled on their own side in ${rulingsNamed(own)}.`;
  const overturned = locked.progress?.overturned ?? [];
  if (overturned.length)
    yield `A draw used ${rulingsNamed(overturned)}, which the director later reversed or replaced. The draw stands.`;
  const displacing = displacingRulings(locked);
  if (displacing.length)
    yield `Boards that people had played count as average for a late pair, by ${rulingsNamed(displacing)}.`;
  if (locked.rulings.size)
    yield "A ruling is the director's word. That it is on record does not make it just.";
}

/** The late pairs' rulings that make averages of boards which a contributor finished in that pair. @param {LockedSet} locked */
function displacingRulings(locked) {
  const { progress, lock, contributors } = locked;
  if (!progress || progress.terms.form === "teams") return [];
  const people = new Set(contributors.map((slot) => lock.seats.get(slot)?.player));
  const { roundOf } = progress.played;
  /** @param {number} board @param {number} pair */
  const wasPlayed = (board, pair) =>
    roundOf.get(board)?.pairings.some(({ table, ns, ew }) => {
      const result = locked.result(board, table);
      if (!result || result.end.startsWith("abandoned")) return false;
      return result.players.some((player, seat) => (seat % 2 ? ew : ns) === pair && people.has(player));
    });
  const order = [...roundOf.keys()];
  const late = inForce(progress.rulings).filter((each) => each.kind === "late");
  return late
    .filter((each) => each === late.findLast(({ pair }) => pair === each.pair))
    .filter(({ pair, from }) => order.slice(0, order.indexOf(from)).some((board) => wasPlayed(board, pair)))
    .map(({ number }) => number);
}
