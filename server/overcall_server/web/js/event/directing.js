/** The tables of a round as everybody may see them, and the director's controls. */

import { listed } from "../bridge/words.js";
import { button, buttonRow, confirmFirst, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { navigate, openDialog } from "../ui/screen.js";
import { clock, UNFINISHED_RULE } from "./clock.js";
import { announcing } from "./log.js";
import { benchOf, openSubstitution } from "./rulings.js";
import { pairName, playersOf } from "./words.js";

/**
 * @import {RoundView} from "../protocol.js"
 * @import {Event} from "./attendance.js"
 */

/** @param {Event} event @param {RoundView} round */
export function tablesOfRound(event, round) {
  const { view, you } = event;
  const resting = view.pairs.filter(
    ({ number }) => !round.tables.some(({ ns, ew }) => ns === number || ew === number),
  );
  const rows = round.tables.map(({ number, ns, ew }) => {
    const done = view.stage === "round" ? you.progress?.[number] : undefined;
    const absent = [ns, ew]
      .flatMap((pair) => playersOf(view, pair))
      .filter(({ id, bot }) => !bot && !view.connected.includes(id));
    const watch = async () => (await event.escort.watch(number)) && navigate(event.path("table"));
    return h(
      "li",
      { key: number, class: { ours: ns === you.pair || ew === you.pair }, "aria-label": `Table ${number}` },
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
        pairName(ns, playersOf(view, ns)),
        pairName(ew, playersOf(view, ew)),
        absent.length > 0 &&
          h("small.absent", null, `Not connected: ${listed(absent.map(({ name }) => name))}`),
      ),
      event.may("watch") && button("Watch", watch, { "aria-label": `Watch table ${number}` }),
    );
  });
  return h(
    "ul.round-tables",
    null,
    rows,
    resting.length > 0 &&
      h(
        "li",
        { key: "resting" },
        h("strong", null, "Sitting out"),
        h(
          "div.meeting",
          null,
          resting.map(({ number, players }) => pairName(number, players)),
        ),
      ),
  );
}

/** @param {Event} event */
export function directing(event) {
  const { view } = event;
  /** @param {string} type @param {object} [fields] */
  const order = (type, fields) => () => event.send({ type, ...fields });
  const round = view.round?.number;
  const endRound = () =>
    confirmFirst(`End round ${round} now?`, UNFINISHED_RULE, "End the round", order("end_round", { round }));
  const endEvent = () =>
    confirmFirst(
      "End the event now?",
      "Bots finish any board that is on a table, and no more rounds are played. The standings then become final.",
      "End the event",
      order("end_event"),
    );
  const bench = benchOf(view).map(({ name }) => name);
  return [
    buttonRow(
      event.may("pause") && button([icon("pause"), "Pause"], order("pause")),
      event.may("resume") && mainButton("Resume", order("resume")),
      event.may("add_time") &&
        [1, 5].map((minutes) =>
          button(`+${minutes} min`, order("add_time", { seconds: 60 * minutes }), {
            key: minutes,
            title: "Add time to the clock",
          }),
        ),
      event.may("substitute") && button("Substitute…", () => openSubstitution(event), { key: "substitute" }),
    ),
    bench.length > 0 && h("p.quiet", null, `Ready to substitute: ${listed(bench)}.`),
    announcing(event),
    h(
      "p.quiet.aside-note",
      null,
      "All that you do goes in the log. To adjust a score, open the board's traveller.",
    ),
    buttonRow(
      event.may("end_round") &&
        (view.stage === "break"
          ? button(`Start round ${round} now`, order("end_round", { round }))
          : button("End the round…", endRound)),
      event.may("end_event") && button("End the event…", endEvent, { key: "event" }),
    ),
  ];
}

/** The same controls for an organiser who is at a table. @param {Event} event */
export const openDirecting = (event) =>
  openDialog("Direct", () => {
    const { round } = event.view;
    return round
      ? [
          h("div.heading", null, h("h3", null, `Round ${round.number}`), clock(event)),
          directing(event),
          tablesOfRound(event, round),
        ]
      : h("p", null, "The event is over.");
  });
