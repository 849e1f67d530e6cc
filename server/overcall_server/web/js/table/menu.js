/** The table's menu, and the invitation. */

import { publicAddress } from "../net/http.js";
import { prefer } from "../preferences.js";
import { button, buttonRow, copyField, field, mainButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Loading } from "../ui/loading.js";
import { closeDialog, navigate, openDialog } from "../ui/screen.js";
import { ONLY_HERE, settings } from "../ui/settings.js";
import { keyboardHelp } from "./keyboard.js";

/** @import {Table} from "./session.js" */

/** @type {[number, string][]} */
const PACES = [
  [2500, "Very slow"],
  [1500, "Slow"],
  [900, "Steady"],
  [400, "Brisk"],
  [0, "At once"],
];

/** @param {Table} table */
export function openInvitation({ view }) {
  const path = `/table/${view.id}`;
  const link = new Loading(() => publicAddress(path));
  openDialog("Invite friends", () =>
    link.draw("Making the link…", ({ address, local }) => [
      h("p", null, "Whoever opens this link can take a seat or watch. They need no account."),
      copyField("Invitation link", address),
      local
        ? h("p.note", null, ONLY_HERE)
        : h(
            "figure.qr",
            null,
            h("img", { src: `/api/qr?${new URLSearchParams({ path })}`, alt: "The link as a QR code" }),
            h("figcaption.quiet", null, "Or point a phone's camera at this."),
          ),
    ]),
  );
}

/** Asks before something that cannot be taken back. @param {string} title @param {string} words @param {string} verb @param {() => unknown} action */
export function confirmFirst(title, words, verb, action) {
  const go = () => {
    closeDialog();
    action();
  };
  openDialog(title, () => [
    h("p", null, words),
    buttonRow(button("Cancel", closeDialog), mainButton(verb, go)),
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
  openDialog("Menu", () => [
    field(
      table.hosting ? "Pace of the bots" : "Pace of the bots (the host sets it)",
      select(table.view.options.pace_ms, PACES, pace, { disabled: !table.hosting }),
    ),
    settings(),
    buttonRow(
      table.may("step_away") && button("Let a bot stand in", stepAway),
      button("Leave the table", askLeave),
    ),
    keyboardHelp(),
  ]);
}
