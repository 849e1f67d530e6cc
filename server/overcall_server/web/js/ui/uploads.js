/** What people bring to a table or an event from files of their own: deals, and bidding systems. */

import { count } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { textPicker } from "./controls.js";
import { h } from "./dom.js";
import { Loading } from "./loading.js";
import { attempt } from "./screen.js";

const DEALS_BYTES = 1_000_000;
const SYSTEM_BYTES = 1_200_000;
const FEW_WARNINGS = 3;

/** @param {(text: string) => unknown} load */
export const dealsPicker = (load) => textPicker("Load PBN or LIN", DEALS_BYTES, load);

/** What was wrong with a file of deals. A long list is folded away. @param {string[]} warnings */
export const warningList = (warnings) =>
  warnings.length > 0 &&
  h(
    "details.note",
    { key: warnings.join(), open: warnings.length <= FEW_WARNINGS },
    h("summary", null, `${count(warnings.length, "note")} on the file`),
    h(
      "ul",
      null,
      warnings.map((warning) => h("li", null, warning)),
    ),
  );

/** The server's bidding systems and the player's own, as the choices of a list. */
export const loadSystems = () =>
  new Loading(async () => {
    const { systems } = await connection.request({ type: "list_systems" });
    return systems.map(
      ({ name, title }) =>
        /** @type {[string, string]} */ ([
          name,
          name.includes("@") ? `${title} (added, ${name.split("@")[1].slice(0, 6)})` : title,
        ]),
    );
  });

/** @param {ReturnType<typeof loadSystems>} systems @param {(name: string) => unknown} added */
export const systemPicker = (systems, added) =>
  textPicker("Add my own system", SYSTEM_BYTES, async (text) => {
    const reply = await attempt(connection.request({ type: "add_system", text }));
    if (!reply) return;
    await systems.load();
    added(reply.systems[0].name);
  });
