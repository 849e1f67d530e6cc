/** What a club's event has before its start, beyond any other: its hour, and entries and tables that a director chooses. */

import { count, SIDE_INITIALS } from "../bridge/words.js";
import { hourFields, STARTS_ITSELF } from "../club/calendar.js";
import { onClubsClock } from "../club/words.js";
import { button, buttonRow, confirmFirst, field, panel, toggle } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { closeDialog, openDialog, toast } from "../ui/screen.js";

/**
 * @import {Schedule} from "../protocol.js"
 * @import {Event} from "./visit.js"
 */

/** @param {Event} event @param {Schedule} schedule */
export function hourPanel(event, { starts_at, starts_itself }) {
  const onsubmit = submitted(
    async ({ day, time }) =>
      (await event.send({ type: "reschedule_event", at: `${day}T${time.slice(0, 5)}` })) &&
      toast("The event has been moved."),
  );
  const repeat = () =>
    confirmFirst(
      "Change the later weeks too?",
      "They get this week's name, plan, options, handicaps, directors, weekday and time. Their entries stay.",
      "Change them",
      async () =>
        (await event.send({ type: "repeat_settings" })) && toast("The later weeks now have these settings."),
    );
  return panel(
    "In the calendar",
    h(
      "form.stack",
      { onsubmit },
      hourFields(onClubsClock(starts_at)),
      buttonRow(h("button.button", null, "Move the event")),
    ),
    toggle(
      "Start by itself",
      starts_itself,
      (on) => event.send({ type: "reschedule_event", starts_itself: on }),
      STARTS_ITSELF,
    ),
    event.may("repeat_settings") && [
      h("p.note", null, "What you change on this page is for this week only, until you pass it on."),
      buttonRow(button("Use for the later weeks…", repeat)),
    ],
  );
}

/** @param {string} name @param {(readonly [string, string])[]} choices */
const menu = (name, choices) =>
  h(
    "select",
    { name },
    choices.map(([value, words]) => h("option", { key: value, value }, words)),
  );

/** Says who is left out of a list of members, if anybody is. @param {Event} event @param {string} remedy */
export function namesakesNote({ absentMembers: { unclear } }, remedy) {
  const names = h("bdi", null, unclear.join(", or "));
  return (
    unclear.length > 0 &&
    h("p.quiet", null, "More than one member is called ", names, `. They are not in the list, so ${remedy}.`)
  );
}

/** @param {Event} event */
export function openEntering(event) {
  const onsubmit = submitted(
    async ({ player, partner }) =>
      (await event.send({ type: "admit", player, partner: partner || null })) && closeDialog(),
  );
  event.refreshMembers();
  openDialog("Enter a member", () => {
    const absent = event.absentMembers.choices.map(({ id, name }) => /** @type {const} */ ([id, name]));
    const looking = event.view.entrants
      .filter(({ partner }) => !partner)
      .map(({ id, name }) => /** @type {const} */ ([id, `${name} (looking)`]));
    const namesakes = namesakesNote(event, "a manager can enter them");
    if (!absent.length) return namesakes || h("p", null, "Every member has entered.");
    return h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        null,
        "They need not be here. If they are not at the start, a bot keeps their place until they come.",
      ),
      h(
        "div.pair",
        null,
        field("Member", menu("player", absent)),
        field(
          "Their partner",
          menu("partner", [["", "Looking for one"], ["bot", "A bot"], ...looking, ...absent]),
        ),
      ),
      namesakes,
      buttonRow(h("button.button.primary", null, "Enter them")),
    );
  });
}

/** @param {Event} event */
export function openTableChoice(event) {
  const onsubmit = submitted(async ({ player, place }) => {
    const [table, side = "ns"] = place.split(" ");
    if (await event.send({ type: "admit", player, table: Number(table) || null, side })) closeDialog();
  });
  openDialog("Choose a pair's table", () => {
    const { pairs, plan, options } = event.view;
    const peopled = pairs
      .map(({ players }) => players.filter(({ bot }) => !bot))
      .filter((people) => people.length);
    const places = Array.from({ length: plan.tables }, (_, index) =>
      Object.entries(SIDE_INITIALS).map(
        ([side, words]) => /** @type {const} */ ([`${index + 1} ${side}`, `Table ${index + 1}, ${words}`]),
      ),
    );
    return h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        null,
        `This is where they begin, of ${count(plan.tables, "table")} so far.`,
        options.movement.endsWith("mitchell") &&
          options.form !== "teams" &&
          " The pair that begins North–South stays there.",
      ),
      h(
        "div.pair",
        null,
        field(
          "Pair",
          menu(
            "player",
            peopled.map((people) => [people[0].id, people.map(({ name }) => name).join(" & ")]),
          ),
        ),
        field("Place", menu("place", [...places.flat(), ["", "Anywhere"]])),
      ),
      buttonRow(h("button.button.primary", null, "Put them there")),
    );
  });
}
