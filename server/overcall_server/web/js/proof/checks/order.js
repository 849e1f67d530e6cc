/** The order of one transcript, which tells one story: set after set, each lock naming the one before. */

import { FailedCheck } from "../failure.js";

/** Throws FailedCheck. @param {import("../records/records.js").DealRecord[]} records @param {string} name */
export function checkOrder(records, name) {
  /** @type {Map<string, number>} Of each start by its lock, and of each reveal by its lock and board. */
  const places = new Map();
  const present = new Set();
  for (const [place, record] of records.entries()) {
    if (present.has(record.hash))
      throw new FailedCheck("order", `record ${place + 1} of ${name} is a repeat`);
    present.add(record.hash);
    if (record.kind === "start") places.set(record.lock, place);
    if (record.kind === "reveal") places.set(`${record.lock} ${record.board}`, place);
  }
  let current = null;
  let [lastRuling, lastDraw] = [0, 0];
  for (const [place, record] of records.entries()) {
    const where = `record ${place + 1} of ${name}`;
    if (record.kind === "lock") {
      if (current && record.prev !== current) {
        throw new FailedCheck("chain", `${where} is a lock that does not name the lock before it`);
      }
      [current, lastRuling, lastDraw] = [record.hash, 0, 0];
      continue;
    }
    const { kind, lock } = record;
    const revealed = "board" in record ? (places.get(`${lock} ${record.board}`) ?? place) : place;
    if (
      (present.has(lock) && lock !== current) ||
      kind === "ranking" ||
      (kind !== "start" && kind !== "void" && place < (places.get(lock) ?? 0)) ||
      (kind === "result" && place > revealed) ||
      ("number" in record && place < revealed) ||
      (kind === "draw" && record.round < lastDraw) ||
      ("number" in record && record.number < lastRuling)
    ) {
      throw new FailedCheck("order", `${where} is out of order`);
    }
    if ("number" in record) lastRuling = record.number;
    if (kind === "draw") lastDraw = record.round;
  }
}
