/** The checks on what a set's records say: its seeds, its deals, and the play on them. */

import { handsOf, partnerOf } from "../../bridge/notation.js";
import { checkCards, followAuction, IllegalActionError, tricksOf, wonBy } from "../../bridge/rules.js";
import { FailedCheck } from "../failure.js";
import { sha256Hex } from "../sha256.js";
import { dealFromSeeds } from "../shuffle.js";

/**
 * @import {Seat} from "../../protocol.js"
 * @import {Ledger, LockedSet} from "../ledger.js"
 * @import {Result, Start, VoidRecord} from "../records/records.js"
 */

/** Checks each set by itself, and then against the others. Throws FailedCheck. @param {Ledger} ledger */
export function checkSets(ledger) {
  const followed = new Set([...ledger.values()].map(({ lock }) => lock.prev));
  for (const [hash, locked] of ledger) {
    const later = [locked.results, locked.reveals, locked.rulings, locked.draws];
    if (locked.void && (locked.start || later.some(({ size }) => size))) {
      throw new FailedCheck("start_and_void", `${locked} was both dealt and called off`);
    }
    if (locked.void) {
      checkVoid(locked, locked.void);
    } else if (locked.start) {
      if (locked.lock.version > 1 && !locked.terms)
        throw new FailedCheck("terms", "the records are an event's, and come without its terms");
      checkStart(locked, locked.start);
      checkBoards(locked, locked.start);
      checkClosed(locked, followed.has(hash));
    } else {
      throw new FailedCheck("unclosed", `${locked} was neither dealt nor called off`);
    }
  }
  checkServerReuse(ledger);
  checkNeighbours(ledger, followed);
}

/** Every promised seed is there, and no other. Throws FailedCheck. @param {LockedSet} locked @param {Start} start */
export function checkStart(locked, start) {
  const dropped = locked.contributors.find((slot) => !start.seeds.has(slot));
  if (dropped) throw new FailedCheck("contributors", `${locked} leaves out the seed of ${dropped}`);
  checkNoStranger(locked, start.seeds);
  const [wrong] = wrongSeeds(locked, start.seeds);
  if (wrong) throw wrongSeed(locked, wrong);
}

/** Throws FailedCheck unless the void fits its lock. @param {LockedSet} locked @param {VoidRecord} voided */
export function checkVoid(locked, voided) {
  if ([...voided.boards.keys()].join() !== locked.numbers.join()) {
    throw new FailedCheck("void", `the void of ${locked} does not list the boards that were locked`);
  }
  for (const [number, seed] of voided.boards) checkServerSeed(locked, number, seed);
  checkNoStranger(locked, voided.seeds);
  const [wrong] = wrongSeeds(locked, voided.seeds);
  if (wrong && voided.reason !== "mismatch") throw wrongSeed(locked, wrong);
  const blamesPlayers = voided.reason === "missing" || voided.reason === "mismatch";
  if (blamesPlayers && !wrong && voided.seeds.size === locked.contributors.length) {
    throw new FailedCheck(
      "void",
      `${locked} was called off for a bad seed, yet every seed is there and matches`,
    );
  }
}

/** @param {LockedSet} locked @param {Map<string, string>} seeds */
function checkNoStranger(locked, seeds) {
  const added = [...seeds.keys()].find((slot) => !locked.contributors.includes(slot));
  if (added) throw new FailedCheck("contributors", `${locked} has a seed from ${added}, who promised none`);
}

/** @param {LockedSet} locked @param {Map<string, string>} seeds */
const wrongSeeds = (locked, seeds) =>
  [...seeds].filter(([slot, seed]) => !locked.opens(slot, seed)).map(([slot]) => slot);

/** @param {LockedSet} locked @param {string} slot */
const wrongSeed = (locked, slot) =>
  new FailedCheck("seed_commitment", `the seed of ${slot} in ${locked} is not the one that was locked`);

/** @param {LockedSet} locked @param {number} number @param {string} seed */
function checkServerSeed(locked, number, seed) {
  if (sha256Hex(seed) !== locked.lock.boards.get(number)?.commitment) {
    throw new FailedCheck(
      "server_commitment",
      `the server's seed for board ${number} is not the one it locked`,
    );
  }
}

