/** The first page: start a game or an event, go back to one, or join one that is open. */

import { SEATS } from "../bridge/notation.js";
import { count } from "../bridge/words.js";
import { eventList, openCreation, playAlone } from "../event/lobby.js";
import { connection } from "../net/connection.js";
import { preferences } from "../preferences.js";
import { remember } from "../storage.js";
import { face } from "../ui/cards.js";
import { button, listing } from "../ui/controls.js";
import { seatMark } from "../ui/diagram.js";
import { h, submitted } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { Loading } from "../ui/loading.js";
import { attempt, entitle, navigate, redraw } from "../ui/screen.js";
import { adoptName, nameField } from "../ui/settings.js";

/** @import {TableSummary} from "../protocol.js" */

const REFRESH_MS = 5000;
const SHOWN_CARDS = ["DT", "CJ", "HQ", "SK", "HA"];

/** @returns {import("../ui/screen.js").Page} */
export function lobbyPage() {
  entitle("");
  const tables = new Loading(async () => (await connection.request({ type: "list_tables" })).tables);
  const events = new Loading(async () => (await connection.request({ type: "list_events" })).events);
  const refresh = setInterval(() => {
    if (document.hidden || connection.state !== "open" || connection.paused) return;
    tables.load();
    if (events.value?.length) events.load();
  }, REFRESH_MS);
  let opening = false;

  /** Takes the name that has been typed, and then starts a game. A second press meanwhile does nothing. @param {() => Promise<unknown>} start */
  async function begin(start) {
    if (opening) return;
    opening = true;
    redraw();
    if (await adoptName(typedName())) await start();
    opening = false;
    redraw();
  }

  const onsubmit = submitted(() => begin(() => openTable("strong")));
  /** @param {string} label @param {() => unknown} action */
  const large = (label, action) =>
    button(label, action, { key: label, class: { large: true }, "aria-disabled": opening });

  const draw = () =>
    framed(
      "lobby",
      h(
        "section.hero",
        null,
        h(
          "div.pitch",
          null,
          h(
            "div.flourish",
            { "aria-hidden": true },
            SHOWN_CARDS.map((card, place) => h("span.card", { vars: { place } }, face(card))),
          ),
          h("h1", null, "A game of bridge?"),
          h("p", null, "With friends or with bots.", h("br"), "No account, and nothing to install."),
        ),
        h(
          "form.panel.stack",
          { onsubmit },
          nameField({ placeholder: "Optional" }),
          h("button.button.primary.large", { "aria-disabled": opening }, "Play with three bots"),
          large("Open a table for friends", () => begin(() => openTable(null))),
        ),
      ),
      h(
        "section.offers",
        { "aria-label": "Duplicate" },
        h(
          "div.panel.stack",
          null,
          h("h2", null, "How good was that?"),
          h(
            "p.quiet",
            null,
            "Play six boards, and compare each with tables of bots that hold the same cards.",
          ),
          large("Duplicate for one", () => begin(playAlone)),
        ),
        h(
          "div.panel.stack",
          null,
          h("h2", null, "For a club or a class"),
          h("p.quiet", null, "Pairs, teams or a lesson, with live standings. Bots fill any empty seat."),
          large("Run an event", () => openCreation(typedName())),
        ),
      ),
      events.value && eventList(events.value),
      tables.draw("Looking for tables…", tableLists),
      promises(),
    );
  return { draw, close: () => clearInterval(refresh) };
}

const typedName = () => /** @type {HTMLInputElement} */ (document.querySelector(".hero input")).value.trim();

/** @param {string | null} bots The level of those in the other seats, if any. */
async function openTable(bots) {
  const options = {
    pace_ms: preferences.paceMs,
    bots_claim: true,
    rest_seconds: null,
    idle_seconds: 300,
    away_seconds: 60,
  };
  const reply = await attempt(connection.request({ type: "create_table", seat: "S", bots, options }));
  if (!reply) return;
  remember("visited", reply.table);
  navigate(`/table/${reply.table}`);
}

/** @param {TableSummary[]} tables */
function tableLists(tables) {
  const me = connection.welcome?.player.id;
  const mine = tables.filter(({ seats }) => SEATS.some((seat) => seats[seat]?.id === me));
  const others = tables.filter((table) => !mine.includes(table));
  /** @param {string} title @param {TableSummary[]} some @param {(table: TableSummary) => string} verb */
  const list = (title, some, verb) =>
    some.length
      ? h(
          "section",
          { key: title },
          h("h2", null, title),
          h(
            "ul.tables",
            null,
            some.map((table) => tableCard(table, verb(table))),
          ),
        )
      : null;
  return [
    list("Your tables", mine, () => "Go back"),
    list("Open tables", others, ({ seats }) =>
      SEATS.some((seat) => !seats[seat] || seats[seat].bot) ? "Join" : "Watch",
    ),
  ];
}

/** @param {TableSummary} table @param {string} verb */
const tableCard = ({ id, title, seats, tally }, verb) =>
  listing(
    {
      id,
      title: title || "Bridge table",
      notes: [`${count(tally.boards, "board")} played`],
      link: h("a.button", { href: `/table/${encodeURIComponent(id)}` }, verb),
    },
    h(
      "div.foursome",
      null,
      SEATS.map((seat) =>
        h(
          "p",
          { class: { quiet: !seats[seat] } },
          seatMark(seat),
          h("bdi.name", null, seats[seat]?.name ?? "Empty"),
        ),
      ),
    ),
  );

/** @param {import("../ui/icons.js").IconName} name @param {string} title @param {string} words */
const promise = (name, title, words) =>
  h("li", null, icon(name), h("div", null, h("h2", null, title), h("p.quiet", null, words)));

const promises = () =>
  h(
    "ul.promises",
    null,
    promise(
      "proved",
      "Deals you can check",
      "Your browser takes part in every shuffle, and checks it afterwards.",
    ),
    promise(
      "why",
      "Bots that say why",
      "They see only their own cards, and will show you the reason for each call.",
    ),
    promise(
      "undo",
      "Your game waits",
      "Close the page or lose the signal, and you come back to the same card.",
    ),
  );
