/** Giving each person a handicap before the start. A club's weekly event can pass them on to its later weeks. */

import { handicapUnit } from "../event/words.js";
import { buttonRow, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/screen.js";

/** @import {Event} from "../event/visit.js" */

/** @param {Event} event */
export function openHandicaps(event) {
  /** @param {{id: string, name: string}} person */
  function row({ id, name }) {
    const given = String(event.view.options.handicaps[id] ?? "");
    const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
      if (!target.reportValidity()) return;
      const handicap = target.value ? Number(target.value) : null;
      if (!(await event.send({ type: "set_handicap", player: id, handicap }))) target.value = given;
    };
    const input = {
      type: "number",
      min: -999,
      max: 999,
      step: 0.01,
      placeholder: "0",
      defaultValue: given,
      onchange,
    };
    return h("label.handicap", { key: id }, h("bdi", null, name), h("input", input));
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
      buttonRow(mainButton("Done", closeDialog)),
    ];
  });
}
