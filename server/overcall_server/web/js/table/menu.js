/** The table's menu, and the invitation. */

import { prefer } from "../preferences.js";
import { PACES } from "../ui/choices.js";
import { button, buttonRow, confirmFirst, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { navigate } from "../ui/history.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { settings } from "../ui/settings.js";
import { sharing } from "../ui/sharing.js";
import { keyboardHelp } from "./keyboard.js";

/** @import {Table} from "./session.js" */

/** @param {Table} table */
export function openInvitation({ view }) {
  const invitation = sharing(`/table/${view.id}`, "Invitation link");
  openDialog("Invite friends", () => [
    h("p", null, "Whoever opens this link can take a seat or watch. They need no account."),
    invitation(),
  ]);
}

/** @param {Table} table */
export function openMenu(table) {
  const pace = (/** @type {number} */ paceMs) => {
    prefer({ paceMs });
    table.send({ type: "configure", options: { pace_ms: paceMs } });
  };
  const stepAway = async () => (await table.send({ type: "step_away" })) && closeDialog();
  const leave = async () => (await table.send({ type: "leave" })) && navigate("/");
  const askLeave = () =>
    table.view.seat
      ? confirmFirst(
          "Leave the table?",
          "You give up your seat. Your finished boards stay in My boards.",
          "Leave",
          leave,
        )
      : leave();
  const casual = !table.view.sitting;
  openDialog("Menu", () => [
    casual &&
      field(
        table.hosting ? "Pace of the bots" : "Pace of the bots (the host sets it)",
        select(table.view.options.pace_ms, PACES, pace, { disabled: !table.hosting }),
      ),
    settings(),
    buttonRow(
      table.may("step_away") && button("Let a bot stand in", stepAway),
      casual && button("Leave the table", askLeave),
    ),
    keyboardHelp(),
  ]);
}
