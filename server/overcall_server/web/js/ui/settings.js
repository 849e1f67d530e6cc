/** The player's own settings, and the link that moves them to another device. */

import { connection } from "../net/connection.js";
import { publicAddress } from "../net/http.js";
import { earlierPlayers, latestToken, offerToken } from "../net/identity.js";
import { prefer, preferences } from "../preferences.js";
import { recall } from "../storage.js";
import { button, buttonRow, copyField, field, select, toggle } from "./controls.js";
import { h, submitted } from "./dom.js";
import { Loading } from "./loading.js";
import { attempt, closeDialog, openDialog, redraw } from "./screen.js";
import { ONLY_HERE } from "./sharing.js";

/** @param {keyof typeof preferences} name */
const setter = (name) => (/** @type {unknown} */ value) => {
  prefer({ [name]: value });
  redraw();
};

export const settings = () => [
  field(
    "Theme",
    select(
      preferences.theme,
      [
        ["auto", "As my device"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      setter("theme"),
    ),
  ),
  toggle(
    "Four-colour pack",
    preferences.fourColours,
    setter("fourColours"),
    "Orange diamonds and green clubs.",
  ),
  toggle(
    "Confirm calls",
    preferences.confirmCalls,
    setter("confirmCalls"),
    "The first tap shows the meaning, and a second makes the call.",
  ),
  toggle(
    "Confirm cards",
    preferences.confirmCards,
    setter("confirmCards"),
    "The first tap lifts the card, and a second plays it.",
  ),
  toggle("Chime on my turn", preferences.chime, setter("chime")),
  buttonRow(
    button("Change my name", askName),
    latestToken() && button("Move to another device", offerMove),
    earlierPlayers().map(({ token, name }) =>
      button(`Switch back to ${name ?? "the earlier player"}`, () => switchTo(token)),
    ),
  ),
];

/** The lobby has that player's tables and events. @param {string} token */
function switchTo(token) {
  offerToken(token, latestToken());
  location.assign("/");
}

/** @param {Record<string, any>} [props] */
export const nameField = (props) =>
  field(
    "Your name",
    h("input", {
      name: "name",
      maxlength: 32,
      autocomplete: "given-name",
      defaultValue: recall("name") ?? "",
      ...props,
    }),
  );

/** Takes this name, unless it is blank or already taken up. False if the server refused it. @param {string} name */
export async function adoptName(name) {
  return !name || name === recall("name") || Boolean(await attempt(connection.rename(name)));
}

function askName() {
  const onsubmit = submitted(async ({ name }) => (await adoptName(name)) && closeDialog());
  openDialog("Change my name", () =>
    h(
      "form.stack",
      { onsubmit },
      nameField({ required: true }),
      buttonRow(h("button.button.primary", null, "Save")),
    ),
  );
}

function offerMove() {
  // A fragment is never sent to a server, so the token stays out of every log on the way.
  const link = new Loading(() => publicAddress(`${location.pathname}#token=${latestToken()}`));
  openDialog("Move to another device", () =>
    link.draw("Making the link…", ({ address, local }) => [
      h(
        "p",
        null,
        "Open this link on your other device, and then close this page. You keep your name, your seat and your boards.",
      ),
      copyField("Link for your other device", address),
      h("p.note", null, local ? ONLY_HERE : "Keep it to yourself: whoever opens it plays as you."),
    ]),
  );
}
