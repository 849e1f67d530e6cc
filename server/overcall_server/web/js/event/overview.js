/** An event from its start on: the round, the standings, the boards played, and the files to take away. */

import { count, listed } from "../bridge/words.js";
import { api } from "../net/http.js";
import { button, buttonRow, confirmFirst, downloadLink, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { waiting } from "../ui/loading.js";
import { unprovenTag } from "../ui/results.js";
import { directorPages } from "./director-pages.js";
import { oversight } from "./directors.js";
import { eventHeading } from "./heading.js";
import { placePanel } from "./late-entry.js";
import { playAlone } from "./lobby.js";
import { logPanel, unreadAnnouncements } from "./log.js";
import { matchesPanel } from "./matches.js";
import { directorLine, nextStep } from "./next-step.js";
import { roundPanel } from "./round.js";
import { handicapPanel, ownResult, standingsPanel } from "./standings.js";
import { cardTable } from "./travellers.js";
import { absentOf } from "./words.js";

/** @import {Event} from "./visit.js" */

/** @param {Event} event */
export function overview(event) {
  const { view, organising, alone } = event;
  if (view.stage === "cancelled")
    return [eventHeading(event), h("p.note", null, "The organiser has cancelled this event.")];
  const over = view.stage === "finished";
  const standings = [standingsPanel(event), handicapPanel(event), matchesPanel(event)];
  const director = directorPages(event);
  const card =
    event.pair && view.revealed.length > 0 ? panel("Your boards", cardTable(event, event.pair.number)) : null;
  const round = roundPanel(event);
  const records = [
    boardsPanel(event),
    over && director?.rulingsPanel(event),
    logPanel(event, { speaking: over }),
    filesPanel(event),
    (over || !organising) && overseeing(event),
  ];
  const place = placePanel(event);
  /** @type {import("../ui/dom.js").Child[]} */
  let halves =
    event.pair || organising
      ? [
          [standings, card],
          [round, records, place],
        ]
      : [
          [place, standings],
          [round, records],
        ];
  if (alone) halves = [[card || round], [standings, filesPanel(event), stopping(event)]];
  const again = () => playAlone(event.entrant?.system);
  return [
    eventHeading(event),
    director?.callBar(event),
    nextStep(event, { quietly: false }),
    directorLine(event),
    unreadAnnouncements(event),
    view.stage === "dealing" && panel("The shuffle", shuffling(event)),
    over && ownResult(event, alone && button("Play again", again, { class: { gold: true } })),
    director && !over
      ? director.directorScreen(event, [standings, card, records, place])
      : h(
          "div.halves",
          null,
          halves.map((half) => h("div.stack", null, half)),
        ),
  ];
}

/** For a manager, and for a director once the event is over. @param {Event} event */
const overseeing = (event) => oversight(event).some(Boolean) && buttonRow(oversight(event));

/** Somebody who plays alone has no use for the rest of the director's controls. @param {Event} event */
function stopping(event) {
  const words = "A bot finishes the board that you are playing, and you get an average for the others.";
  const ask = () => confirmFirst("Stop here?", words, "Stop", () => event.send({ type: "end_event" }));
  return event.may("end_event") && buttonRow(button("Stop here", ask));
}

/** @param {Event} event */
function shuffling({ view }) {
  const players = view.pairs.flatMap((pair) => pair.players);
  const absent = absentOf(view, players).map(({ name }) => name);
  const voids = view.dealing?.voids ?? 0;
  return [
    waiting("Every player's browser is adding its seed…"),
    absent.length > 0 && h("p.absent", null, `Not connected: ${listed(absent)}.`),
    h("p.quiet", null, "If somebody does not answer, the shuffle goes on without them in a minute or so."),
    voids > 0 &&
      h("p.note", null, `${count(voids, "shuffle")} called off so far, because a seed did not come.`),
  ];
}

/** @param {Event} event */
function boardsPanel(event) {
  const { revealed, prepared } = event.view;
  /** @param {number} board */
  const link = (board) =>
    h("a.button", { href: event.path("board", board), "aria-label": `Board ${board}` }, board);
  return (
    revealed.length > 0 &&
    panel(
      "Boards",
      h("p.quiet", null, "Each shows the hands, and what every table did. ", unprovenTag(prepared > 0)),
      buttonRow(revealed.map(link)),
    )
  );
}

/** @param {Event} event */
function filesPanel({ id, view }) {
  return (
    view.revealed.length > 0 &&
    panel(
      "Export",
      view.stage !== "finished" && h("p.quiet", null, "These hold the boards that every table has finished."),
      buttonRow(
        h("a.button", { href: api("events", id, "print"), target: "_blank" }, "Print the results"),
        downloadLink("Standings (CSV)", api("events", id, "standings.csv")),
        downloadLink("Results (CSV)", api("events", id, "results.csv")),
        downloadLink("Boards (PBN)", api("events", id, "pbn")),
        !view.solo && [
          !view.made_to_order &&
            downloadLink("Results for a website (USEBIO)", api("events", id, "usebio.xml")),
          downloadLink("Deals (PBN)", api("events", id, "deals.pbn")),
        ],
        !view.prepared && downloadLink("Transcript", api("events", id, "transcript")),
      ),
    )
  );
}
