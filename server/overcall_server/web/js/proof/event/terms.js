/** An event's terms: its form of scoring and its whole movement. A lock holds the hash of their text. */

/**
 * @typedef {{table: number, ns: number, ew: number}} Pairing
 * @typedef {{number: number, boards: number[], pairings: Pairing[]}} Round A Swiss round has no pairings until it is drawn.
 * @typedef {object} Terms `withDraw` and `withLatePair` give them as they are played, with the same text.
 * @property {string} text
 * @property {string} hash
 * @property {number} version
 * @property {"matchpoints" | "cross_imps" | "teams"} form
 * @property {"mitchell" | "howell" | "round_robin" | "one_winner_mitchell" | "swiss"} movement
 * @property {string | null} scale That of the victory points, in an event that is ranked by them.
 * @property {number[]} handicaps Each entry's in hundredths, or none.
 * @property {number} pairs
 * @property {number} tables
 * @property {Round[]} rounds
 * @property {Map<number, Round>} roundOf By board, in the order of play.
 * @property {number} [lateBoard] If the last pair came late and took the sit-out, its first board.
 */

/** 1 to `last`. @param {number} last */
export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** What is ranked: the pair itself, or its team. @param {Terms} terms @param {number} pair */
export const entryOf = ({ form }, pair) => (form === "teams" ? Math.ceil(pair / 2) : pair);

/** Those who are ranked together. @param {Terms} terms @param {number} pair */
export function fieldOf({ movement, pairs, tables, lateBoard }, pair) {
  if (movement !== "mitchell") return "all";
  return (lateBoard ? pair < tables || pair === pairs : pair <= tables) ? "ns" : "ew";
}

/** @param {Round} round */
export const pairsOf = ({ pairings }) => pairings.flatMap(({ ns, ew }) => [ns, ew]);

/** Those who sit out a round. A late pair is never among them. @param {Terms} terms @param {Round} round */
export function restingIn({ pairs, lateBoard }, round) {
  const playing = new Set(pairsOf(round));
  return upTo(lateBoard ? pairs - 1 : pairs).filter((pair) => !playing.has(pair));
}

/** Whether there is a sit-out that a late pair could take. @param {Terms} terms */
export const hasRoom = ({ version, form, pairs }) => version > 1 && form !== "teams" && pairs % 2 === 1;

/** The tables that play a board. A late pair's may begin in the middle of a round. @param {Terms} terms @param {number} board */
export function pairingsOn({ roundOf, tables, lateBoard }, board) {
  const { boards = [], pairings = [] } = roundOf.get(board) ?? {};
  return boards.indexOf(lateBoard ?? 0) > boards.indexOf(board) ? pairings.slice(0, tables - 1) : pairings;
}

/** The tables for these meetings of two entries. @param {Terms} terms @param {readonly number[][]} meetings @returns {Pairing[]} */
export function atTables({ form }, meetings) {
  /** @param {number[]} teams */
  const rooms = ([one, other]) => [
    [2 * one - 1, 2 * other],
    [2 * other - 1, 2 * one],
  ];
  const seated = form === "teams" ? meetings.flatMap(rooms) : meetings;
  return seated.map(([ns, ew], index) => ({ table: index + 1, ns, ew }));
}

/** @param {Omit<Terms, "rounds" | "roundOf">} terms @param {Round[]} rounds @returns {Terms} */
export const withRounds = (terms, rounds) => ({
  ...terms,
  rounds,
  roundOf: new Map(rounds.flatMap((round) => round.boards.map((board) => [board, round]))),
});

/** @param {Terms} terms @param {number} number @param {Pairing[]} pairings */
export const withDraw = (terms, number, pairings) =>
  withRounds(
    terms,
    terms.rounds.map((round) => (round.number === number ? { ...round, pairings } : round)),
  );

/** With one more pair, which from this board meets whoever would rest. @param {Terms} terms With room. @param {number} board */
export function withLatePair(terms, board) {
  const [first, late, table] = [terms.roundOf.get(board)?.number ?? 0, terms.pairs + 1, terms.tables + 1];
  const rounds = terms.rounds.map((round) => {
    if (round.number < first || !round.pairings.length) return round;
    const [rival = late] = restingIn(terms, round);
    const switched = terms.movement === "one_winner_mitchell" && round.pairings[0].ns > terms.tables;
    const added = switched ? { table, ns: rival, ew: late } : { table, ns: late, ew: rival };
    return { ...round, pairings: [...round.pairings, added] };
  });
  return withRounds({ ...terms, pairs: late, tables: table, lateBoard: board }, rounds);
}

/** Whether a round has this pairing, or could yet come to have it by its draw or a late pair. @param {Terms} terms @param {Round} round @param {Pairing} pairing */
export function maySeat(terms, { pairings }, { table, ns, ew }) {
  const known = pairings[table - 1];
  if (known) return known.ns === ns && known.ew === ew;
  return !pairings.length || (hasRoom(terms) && table === pairings.length + 1);
}
