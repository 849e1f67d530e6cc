/** What people bring to a table or an event from files of their own: deals, and bidding systems. */

import { count, sentence } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { readBase64, UnreadableError } from "../text.js";
import { filePicker } from "./controls.js";
import { h } from "./dom.js";
import { Loading } from "./loading.js";
import { attempt, toast } from "./screen.js";

const LARGEST_FILE = 1_000_000;
const FEW_WARNINGS = 3;

/** @typedef {{file: string} | {text: string}} Upload */

/** A button that chooses a file to send to the server. @param {string} label @param {(upload: Upload) => unknown} send */
const uploadPicker = (label, send) =>
  filePicker(label, async ([file]) => {
    try {
      send({ file: await readBase64(file, LARGEST_FILE) });
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      toast(sentence(`the file ${file.name} cannot be used: ${error.message}`));
    }
  });

/** @param {(upload: Upload) => unknown} load */
export const dealsPicker = (load) => uploadPicker("Load PBN or LIN", load);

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
  uploadPicker("Add my own system", async (upload) => {
    const reply = await attempt(connection.request({ type: "add_system", ...upload }));
    if (!reply) return;
    await systems.load();
    added(reply.systems[0].name);
  });
