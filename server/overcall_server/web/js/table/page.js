/** A casual table's page: the way in, the table itself, and the way out. */

import { sentence } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { recall, remember } from "../storage.js";
import { h, submitted } from "../ui/dom.js";
import { deadEnd, framed } from "../ui/frame.js";
import { waiting } from "../ui/loading.js";
import { entitle, redraw } from "../ui/screen.js";
import { adoptName, nameField } from "../ui/settings.js";
import { casualSetting } from "./casual.js";
import { Keyboard } from "./keyboard.js";
import { followPlay, room } from "./room.js";
import { Session } from "./session.js";

/** @import {Table} from "./session.js" */

/** @param {string} id @returns {import("../ui/screen.js").Page} */
export function tablePage(id) {
  const known = recall("name") || recall("visited") === id;
  let session = known ? new Session(id, casualSetting(id)) : null;
  const keyboard = new Keyboard();
  const table = () => (session?.view && !session.left ? /** @type {Table} */ (session) : null);

  const enter = submitted(async ({ name }) => {
    if (!(await adoptName(name))) return;
    remember("visited", id);
    session ??= new Session(id, casualSetting(id));
    redraw();
  });

  function draw() {
    const shown = table();
    if (shown) return room(shown);
    entitle("Table");
    if (!session) return doorway(enter);
    return framed("narrow", session.left ? farewell(session.left) : waiting("Going to the table…"));
  }

  return {
    draw,
    drawn() {
      followPlay(table());
      keyboard.offerFocus(table());
    },
    awake: () => table() !== null,
    press: (event) => keyboard.press(event, table()),
    close() {
      keyboard.close();
      session?.close();
      connection.close();
    },
  };
}

/** @param {(event: SubmitEvent) => void} onsubmit */
const doorway = (onsubmit) =>
  framed(
    "narrow",
    h(
      "form.panel.stack",
      { onsubmit },
      h("h1", null, "You are invited to a game of bridge"),
      h("p", null, "There is no account and nothing to install. What should the others call you?"),
      nameField({ autofocus: true }),
      h("button.button.primary.large", null, "Go to the table"),
    ),
  );

/** @param {import("../net/connection.js").Left} left */
function farewell({ reason, message }) {
  const words = {
    unknown_table: "There is no such table. Check that the whole link was copied.",
    removed: "The host has removed you from this table.",
    damaged: "The server's record of this table is damaged. Tell whoever runs it, and start a new table.",
  }[reason];
  const fallback = message ? sentence(message) : "You have left it, here or on another device.";
  return deadEnd("You are not at this table", words ?? fallback);
}
