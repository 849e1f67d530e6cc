/** The tables of a round, as everybody may see them. */

import { capitalised, count, listed } from "../bridge/words.js";
import { h } from "../ui/dom.js";
import { clock, UNFINISHED_RULE } from "./clock.js";
import { absentOf, boardsName, pairName, playersOf } from "./words.js";

/**
 * @import {EventView, RoundView, TableLine} from "../protocol.js"
 * @import {Child} from "../ui/dom.js"
 * @import {Event} from "./visit.js"
 */

/** So many tables fit on a phone with room to spare. */
const FEW_TABLES = 4;

/** @param {EventView} view @param {{ns: number, ew: number}} table */
const seatedAt = (view, { ns, ew }) => [ns, ew].flatMap((pair) => playersOf(view, pair));

/** @param {EventView} view @param {{ns: number, ew: number}} table */
export const meeting = (view, { ns, ew }) => [ns, ew].map((pair) => pairName(pair, playersOf(view, pair)));

/**
 * A list of tables, in which those of bots are folded away if they are many.
 * @template {TableLine} T
 * @param {EventView} view
 * @param {T[]} tables
 * @param {{list: string, row: (table: T) => Child, playing: (table: T) => boolean, urgent?: (table: T) => unknown}} how
 */
export function tableList(view, tables, { list, row, playing, urgent }) {
  const ofBots = tables.filter((table) => !urgent?.(table) && seatedAt(view, table).every(({ bot }) => bot));
  const folded = ofBots.length > FEW_TABLES ? ofBots : [];
  const busy = folded.filter(playing).length;
  return [
    h(list, null, tables.filter((table) => !folded.includes(table)).map(row)),
    folded.length > 0 &&
      h(
        "details",
        { key: "bots" },
        h("summary", null, `${count(folded.length, "table")} of bots`, busy > 0 && `, ${busy} still playing`),
        h(list, null, folded.map(row)),
      ),
  ];
}

/** @param {Event} event @param {RoundView} round */
function tablesOfRound({ view, you }, round) {
  if (!round.tables.length)
    return h("p", null, "This round is drawn from the standings when the break ends.");
  /** @param {TableLine} table */
  const row = (table) => {
    const { number, ns, ew } = table;
    const done = view.stage === "round" ? you.progress?.[number] : undefined;
    const ours = ns === you.pair || ew === you.pair;
    const absent = ours || you.directing ? absentOf(view, seatedAt(view, table)) : [];
    return h(
      "li",
      { key: number, class: { ours }, "aria-label": `Table ${number}` },
      h(
        "div.progress",
        null,
        h("strong", null, `Table ${number}`),
        done !== undefined && [
          h("span.meter", { vars: { share: done / round.boards.length } }),
          h(
            "small",
            null,
            done === round.boards.length ? "Finished" : `${done} of ${round.boards.length} done`,
          ),
        ],
      ),
      h(
        "div.meeting",
        null,
        meeting(view, table),
        absent.length > 0 &&
          h("small.absent", null, `Not connected: ${listed(absent.map(({ name }) => name))}`),
      ),
    );
  };
  /** @param {TableLine} table */
  const playing = ({ number }) => (you.progress?.[number] ?? Infinity) < round.boards.length;
  return tableList(view, round.tables, { list: "ul.round-tables", row, playing });
}

/** @param {EventView} view @param {RoundView} round */
const resting = (view, round) =>
  round.resting.length > 0 &&
  h(
    "ul.round-tables",
    { key: "resting" },
    h(
      "li",
      null,
      h("strong", null, view.plan.movement === "swiss" ? "Bye" : "Sitting out"),
      h(
        "div.meeting",
        null,
        round.resting.map((pair) => pairName(pair, playersOf(view, pair))),
      ),
    ),
  );

/** @param {Event} event @param {{controls?: Child, tables?: Child}} [own] What a director has above the tables, and in their place. */
export function roundPanel(event, { controls, tables } = {}) {
  const { view } = event;
  const { round, plan, stage } = view;
  if (!round) return null;
  const title = `${stage === "break" ? "Break before round" : "Round"} ${round.number} of ${plan.rounds}`;
  return h(
    "section.panel",
    { key: "round" },
    h(
      "div.heading",
      null,
      h("div", null, h("h2", null, title), h("p.quiet", null, capitalised(boardsName(round.boards)))),
      clock(event, { ofRound: true }),
      controls,
    ),
    tables || tablesOfRound(event, round),
    resting(view, round),
    stage === "round" &&
      !controls &&
      (view.options.seconds_per_board || round.time_up) &&
      h("p.quiet.aside-note", null, UNFINISHED_RULE),
  );
}
