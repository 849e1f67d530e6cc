/** The dialog in which deals are ordered: by a topic, by a description of the hands, or by a dealer script. */

import { SEATS } from "../bridge/notation.js";
import { count, SEAT_NAMES, sentence, VULNERABLE_NAMES } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { api, getJson } from "../net/http.js";
import { Refusal } from "../net/refusal.js";
import { numbers } from "../ui/choices.js";
import { button, buttonRow, field, mainButton, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Loading, waiting } from "../ui/loading.js";
import { closeDialog, openDialog, redraw } from "../ui/screen.js";
import { FileField } from "../ui/uploads.js";
import { HandsForm } from "./hands-form.js";

/**
 * @import {OrderedDeals, OrderProgress, Seat} from "../protocol.js"
 * @typedef {{name: string, title: string, kind: string}} Topic
 * @typedef {object} Purpose
 * @property {string} system What the side plays for which a topic is to come up.
 * @property {string} [opponents] What the other side plays, if not the same.
 * @property {Seat} [seat] Whose topic it is, unless another seat is chosen.
 * @property {boolean} [pair] The deals are for two partners, who can take turns.
 * @property {number} [replaces] How many deals are waiting, which the new ones would replace.
 */

const WAYS = { topic: "A topic", hands: "Describe the hands", script: "A dealer script" };
const COUNTS = [1, 2, 4, 6, 8, 10, 12, 16, 20, 24, 32, 50, 100];

/** The last order, which stays for the next time that the dialog is opened. */
const draft = {
  way: "topic",
  topic: "stayman",
  /** @type {Seat | null} */ seat: null,
  inTurn: true,
  hands: new HandsForm(),
  /** @type {{name: string, content: import("../ui/uploads.js").Upload} | null} */ script: null,
  count: 8,
  /** @type {Seat | null} */ dealer: null,
  /** @type {string | null} */ vulnerable: null,
};

/** @param {keyof typeof draft} name */
const set = (name) => (/** @type {unknown} */ value) => {
  Object.assign(draft, { [name]: value });
  redraw();
};

/** @type {[Seat, string][]} */
const SEAT_CHOICES = SEATS.map((seat) => [seat, SEAT_NAMES[seat]]);

/**
 * @param {Purpose} purpose
 * @param {(deals: OrderedDeals, title: string) => unknown} use Is called once the dialog has closed.
 */
export function openOrder(purpose, use) {
  /** @type {Loading<Topic[]>} */
  const topics = new Loading(() => getJson(api("cards", purpose.system, "topics")));
  const scriptField = new FileField("Choose a script", "Choose a script for the program “dealer”.");
  /** @type {Pick<OrderProgress, "waiting" | "found"> | null} */ let progress = null;
  let problem = "";
  const topic = () => topics.value?.find(({ name }) => name === draft.topic) ?? topics.value?.[0];
  const seat = () => draft.seat ?? purpose.seat ?? "S";
  const isOpen = () => document.querySelector("dialog[open] .order") !== null;
  const stop = () => connection.request({ type: "stop_order" }).catch(() => {});

  /** The part of the command that says which deals are wanted, and its name. @returns {[object, string] | null} */
  function wanted() {
    const [chosen, { system, opponents }] = [topic(), purpose];
    if (draft.way === "hands") return [{ form: draft.hands.value }, "Hands as described"];
    if (draft.way === "script") return draft.script && [draft.script.content, draft.script.name];
    return chosen ? [{ topic: { name: chosen.name, seat: seat(), system, opponents } }, chosen.title] : null;
  }

  async function make() {
    const [fields, title] = wanted() ?? [];
    if (!title || progress) return;
    const { count, dealer, vulnerable } = draft;
    [progress, problem] = [{ waiting: false, found: 0 }, ""];
    connection.onprogress = (frame) => {
      progress = frame;
      if (!isOpen()) stop();
      redraw();
    };
    redraw();
    try {
      const in_turn = Boolean(purpose.pair) && draft.inTurn;
      const command = { type: "order_deals", ...fields, count, dealer, vulnerable, in_turn };
      const { ordered } = await connection.request(command);
      if (isOpen()) {
        closeDialog();
        use(ordered, title);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = sentence(error.message);
    }
    progress = null;
    redraw();
  }

  const topicFields = () =>
    topics.draw("Reading the card…", (all) =>
      h(
        "div.pair",
        null,
        field("Topic", topicList(all, topic())),
        field("Who makes the call", select(seat(), SEAT_CHOICES, set("seat"))),
      ),
    );
  const scriptFields = () => [
    draft.script && h("p", null, "The script is ", h("bdi.speaker", null, draft.script.name), "."),
    scriptField.draw((content, name) => set("script")({ name, content })),
  ];
  const form = () => [
    h("fieldset.ways", { "aria-label": "How to order" }, Object.entries(WAYS).map(wayChoice)),
    draft.way === "topic" ? topicFields() : draft.way === "hands" ? draft.hands.draw() : scriptFields(),
    field("Number of boards", select(draft.count, numbers(COUNTS), set("count"))),
    purpose.pair &&
      toggle("Take turns", draft.inTurn, set("inTurn"), "Partners swap hands on every second board."),
    dealerAndVulnerability(),
    Boolean(purpose.replaces) &&
      h("p.note", null, `They will replace the ${count(purpose.replaces ?? 0, "deal")} that you have now.`),
    problem && h("p.note.failed", { role: "alert" }, problem),
    buttonRow(mainButton("Make the deals", make, { "aria-disabled": !wanted() })),
  ];
  /** @param {NonNullable<typeof progress>} progress */
  const searching = ({ waiting: queued, found }) => [
    waiting(
      queued ? "Other people's orders come first…" : `Found ${found} of ${count(draft.count, "board")}…`,
    ),
    h("span.meter", { vars: { share: found / draft.count } }),
    buttonRow(button(found ? "Stop, and use these" : "Stop", stop, { key: "stop" })),
  ];
  openDialog("Order deals", () => h("div.order.stack", null, progress ? searching(progress) : form()));
}

/** @param {[string, string]} way */
const wayChoice = ([way, words]) =>
  h(
    "label.preset",
    null,
    h("input", { type: "radio", name: "way", checked: draft.way === way, onchange: () => set("way")(way) }),
    h("span", null, words),
  );

/** @param {Topic[]} topics @param {Topic} [chosen] */
function topicList(topics, chosen) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => set("topic")(target.value);
  /** @param {string} label @param {string} kind */
  const group = (label, kind) =>
    h(
      "optgroup",
      { label },
      topics
        .filter((topic) => topic.kind === kind)
        .sort((one, other) => one.title.localeCompare(other.title))
        .map(({ name, title }) => h("option", { value: name, selected: name === chosen?.name }, title)),
    );
  return h("select", { onchange }, group("Conventions", "convention"), group("Other subjects", "subject"));
}

function dealerAndVulnerability() {
  /** @type {[null, string]} */
  const any = [null, "Any"];
  return h(
    "details",
    null,
    h("summary", null, "Dealer and vulnerability"),
    h(
      "div.pair",
      null,
      field("Dealer", select(draft.dealer, [any, ...SEAT_CHOICES], set("dealer"))),
      field(
        "Vulnerable",
        select(draft.vulnerable, [any, ...Object.entries(VULNERABLE_NAMES)], set("vulnerable")),
      ),
    ),
  );
}
