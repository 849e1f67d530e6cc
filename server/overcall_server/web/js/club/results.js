/** The club's past events, with the way to each ladder, and one member's results. */

import { eventPath } from "../addresses.js";
import { count, listed, ordinal, signed } from "../bridge/words.js";
import { eventTitle } from "../event/words.js";
import { connection } from "../net/connection.js";
import { buttonRow, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Loading } from "../ui/loading.js";
import { entitle } from "../ui/screen.js";
import { formPicture } from "./form.js";
import { clubFrame, Pages, titled } from "./frame.js";
import { day } from "./words.js";

/**
 * @import {OwnResult, PastEvent, SeriesView} from "../protocol.js"
 * @import {Child} from "../ui/dom.js"
 */

const IN_THE_PICTURE = 20;

/** @param {string} id @param {string} title @param {Child} note @param {Child} [figure] */
const eventRow = (id, title, note, figure) =>
  h(
    "li",
    { key: id },
    h(
      "a",
      { href: eventPath(id) },
      h("span.who", null, h("strong", null, h("bdi", null, eventTitle(title))), h("small", null, note)),
      figure,
      icon("forward"),
    ),
  );

/** @returns {import("../ui/screen.js").Page} */
export function resultsPage() {
  entitle("Results");
  /** @type {Pages<PastEvent>} */
  const past = new Pages(
    async (last) => (await connection.request({ type: "list_past_events", before: last?.event.id })).past,
  );
  const series = new Loading(
    async () => (await connection.request({ type: "get_calendar" })).calendar.series,
  );

  /** @param {string} words @param {PastEvent["winners"]} pairs */
  const wonBy = (words, pairs) =>
    pairs.length > 0 && [
      ` · ${words} `,
      h("bdi", null, pairs.map((pair) => listed(pair.map(({ name }) => name))).join("; ")),
    ];
  /** @param {PastEvent} each */
  const row = ({ event, winners, handicap_winners }) =>
    eventRow(event.id, event.title, [
      day(event.schedule?.starts_at ?? 0),
      wonBy("won by", winners),
      wonBy("won with handicaps by", handicap_winners),
    ]);
  /** @param {readonly SeriesView[]} all */
  const ladders = (all) =>
    all.length > 0 &&
    panel(
      "Ladders",
      buttonRow(
        all.map(({ id, title }) =>
          h("a.button", { href: `/ladder/${id}` }, icon("standings"), h("bdi", null, eventTitle(title))),
        ),
      ),
    );
  /** @param {PastEvent[]} events */
  const page = (events) => [
    titled("Results"),
    series.draw("Looking for ladders…", (all) => [
      ladders(all),
      h("h2", null, "Past events"),
      events.length
        ? h("ul.boards.past", null, events.map(row))
        : h("p.panel", null, "No event has been played yet."),
      past.moreButton("Show older events"),
    ]),
  ];
  return { draw: () => clubFrame(past, page) };
}

/** @param {OwnResult} result */
const isInVictoryPoints = ({ form, victory_points }) => form === "teams" || victory_points !== null;

/** A figure in the unit that ranked the event. @param {OwnResult} result @param {number} score */
function scoreOf(result, score) {
  if (isInVictoryPoints(result)) return `${score.toFixed(2)} VPs`;
  return result.form === "matchpoints" ? `${score.toFixed(2)}%` : `${signed(score, 1)} IMPs`;
}

/** @param {{place: number, shared: boolean}} placing */
const placeOf = ({ place, shared }) => ordinal(place) + (shared ? "=" : "");

/** What else went into a result. @param {OwnResult} result */
function remarksOn(result) {
  const { form, score, victory_points, penalty, missed, handicapped } = result;
  const unit = isInVictoryPoints(result) ? "VP" : form === "matchpoints" ? "matchpoint" : "IMP";
  return [
    victory_points !== null && `Swiss pairs, ${score.toFixed(2)}%`,
    missed > 0 && `an average on ${count(missed, "board")} missed`,
    penalty > 0 && `a penalty of ${count(penalty, unit)}`,
    handicapped && `with handicap ${scoreOf(result, handicapped.score)}, ${placeOf(handicapped)}`,
  ].map((remark) => remark && ` · ${remark}`);
}

/** Gives the function that draws a member's results. @param {string | null} member Null: the visitor. */
export function ownResults(member) {
  /** @type {Pages<OwnResult>} */
  const results = new Pages(
    async (last) => (await connection.request({ type: "list_results", member, before: last?.event })).results,
  );
  /** @param {OwnResult} result */
  const row = (result) =>
    eventRow(
      result.event,
      result.title,
      [day(result.starts_at), " · with ", h("bdi", null, result.partner?.name ?? "a bot"), remarksOn(result)],
      h(
        "span.who.figures",
        null,
        h("strong", null, scoreOf(result, result.victory_points ?? result.score)),
        h("small", null, `${placeOf(result)} of ${result.field}`),
      ),
    );
  /** @param {OwnResult[]} all */
  function list(all) {
    if (!all.length)
      return h("p.quiet", null, "Each of the club's events will be here, once it has been played.");
    const latest = all
      .filter(({ form }) => form === "matchpoints")
      .slice(0, IN_THE_PICTURE)
      .reverse();
    return [
      latest.length > 1 &&
        h(
          "figure.own-form",
          null,
          formPicture(
            latest.map(({ score }, position) => [position, score]),
            latest.length,
          ),
          h(
            "figcaption.quiet",
            null,
            `The last ${latest.length} percentages, above and below 50%. The latest is on the right.`,
          ),
        ),
      h("ul.boards.past", null, all.map(row)),
      results.moreButton("Show older results"),
    ];
  }
  return () => panel("Results", results.draw("Fetching the results…", list));
}
