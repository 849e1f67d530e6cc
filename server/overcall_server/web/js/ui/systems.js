/** The bidding systems that a player can choose: the server's, and their own cards and files. */

import { isOwn, nameFor, nameOf, titleOf, UNSTATED } from "../conventions/catalogue.js";
import { connection } from "../net/connection.js";
import { h } from "./dom.js";
import { Loading } from "./loading.js";
import { FileField } from "./uploads.js";

export class Systems {
  list = new Loading(async () => (await connection.request({ type: "list_systems" })).systems);
  #field = new FileField(
    "Add my own system",
    "Choose a correct system file, or make a convention card instead.",
  );

  /** The choices for a list in which this one is chosen. @param {string | null} chosen @returns {[string, string][]} */
  choices(chosen) {
    const systems = this.list.value ?? [];
    /** @type {[string, string][]} */
    const choices = systems.map(({ name }) => [name, this.label(name)]);
    const isListed = !chosen || chosen === UNSTATED || systems.some(({ name }) => name === chosen);
    return isListed ? choices : [...choices, [chosen, this.label(chosen)]];
  }

  /** @param {string} system */
  label(system) {
    const systems = this.list.value ?? [];
    const listed = systems.find(({ name }) => name === system);
    if (listed) return isOwn(listed) ? this.#ownLabel(system, listed.title) : listed.title;
    // Somebody else's, one that has been removed or edited since, or the operator's as it was when it was chosen.
    const hasNamesake = systems.some(({ name }) => nameOf(name) === nameOf(system));
    return titleOf(system) + (hasNamesake ? ", as it was chosen" : "");
  }

  /** The button that adds a file, and the way to the player's cards. @param {(system: string) => unknown} choose */
  own(choose) {
    /** @param {import("./uploads.js").Upload} upload */
    const add = async (upload) => {
      const { systems } = await connection.request({ type: "add_system", ...upload });
      await this.list.load();
      await choose(systems[0].name);
    };
    return this.#field.draw(add, h("a.button", { href: "/cards" }, "My convention cards"));
  }

  /** An earlier release kept every edit, so a player may still have several of one name. @param {string} system @param {string} title */
  #ownLabel(system, title) {
    const edits = (this.list.value ?? []).filter(({ name }) => name.startsWith(`${nameOf(system)}@`));
    const number = edits.length > 1 ? ` ${edits.findIndex(({ name }) => name === system) + 1}` : "";
    if (!number && nameOf(system).startsWith(nameFor(title))) return `${title} (mine)`;
    return `${title} (my “${nameOf(system)}”${number})`;
  }
}
