/** An event in words: its form, its plan, its pairs and their scores. */

import { count, duration, signed } from "../bridge/words.js";
import { h } from "../ui/dom.js";

/**
 * @import {EventView, PlanView, Player} from "../protocol.js"
 * @typedef {EventView["options"]["form"]} Form
 */

/** @type {Record<Form, string>} */
export const FORM_NAMES = {
  matchpoints: "Pairs, by matchpoints",
  cross_imps: "Pairs, by cross-IMPs",
  teams: "Teams",
};
/** @type {Record<PlanView["movement"], string>} */
const MOVEMENT_NAMES = {
  mitchell: "Mitchell",
  howell: "Howell",
  round_robin: "Round robin",
  one_winner_mitchell: "One-winner Mitchell",
  swiss: "Swiss",
};
/** @type {Record<EventView["stage"], string>} */
export const STAGE_NAMES = {
  entry: "Taking entries",
  dealing: "Shuffling",
  round: "Under way",
  break: "Under way",
  finished: "Finished",
  cancelled: "Cancelled",
};
export const SCALE_NAMES = {
  wbf: "the World Bridge Federation's continuous scale",
  ebu: "the English Bridge Union's scale for Swiss pairs",
};
export const PENALTY_UNITS = { matchpoints: "matchpoints", imps: "IMPs", victory_points: "victory points" };
/** The usual pace of a club, for an event that has no clock. */
const UNTIMED_SECONDS = 420;

/** @param {EventView | null} view */
export const inCharge = (view) => (view?.lesson ? "teacher" : "director");

/** @param {string} title */
export const eventTitle = (title) => title || "Duplicate event";

/** Such as "Howell, 3 rounds of 2 boards". @param {PlanView} plan */
export const planName = ({ movement, rounds, boards_per_round }) =>
  `${MOVEMENT_NAMES[movement]}, ${count(rounds, "round")} of ${count(boards_per_round, "board")}`;

/** @param {EventView} view */
export function lengthInTime({ options: { seconds_per_board, break_seconds }, plan }) {
  const play = plan.rounds * plan.boards_per_round * (seconds_per_board ?? UNTIMED_SECONDS);
  const minutes = Math.ceil((play + (plan.rounds - 1) * break_seconds) / 60);
  return `${seconds_per_board ? "up to" : "about"} ${duration(minutes * 60)}`;
}

/** Such as "boards 4–6". @param {number[]} boards */
export function boardsName(boards) {
  if (boards.length === 1) return `board ${boards[0]}`;
  const unbroken = boards.every((board, index) => board === boards[0] + index);
  return `boards ${unbroken ? `${boards[0]}–${boards.at(-1)}` : boards.join(", ")}`;
}

/** Each one's name by their id, with a number if somebody before them has it. @param {{id: string, name: string}[]} people */
export function distinctNames(people) {
  /** @type {Map<string, string>} */
  const names = new Map();
  /** @type {Set<string>} */
  const taken = new Set();
  for (const { id, name } of people) {
    let shown = name;
    for (let number = 2; taken.has(shown.toLowerCase()); number++) shown = `${name} (${number})`;
    taken.add(shown.toLowerCase());
    names.set(id, shown);
  }
  return names;
}

/**
 * The view as it is shown. Namesakes are numbered in the order of entry, so that a partner or a director can
 * tell them apart.
 * @param {EventView} view
 * @returns {EventView}
 */
export function withDistinctNames(view) {
  // Somebody who lost their browser, and is put back as a new guest, takes over their own name.
  const placed = new Set(
    view.stage === "entry" ? [] : view.pairs.flatMap(({ players }) => players.map(({ id }) => id)),
  );
  const inOrder = view.entrants.toSorted((one, other) => +placed.has(other.id) - +placed.has(one.id));
  const names = distinctNames(inOrder);
  /** @template {{id: string, name: string}} T @param {T} person @returns {T} */
  const named = (person) => ({ ...person, name: names.get(person.id) ?? person.name });
  return {
    ...view,
    entrants: view.entrants.map(named),
    pairs: view.pairs.map((pair) => ({ ...pair, players: [named(pair.players[0]), named(pair.players[1])] })),
  };
}

