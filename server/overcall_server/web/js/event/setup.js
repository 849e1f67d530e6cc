/** What the organiser settles before the start: the plan, the deals and system, and the other options. */

import { count, duration, listed, sentence } from "../bridge/words.js";
import { hourOf } from "../club/words.js";
import { connection } from "../net/connection.js";
import { Refusal } from "../net/refusal.js";
import { botKinds, numbers, optionFields, PACES, waits } from "../ui/choices.js";
import { button, buttonRow, confirmFirst, field, mainButton, panel, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { unprovenTag } from "../ui/results.js";
import { attempt } from "../ui/screen.js";
import { dealsField } from "../ui/uploads.js";
import { UNFINISHED_RULE } from "./clock.js";
import { AS_A_LESSON } from "./lobby.js";
import { eventSystems } from "./systems.js";
import { FORM_NAMES, lengthInTime, planName, SCALE_NAMES } from "./words.js";

/**
 * @import {PlanView} from "../protocol.js"
 * @import {Event} from "./visit.js"
 */

const [MOST_TABLES, MOST_BOARDS] = [40, 100];
/** A club's session is about so many boards, and seldom more than the second. */
const [USUAL_BOARDS, LONG_BOARDS] = [24, 36];

/** @param {number} first @param {number} last */
const range = (first, last) => numbers(Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** @type {[string, string][]} */
const PAIRS_MOVEMENTS = [
  ["howell", "Howell: one winner"],
  ["mitchell", "Mitchell: two winners"],
  ["one_winner_mitchell", "Mitchell: one winner"],
];
/** @type {Record<string, [string, string][]>} By the scoring. Teams play a round robin unless they play a Swiss. */
const MOVEMENTS = {
  matchpoints: [...PAIRS_MOVEMENTS, ["swiss", "Swiss: drawn by the standings"]],
  cross_imps: PAIRS_MOVEMENTS,
  teams: [
    ["howell", "Round robin"],
    ["swiss", "Swiss: drawn by the standings"],
  ],
};

/** The movement, or else the first that this scoring has. @param {string} form @param {string} movement */
const movementFor = (form, movement) =>
  (MOVEMENTS[form].find(([each]) => each === movement) ?? MOVEMENTS[form][0])[0];

/** The options that give a plan. @param {PlanView} plan */
const optionsFor = ({ movement, rounds, boards_per_round }) => ({
  movement: movement === "round_robin" ? "howell" : movement,
  rounds,
  boards_per_round,
});

/** Changes options. If no field could play what they come to, the nearest plan is offered. @param {object} options */
function configure(options) {
  const offerNearest = (/** @type {unknown} */ refusal) => {
    if (!(refusal instanceof Refusal) || !refusal.nearest) throw refusal;
    const mended = { ...options, ...optionsFor(refusal.nearest) };
    confirmFirst("That cannot be played", sentence(refusal.message), "Use the nearest", () =>
      configure(mended),
    );
  };
  return attempt(connection.request({ type: "configure_event", options }).catch(offerNearest));
}

/** All the possible rounds grow with the entries, unnoticed, to far more than an evening. @param {Event} event */
const isOverlong = ({ view: { options, plan, prepared } }) =>
  options.rounds === null &&
  !prepared &&
  plan.rounds > 1 &&
  plan.rounds * plan.boards_per_round > LONG_BOARDS;

/** A warning, if the entrants' wishes make more teams than the people and the tables call for. @param {Event} event */
function surplusTeams({ view: { teams, pairs, options } }) {
  const players = pairs.flatMap((pair) => pair.players);
  const bots = players.filter(({ bot }) => bot).length;
  const peopled = Math.ceil((players.length - bots) / 4);
  const needed = Math.max(
    2 * Math.ceil(options.tables / 2),
    options.sit_out ? peopled : peopled + (peopled % 2),
  );
  return teams.length > needed
    ? [
        `The teams and partners that people have asked for make ${teams.length} teams where ${needed} would do, so bots fill ${count(bots, "seat")}.`,
      ]
    : [];
}

/** @param {Event} event */
function shortening({ view: { plan } }) {
  const rounds = Math.max(Math.round(USUAL_BOARDS / plan.boards_per_round), 1);
  return h(
    "div.note",
    null,
    h("p", null, "That is longer than most sessions."),
    button(`Play ${count(rounds, "round")}: ${count(rounds * plan.boards_per_round, "board")}`, () =>
      configure({ rounds }),
    ),
  );
}

/** @param {Event} event */
export function planPanel(event) {
  const { view, organising } = event;
  const { plan, problem, options } = view;
  const { menu } = optionFields(options, configure);
  const teams = options.form === "teams";
  const swiss = plan.movement === "swiss";
  const entries = teams ? count(plan.pairs / 2, "team") : count(plan.pairs, "pair");
  return panel(
    "The plan",
    h(
      "div",
      { role: "status" },
      // While a club's entries are still few, its members are shown the nearest plan that works.
      problem && (organising || !view.schedule)
        ? h(
            "div.note",
            null,
            h("p", null, sentence(organising ? problem : "the organiser has yet to settle the movement")),
            organising &&
              view.schedule &&
              h("p", null, "More entries may mend this, so it can wait until the start."),
            organising && mainButton(`Use: ${planName(plan)}`, () => configure(optionsFor(plan))),
          )
        : [
            h(
              "p.plan",
              null,
              `${count(plan.rounds * plan.boards_per_round, "board")}, ${lengthInTime(view)} `,
              unprovenTag(view.prepared > 0),
            ),
            h("p.quiet", null, `${planName(plan)}. ${entries} at ${count(plan.tables, "table")}.`),
            swiss &&
              h(
                "p.quiet",
                null,
                `Near neighbours meet, and nobody meets twice. Victory points are on ${SCALE_NAMES[teams ? "wbf" : "ebu"]}.`,
              ),
          ],
    ),
    organising
      ? [
          !problem && isOverlong(event) && shortening(event),
          surplusTeams(event).map((words) => h("p.note", null, words)),
          h(
            "div.pair",
            null,
            field(
              "Scoring",
              select(/** @type {string} */ (options.form), Object.entries(FORM_NAMES), (form) =>
                configure({ form, movement: movementFor(form, options.movement) }),
              ),
            ),
            field(
              "Movement",
              select(movementFor(options.form, options.movement), MOVEMENTS[options.form], (movement) =>
                configure({ movement }),
              ),
            ),
            swiss &&
              menu("sit_out", "With an odd number", [
                [false, "Bots make it even"],
                [true, "One has a bye"],
              ]),
          ),
          h(
            "div.choices",
            null,
            menu("tables", "Tables, at least", range(2, MOST_TABLES)),
            menu("rounds", "Rounds", [
              [null, swiss ? "The usual" : "All possible"],
              ...range(1, MOST_TABLES),
            ]),
            menu("boards_per_round", "Boards a round", range(1, 32)),
            menu("seconds_per_board", "Time a board", [
              ...numbers([180, 240, 300, 360, 420, 450, 480, 540, 600, 900], duration),
              [null, "No clock"],
            ]),
          ),
          event.may("start_event") &&
            !problem &&
            button("Start the event", () => start(event), { class: { primary: true, large: true } }),
        ]
      : options.seconds_per_board && h("p.quiet", null, UNFINISHED_RULE),
  );
}

/** Asks first if somebody would be left out or could not give their seed, or if it would last all night. @param {Event} event */
function start(event) {
  const { entrants, connected, schedule } = event.view;
  /** @param {string} state @param {(entrant: import("../protocol.js").Entrant) => boolean} test */
  const naming = (state, test) => {
    const names = entrants.filter(test).map(({ name }) => name);
    return names.length ? [`${state}: ${listed(names)}.`] : [];
  };
  const doubts = [
    ...(schedule && !event.atHand ? [`It is set for ${hourOf(schedule.starts_at)}.`] : []),
    ...(entrants.some(({ admitted }) => admitted) ? [] : ["Nobody is in yet, so only bots would play."]),
    ...naming("Not admitted, and so left out", ({ admitted }) => !admitted),
    ...naming(
      schedule ? "Not here, so bots keep their places" : "Not connected",
      ({ id, admitted }) => admitted && !connected.includes(id),
    ),
    ...surplusTeams(event),
    ...(isOverlong(event) ? [`It would take ${lengthInTime(event.view)}.`] : []),
  ];
  const go = () => event.send({ type: "start_event", bots_for_missing: Boolean(schedule) });
  return doubts.length ? confirmFirst("Start now?", doubts.join(" "), "Start anyway", go) : go();
}

/** Gives the function that draws the panel, and keeps what was wrong with a file. @param {Event} event */
export function materialsPanel(event) {
  const file = dealsField("Shuffle instead", async (deals) => {
    const { prepared } = await connection.request({ type: "prepare_event", ...deals });
    // Whoever brings deals to a single round means to play them all.
    if (prepared?.boards && event.view.options.rounds === 1)
      configure({ boards_per_round: Math.min(prepared.boards, MOST_BOARDS) });
    return prepared;
  });
  return (/** @type {import("../ui/systems.js").Systems} */ systems) => {
    const { prepared, plan, problem } = event.view;
    const played = plan.rounds * plan.boards_per_round;
    const state = prepared
      ? `${count(prepared, "deal")} from your file. The event is marked as unproven, since you may know the cards.`
      : "Every player's browser takes part in the shuffle, so nobody knows the cards. You can bring deals of your own instead.";
    return panel(
      "Deals and system",
      h("p", { role: "status", class: { note: prepared } }, state),
      !problem &&
        played < prepared &&
        h("p.note", null, `The plan uses only the first ${played === 1 ? "deal" : `${played} deals`}.`),
      file(prepared),
      systems.list.draw("Fetching the systems…", () => eventSystems(event, systems, configure)),
      systems.own((system) => configure({ system })),
    );
  };
}

/** @param {Event} event @param {"event" | "lesson"} kind */
export function cancelButton(event, kind) {
  const words = "Nothing is played, and it cannot be opened again.";
  const cancel = () => event.send({ type: "end_event" });
  const ask = () => confirmFirst(`Cancel the ${kind}?`, words, `Cancel the ${kind}`, cancel);
  return button(`Cancel the ${kind}`, ask);
}

/** @param {Event} event */
export function optionsPanel(event) {
  const { options } = event.view;
  const { flag, menu, title } = optionFields(options, configure);
  return h(
    "details.panel",
    null,
    h("summary", null, "More options"),
    h(
      "div.stack",
      null,
      title("Name of the event"),
      h(
        "div.pair",
        null,
        menu("bots", "Bots", botKinds()),
        menu("pace_ms", "Pace of the bots", PACES),
        menu("break_seconds", "Break between rounds", numbers([0, 10, 20, 30, 60, 120, 300], duration)),
        menu("rest_seconds", "Deal the next board", waits("When all are ready", 10, 15, 30, 60)),
        menu("idle_seconds", "A bot plays for a slow player", waits("Never", 60, 120, 180, 300)),
        menu("away_seconds", "A bot plays for a lost player", waits("Never", 20, 60, 120)),
      ),
      flag("admit_all", "Admit everybody who enters"),
      flag("sit_out", "An odd pair or team sits out", "Otherwise bots make up the number."),
      flag("hints", "Allow hints"),
      flag("undo", "Allow undo", "Bots always agree to one."),
      flag("hide_partner_meanings", "Hide what a partner's calls mean"),
      lessonToggle(event),
      buttonRow(cancelButton(event, "event")),
    ),
  );
}

const AS_A_CONTEST = {
  lesson: false,
  hints: false,
  undo: false,
  hide_partner_meanings: true,
  rest_seconds: 15,
  idle_seconds: 180,
};

/** @param {Event} event */
export const lessonToggle = ({ view }) =>
  toggle(
    "This is a lesson",
    view.options.lesson,
    (on) => configure(on ? AS_A_LESSON : AS_A_CONTEST),
    "Each pupil has a table, and nobody is ranked.",
  );
