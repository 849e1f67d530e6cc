/** A series' ladder, with a picture of each member's form, and its terms for those who direct it. */

import { count, ordinal } from "../bridge/words.js";
import { eventTitle } from "../event/words.js";
import { connection } from "../net/connection.js";
import { button, buttonRow, confirmFirst, field } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { Loading } from "../ui/loading.js";
import { closeDialog, entitle, openDialog } from "../ui/screen.js";
import { formPicture } from "./form.js";
import { clubFrame, send, titled } from "./frame.js";
import { day, mayDirect } from "./words.js";

/** @import {Ladder, LadderLine, SeriesView} from "../protocol.js" */

/** @param {string} id @returns {import("../ui/screen.js").Page} */
export function ladderPage(id) {
  entitle("Ladder");
  let whole = false;
  const ladder = new Loading(
    async () => (await connection.request({ type: "get_ladder", series: id, whole })).ladder,
  );
  const showAll = () => {
    whole = true;
    return ladder.load();
  };
  /** @param {object} changes */
  const change = async (changes) =>
    (await send({ type: "change_series", series: id, ...changes })) && ladder.load().then(closeDialog);

  /** @param {Ladder} known */
  function page({ series, events, lines, members }) {
    const me = connection.welcome?.player.id;
    /** @param {LadderLine} line */
    const row = ({ id, name, place, shared, average, counted, form, handicapped }) =>
      h(
        "li",
        { key: id, class: { ours: id === me } },
        h("strong.place", null, h("span.unseen", null, "Place "), place, shared && "="),
        h(
          "span.who",
          null,
          h("bdi.speaker", null, name),
          h(
            "small.quiet",
            null,
            counted < form.length ? `Best ${counted} of ${form.length}` : count(counted, "event"),
          ),
          handicapped &&
            h(
              "small.quiet",
              null,
              `With handicaps: ${handicapped.average.toFixed(2)}%, ${ordinal(handicapped.place)}${handicapped.shared ? "=" : ""}`,
            ),
        ),
        formPicture(form, events.length, series.best),
        h("strong.average", null, `${average.toFixed(2)}%`),
      );
    const span = [...new Set([events[0], events.at(-1)].map((event) => event && day(event.starts_at)))].join(
      " to ",
    );
    return [
      titled(
        ["Ladder: ", h("bdi", null, eventTitle(series.title))],
        mayDirect() && button("Change the series", () => openTerms(series, change)),
      ),
      events.length
        ? [
            h(
              "p",
              null,
              `${count(events.length, "event")}, ${span}. Members are ranked by the average of their best ${count(series.best, "percentage")}. Whoever has more results that count comes first.`,
            ),
            h("ol.ladder.panel", null, lines.map(row)),
            members > lines.length && buttonRow(button(`Show all ${members}`, showAll)),
            h(
              "p.quiet",
              null,
              "Each bar is one event, above or below 50%, with the latest on the right. A pale one does not count.",
            ),
          ]
        : h(
            "p.panel",
            null,
            "No event counts yet. One counts if it is scored by matchpoints, on shuffled deals, and at least half of it is played.",
          ),
    ];
  }
  return { draw: () => clubFrame(ladder, page) };
}

/** @param {SeriesView} series @param {(changes: object) => unknown} change */
function openTerms({ best, since, repeats }, change) {
  const onsubmit = submitted(({ best, since }) => change({ best: Number(best), since: since || null }));
  const stop = () =>
    confirmFirst(
      "Stop the weekly event?",
      "Every week that has not begun is cancelled, with its entries. The results and the ladder stay.",
      "Stop repeating",
      () => change({ stop: true }),
    );
  openDialog("Change the series", () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "div.pair",
        null,
        field(
          "Results that count",
          h("input", {
            name: "best",
            inputmode: "numeric",
            pattern: "[1-9]|[1-5]\\d|60",
            title: "A whole number from 1 to 60",
            required: true,
            defaultValue: best,
          }),
        ),
        field(
          "First day of the season",
          h("input", { type: "date", name: "since", defaultValue: since ?? "" }),
        ),
      ),
      h(
        "p.quiet",
        null,
        "With no first day, the ladder runs from the beginning. It holds the latest 60 events at most.",
      ),
      buttonRow(h("button.button.primary", null, "Save"), repeats && button("Stop repeating…", stop)),
    ),
  );
}