/** The people among these who are not following the event now. @param {EventView} view @param {Player[]} players */
export const absentOf = ({ connected }, players) =>
  players.filter(({ id, bot }) => !bot && !connected.includes(id));

/** Those who have entered, and have no place in a pair. @param {EventView} view */
export const benchOf = ({ entrants, pairs }) =>
  entrants.filter(({ id }) => !pairs.some(({ players }) => players.some((player) => player.id === id)));

/** A person is named before their bot. @param {Player[]} players */
function namesOf(players) {
  const people = players.filter(({ bot }) => !bot).map(({ name }) => name);
  if (!people.length) return ["Bots"];
  return people.length < players.length ? [...people, "Bot"] : people;
}

/** Each name is set apart, so that one written from right to left cannot turn the other round. @param {Player[]} players */
export const partners = (players) =>
  namesOf(players).map((name, index) => [index > 0 && " & ", h("bdi", null, name)]);

/** @param {EventView} view @param {number} pair */
export const playersOf = (view, pair) => view.pairs.find(({ number }) => number === pair)?.players ?? [];

/** A pair's two places. One that has changed hands is named as "Ann / Cat". @param {EventView} view @param {number} pair @returns {Player[]} */
export function creditedTo(view, pair) {
  const { players = [], earlier = [] } = view.pairs.find(({ number }) => number === pair) ?? {};
  return players.map((player, place) => {
    const holders = [...earlier[place], player];
    const names = new Set(holders.map(({ bot, name }) => (bot ? "Bot" : name)));
    return { ...(holders.find(({ bot }) => !bot) ?? player), name: [...names].join(" / ") };
  });
}

/** A pair's number and names. @param {number} pair @param {Player[]} players */
export const pairName = (pair, players) =>
  h(
    "span.pair-name",
    null,
    h("span.number", null, h("span.unseen", null, "Pair "), pair),
    " ",
    h("span", null, partners(players)),
  );

/** @param {EventView} view @param {number} team */
const teamText = (view, team) => view.teams.find(({ number }) => number === team)?.name || `Team ${team}`;

/** @param {EventView} view @param {number} team */
export const teamName = (view, team) => h("bdi", null, teamText(view, team));

/** Whatever is ranked: a team, or else a pair. @param {EventView} view @param {number} entry */
export const entryName = (view, entry) =>
  view.options.form === "teams" ? teamName(view, entry) : pairName(entry, creditedTo(view, entry));

/** The same for a list of choices. @param {EventView} view @param {number} entry */
export const entryText = (view, entry) =>
  view.options.form === "teams"
    ? teamText(view, entry)
    : `Pair ${entry}: ${namesOf(playersOf(view, entry)).join(" & ")}`;

/** What a pair won on one board. @param {Form} form @param {number | undefined} points @param {number | null} top */
export function pointsName(form, points, top) {
  if (points === undefined) return "–";
  return top ? `${Math.round((100 * points) / top)}%` : signed(points, form === "teams" ? 0 : 2);
}

/** What the entries are ranked by. @param {EventView} view */
export const rankedBy = ({ options: { form }, plan }) =>
  form === "teams" || plan.movement === "swiss"
    ? "victory_points"
    : form === "cross_imps"
      ? "imps"
      : "matchpoints";

/** What ranks a pair or a team, without its unit unless that is a sign. @param {EventView} view @param {{score: number | null}} rank */
export function scoreName(view, { score }) {
  if (score === null) return "–";
  return rankedBy(view) === "imps" ? signed(score, 2) : score.toFixed(2) + (scoreUnit(view) ? "" : "%");
}

/** The same with this after it stands by itself. @param {EventView} view */
export const scoreUnit = (view) =>
  ({ matchpoints: "", imps: " IMPs", victory_points: " VPs" })[rankedBy(view)];

/** @param {EventView} view */
export const handicapUnit = (view) => (scoreUnit(view) ? PENALTY_UNITS[rankedBy(view)] : "percentage points");
