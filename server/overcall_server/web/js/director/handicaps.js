/** Giving each person a handicap before the start. A club's weekly event can pass them on to its later weeks. */

import { handicapUnit } from "../event/words.js";
import { buttonRow, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figureIn, figureInput } from "../ui/figures.js";
import { closeDialog, openDialog, redraw } from "../ui/screen.js";

/** @import {Event} from "../event/visit.js" */

/** @type {import("../ui/figures.js").Range} */
export const HANDICAP = { min: -999, max: 999, step: 0.01 };

/** @param {Event} event */
export function openHandicaps(event) {
  /** @type {Map<string, string>} By person, so that a figure which is wrong stays to be mended. */
  const typed = new Map();
  /** @param {string} text */
  const isWrong = (text) => text.trim() !== "" && figureIn(text, HANDICAP) === null;
  /** @param {{id: string, name: string}} person */
  function row({ id, name }) {
    const text = () => typed.get(id) ?? String(event.view.options.handicaps[id] ?? "");
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      typed.set(id, target.value);
      redraw();
    };
    const onchange = async () => {
      if (isWrong(text())) return;
      if (await event.send({ type: "set_handicap", player: id, handicap: figureIn(text(), HANDICAP) }))
        return;
      typed.delete(id);
      redraw();
    };
    const input = figureInput(text(), HANDICAP, { placeholder: "0", oninput, onchange });
    return h("label.handicap", { key: id }, h("bdi", null, name), input);
  }
  event.refreshMembers();
  openDialog("Handicaps", () => {
    const { view } = event;
    const members = event.absentMembers.choices;
    const side = view.options.form === "teams" ? "team" : "pair";
    return [
      h(
        "p",
        null,
        `Give them in ${handicapUnit(view)}. A ${side} gets the mean of its players' handicaps, added to its score in a second ranking.`,
      ),
      view.entrants.length ? view.entrants.map(row) : h("p.quiet", null, "Nobody has entered yet."),
      members.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, "Members who have not entered"),
          h("div.stack", null, members.map(row)),
        ),
      buttonRow(mainButton("Done", closeDialog, { disabled: [...typed.values()].some(isWrong) })),
    ];
  });
}
