/** The page from which a bidding table is opened. */

import { count } from "../bridge/words.js";
import { DEFAULT_SYSTEM } from "../conventions/catalogue.js";
import { connection } from "../net/connection.js";
import { recall, remember } from "../storage.js";
import { goToTable, usualOptions } from "../table/opening.js";
import { button, buttonRow, field, mainButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { framed, wayBack } from "../ui/frame.js";
import { attempt, entitle, redraw } from "../ui/screen.js";
import { Systems } from "../ui/systems.js";
import { warningList } from "../ui/uploads.js";
import { openOrder } from "./order.js";

/** @typedef {{withBot: boolean, silent: boolean, system: string}} Choices */

/** @returns {import("../ui/screen.js").Page} */
export function practicePage() {
  entitle("Bidding practice");
  const systems = new Systems();
  /** @type {Choices} */
  const choices = { withBot: true, silent: true, system: DEFAULT_SYSTEM, ...recall("practice") };
  /** @type {(import("../protocol.js").OrderedDeals & {title: string}) | null} */ let ordered = null;

  /** @param {Partial<Choices>} changes */
  const choose = (changes) => {
    remember("practice", Object.assign(choices, changes));
    redraw();
  };
  /** A card that has been removed or edited since is not played unawares. */
  const system = () =>
    systems.list.value?.some(({ name }) => name === choices.system) ? choices.system : DEFAULT_SYSTEM;
  const order = () =>
    openOrder({ system: system(), pair: !choices.withBot, replaces: ordered?.boards }, (deals, title) => {
      ordered = { ...deals, title };
      // A topic's deals are those on which it comes up with all four seats bidding.
      if (deals.pbn.includes("[Student ")) choices.silent = false;
      redraw();
    });
  const shuffle = () => {
    ordered = null;
    redraw();
  };

  /** The bots sit down last, since the first board is dealt as soon as the table is full. */
  async function open() {
    const options = { ...usualOptions(), title: "Bidding practice", bidding_only: true, bots_yield: false };
    const { table } = await connection.request({
      type: "create_table",
      seat: "S",
      options: { ...options, silent_opponents: choices.silent },
      systems: { ns: system(), ew: system() },
    });
    if (ordered) await connection.request({ type: "prepare", text: ordered.pbn });
    for (const seat of choices.withBot ? "EWN" : "EW")
      await connection.request({ type: "add_bot", seat, level: "strong" });
    goToTable(table);
  }

  /** @param {string} label @param {"withBot" | "silent"} name @param {string} yes @param {string} no */
  const either = (label, name, yes, no) =>
    field(
      label,
      select(
        choices[name],
        [
          [true, yes],
          [false, no],
        ],
        (value) => choose({ [name]: value }),
      ),
    );
  const draw = () =>
    framed(
      "narrow",
      wayBack("/", "Back to the lobby"),
      h(
        "div.panel.stack.practice",
        null,
        h("h1", null, "Bidding practice"),
        h("p", null, "Bid board after board with no play, and see how often your contract would make."),
        h(
          "div.pair",
          null,
          either("Partner", "withBot", "A bot", "A friend, whom I will invite"),
          either("Opponents", "silent", "Silent", "Bots who bid"),
        ),
        systems.list.draw("Fetching the systems…", () =>
          field(
            "We play",
            select(system(), systems.choices(system()), (system) => choose({ system })),
          ),
        ),
        h("h2", null, "Deals"),
        h(
          "p",
          { role: "status" },
          ordered
            ? [
                h("bdi.speaker", null, ordered.title),
                `: ${count(ordered.boards, "board")}, and then shuffled deals.`,
              ]
            : "Shuffled, unless you order deals on a topic or describe the hands.",
        ),
        warningList(ordered?.warnings ?? []),
        buttonRow(button("Order deals…", order), ordered && button("Shuffle instead", shuffle)),
        buttonRow(
          mainButton("Start bidding", () => attempt(open()), { class: { primary: true, large: true } }),
        ),
      ),
    );
  return { draw };
}
