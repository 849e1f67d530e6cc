/** The first page: start a game, go back to one, or join one that is open. */

import { SEATS } from "../bridge/notation.js";
import { count } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { preferences } from "../preferences.js";
import { remember } from "../storage.js";
import { face } from "../ui/cards.js";
import { seatMark } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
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
  const refresh = setInterval(
    () => document.hidden || connection.state !== "open" || connection.paused || tables.load(),
    REFRESH_MS,
  );
  let opening = false;

  /** @param {SubmitEvent} event */
  async function open(event) {
    event.preventDefault();
    if (opening) return;
    opening = true;
    redraw();
    const name = String(
      new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("name"),
    ).trim();
    const bots = event.submitter?.dataset.friends ? null : "strong";
    const options = {
      pace_ms: preferences.paceMs,
      bots_claim: true,
      rest_seconds: null,
      idle_seconds: 300,
      away_seconds: 60,
    };
    const reply =
      (await adoptName(name)) &&
      (await attempt(connection.request({ type: "create_table", seat: "S", bots, options })));
    opening = false;
    if (!reply) return redraw();
    remember("visited", reply.table);
    navigate(`/table/${reply.table}`);
  }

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
          { onsubmit: open },
          nameField({ placeholder: "Optional" }),
          h("button.button.primary.large", { "aria-disabled": opening }, "Play with three bots"),
          h(
            "button.button.large",
            { key: "friends", "data-friends": "yes", "aria-disabled": opening },
            "Open a table for friends",
          ),
        ),
      ),
      tables.draw("Looking for tables…", tableLists),
      promises(),
    );
  return { draw, close: () => clearInterval(refresh) };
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
  h(
    "li.panel",
    { key: id },
    h(
      "div.heading",
      null,
      h(
        "h3",
        null,
        h("bdi", null, title || "Bridge table"),
        h("small", null, `${count(tally.boards, "board")} played`),
      ),
      h("a.button", { href: `/table/${encodeURIComponent(id)}` }, verb),
    ),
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