/** @param {LockedSet} locked @param {Start} start */
function checkBoards(locked, start) {
  const results = [...locked.results.values()];
  const played = results.map(({ board }) => board);
  const unknown = [...played, ...locked.reveals.keys()].find((number) => !locked.lock.boards.has(number));
  if (unknown) throw new FailedCheck("board", `board ${unknown} is not in the lock`);
  const stray = results.find(({ board, table }) => !locked.tablesOn(board).includes(table));
  if (stray) throw new FailedCheck("table", `table ${stray.table} does not have four seats in the lock`);
  const hidden = played.find((number) => !locked.reveals.has(number));
  if (hidden) throw new FailedCheck("no_reveal", `the server has not shown its seed for board ${hidden}`);
  for (const [number, { dealer }] of locked.lock.boards) {
    const reveal = locked.reveals.get(number);
    if (!reveal) continue;
    checkServerSeed(locked, number, reveal.serverSeed);
    const unplayed = new FailedCheck("no_result", `board ${number} is revealed without every table's result`);
    if (!played.includes(number)) throw unplayed;
    const deal = dealFromSeeds(reveal.serverSeed, start.hash, number);
    for (const table of locked.tablesOn(number)) {
      const result = locked.result(number, table);
      if (!result) throw unplayed;
      const where = `board ${number}${locked.tables.length > 1 ? ` at table ${table}` : ""}`;
      if (result.deal !== deal)
        throw new FailedCheck("deal", `${where} was not the deal that the seeds give`);
      checkPlay(dealer, result, where);
    }
  }
}

/** @template T @param {string} check @param {string} where @param {() => T} follow */
function lawfully(check, where, follow) {
  try {
    return follow();
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error;
    throw new FailedCheck(check, `${where} breaks the rules: ${error.message}`);
  }
}

/** Throws FailedCheck unless the calls and cards are legal. @param {Seat} dealer @param {Pick<Result, "calls" | "cards" | "deal">} moves @param {string} where */
export function followPlay(dealer, { calls, cards, deal }, where) {
  const { over, contract } = lawfully("calls", where, () => followAuction(dealer, calls));
  if (cards.length && !contract)
    throw new FailedCheck("cards", `${where} has cards played without a contract`);
  const tricks = contract ? tricksOf(contract.declarer, contract.strain, cards) : [];
  lawfully("cards", where, () => checkCards(tricks, handsOf(deal)));
  return { over, contract, tricks };
}

/** @param {Seat} dealer @param {Result} result @param {string} where */
function checkPlay(dealer, result, where) {
  const { cards, end, tricks: total } = result;
  const { over, contract, tricks } = followPlay(dealer, result, where);
  const won = contract ? wonBy(tricks, contract.declarer) : 0;
  const finished = contract ? cards.length === 52 : over;
  if (end.startsWith("claim") && total !== null) {
    if (!contract || end.endsWith(partnerOf(contract.declarer))) {
      throw new FailedCheck("end", `${where} ends in a claim by a player who could not claim`);
    }
    if (total < won || total > won + 13 - Math.floor(cards.length / 4)) {
      throw new FailedCheck("tricks", `${where} ends in an impossible claim`);
    }
  } else if (finished === end.startsWith("abandoned")) {
    throw new FailedCheck("end", `${where} ends as '${end}' when it is ${finished ? "over" : "not over"}`);
  } else if (total !== null && total !== won) {
    throw new FailedCheck("tricks", `${where} gives declarer ${total} tricks, not the ${won} won`);
  }
}

/** An event may be checked a board at a time; otherwise a dropped board is a redeal. @param {LockedSet} locked @param {boolean} followed */
function checkClosed(locked, followed) {
  const hidden = locked.numbers.find((number) => !locked.reveals.has(number));
  const eventUnderWay = locked.lock.terms && (locked.reveals.size || locked.terms) && !followed;
  if (hidden && !eventUnderWay)
    throw new FailedCheck("unclosed", `board ${hidden} was dealt but has no result`);
}

/** @param {Ledger} ledger */
function checkServerReuse(ledger) {
  const used = new Set();
  for (const locked of ledger.values()) {
    for (const value of [
      locked.lock.set,
      ...[...locked.lock.boards.values()].map((each) => each.commitment),
    ]) {
      if (used.has(value)) throw new FailedCheck("reuse", `${locked} repeats an earlier set or server seed`);
      used.add(value);
    }
  }
}

/** Files may leave gaps, but no set belongs between one board and the same four players' next. @param {Ledger} ledger @param {Set<string>} followed */
function checkNeighbours(ledger, followed) {
  /** @param {LockedSet} locked @param {number} board */
  const sitting = ({ publicKey, lock }, board) =>
    [publicKey, board, ...[...lock.seats].map(([slot, { player }]) => `${slot} ${player}`)].join();
  const casual = [...ledger.values()].filter(({ lock }) => !lock.terms);
  const ends = new Set(
    casual
      .filter(({ lock }) => !followed.has(lock.hash))
      .map((each) => sitting(each, Math.max(...each.numbers))),
  );
  for (const locked of casual) {
    if (!ledger.has(locked.lock.prev) && ends.has(sitting(locked, locked.numbers[0] - 1))) {
      throw new FailedCheck("chain", `${locked} does not follow the board before it, so one may be hidden`);
    }
  }
}
