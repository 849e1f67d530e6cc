/** The bidding systems that a player can choose: the server's, and their own from files. */

import { connection } from "../net/connection.js";
import { button, buttonRow } from "./controls.js";
import { h } from "./dom.js";
import { Loading } from "./loading.js";
import { attempt } from "./screen.js";
import { FileField } from "./uploads.js";

/** A system's own name, without the hash that tells one edit of it from the next. @param {string} system */
export const nameOf = (system) => system.split("@")[0];

export class Systems {
  list = new Loading(async () => (await connection.request({ type: "list_systems" })).systems);
  #field = new FileField("Add my own system", "Mend the file, and add it again.");

  /** The choices for a list in which this one is chosen. @param {string | null} chosen @returns {[string, string][]} */
  choices(chosen) {
    const systems = this.list.value ?? [];
    /** @type {[string, string][]} */
    const choices = systems.map(({ name, title }) => [
      name,
      name.includes("@") ? this.#ownLabel(name, title) : title,
    ]);
    if (!chosen || systems.some(({ name }) => name === chosen)) return choices;
    // Somebody else's, one that has been removed or edited since, or the operator's as it was when it was chosen.
    const same = systems.find(({ name }) => nameOf(name) === nameOf(chosen));
    return [...choices, [chosen, same ? `${same.title}, as it was chosen` : nameOf(chosen)]];
  }

  /** The player's own, each of which can be removed, and the button that adds one. @param {(system: string) => unknown} choose */
  own(choose) {
    /** @param {import("./uploads.js").Upload} upload */
    const add = async (upload) => {
      const { systems } = await connection.request({ type: "add_system", ...upload });
      await this.list.load();
      await choose(systems[0].name);
    };
    /** @param {string} system */
    const remove = async (system) =>
      (await attempt(connection.request({ type: "remove_system", system }))) && this.list.load();
    const rows = (this.list.value ?? [])
      .filter(({ name }) => name.includes("@"))
      .map(({ name, title }) => {
        const label = this.#ownLabel(name, title);
        return h(
          "li",
          { key: name },
          h("bdi.who", null, label),
          buttonRow(button("Remove", () => remove(name), { "aria-label": `Remove ${label}` })),
        );
      });
    return [
      rows.length > 0 && h("ul.roster", { key: "systems", "aria-label": "My systems" }, rows),
      this.#field.draw(add),
    ];
  }

  /** An earlier release kept every edit, so a player may still have several of one name. @param {string} system @param {string} title */
  #ownLabel(system, title) {
    const edits = (this.list.value ?? []).filter(({ name }) => name.startsWith(`${nameOf(system)}@`));
    const number = edits.length > 1 ? ` ${edits.findIndex(({ name }) => name === system) + 1}` : "";
    return `${title} (my “${nameOf(system)}”${number})`;
  }
}
