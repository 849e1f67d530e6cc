/** The first page: start a game or an event, go back to one, or join one that is open. */

import { SEATS } from "../bridge/notation.js";
import { count, dayAndTime } from "../bridge/words.js";
import { eventCard, isUnfinished, openCreation, playAloneOrGoOn } from "../event/lobby.js";
import { connection } from "../net/connection.js";
import { latestToken } from "../net/identity.js";
import { openTable } from "../table/opening.js";
import { face } from "../ui/cards.js";
import { button, listing } from "../ui/controls.js";
import { seatMark } from "../ui/diagram.js";
import { h, submitted } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { navigate } from "../ui/history.js";
import { icon } from "../ui/icons.js";
import { Loading, waiting } from "../ui/loading.js";
import { entitle } from "../ui/screen.js";
import { adoptName, nameField } from "../ui/settings.js";

/** @import {EventSummary, TableSummary} from "../protocol.js" */

const REFRESH_MS = 5000;
/** So many of a list are shown, and the rest are folded away. */
const [FEW_GAMES, FEW_OTHERS] = [3, 6];
const SHOWN_CARDS = ["DT", "CJ", "HQ", "SK", "HA"];

/** @returns {import("../ui/screen.js").Page} */
export function lobbyPage() {
  entitle("");
  const tables = new Loading(async () => (await connection.request({ type: "list_tables" })).tables);
  const events = new Loading(async () => (await connection.request({ type: "list_events" })).events);
  // Only a server that has members has a club's corner, so only there is its code fetched.
  const corner = new Loading(async () => {
    await tables.settled;
    const code = connection.welcome?.club && (await import("../club/coming.js").catch(() => null));
    const club = code ? new code.ClubCorner() : null;
    await club?.calendar.settled;
    return { club };
  });
  const refresh = setInterval(() => {
    if (document.hidden || connection.state !== "open" || connection.paused) return;
    tables.load();
    if (events.value?.length) events.load();
    corner.value?.club?.calendar.load();
  }, REFRESH_MS);
  let opening = false;

  /** Takes the name that has been typed, and then starts a game. A second press meanwhile does nothing. @param {() => Promise<unknown>} start */
  async function begin(start) {
    if (opening) return;
    opening = true;
    if (await adoptName(typedName())) await start();
    opening = false;
  }

  const onsubmit = submitted(() => begin(() => openTable("strong")));
  /** @param {string} label @param {() => unknown} action */
  const large = (label, action) => button(label, action, { key: label, class: { large: true } });

  // Somebody's games come above the buttons, which must not be drawn first and then move under a finger.
  const mayHaveGames = latestToken() !== null;
  const isKnown = (/** @type {Loading<unknown>} */ list) =>
    list.value || list.refusal || connection.state === "lost";
  const draw = () =>
    mayHaveGames && !(isKnown(tables) && isKnown(events) && isKnown(corner))
      ? framed("lobby", waiting("Looking for your games…"))
      : lobby(listsOf(tables.value ?? [], events.value ?? []));

  /** @param {ReturnType<typeof listsOf>} lists */
  const lobby = ({ games, others }) =>
    framed(
      "lobby",
      connection.welcome?.member && corner.value?.club?.draw(),
      games,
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
          h(
            "p",
            null,
            "With friends or with bots.",
            h("br"),
            !connection.welcome?.member && "No account, and nothing to install.",
          ),
        ),
        h(
          "form.panel.stack",
          { onsubmit },
          nameField({ placeholder: "Optional" }),
          h("button.button.primary.large", null, "Play with three bots"),
          large("Open a table for friends", () => begin(() => openTable(null))),
        ),
      ),
      !connection.welcome?.member && corner.value?.club?.draw(),
      h(
        "section.offers",
        { "aria-label": "More ways to play" },
        h(
          "div.panel.stack",
          null,
          h("h2", null, "How good was that?"),
          h(
            "p.quiet",
            null,
            "Play six boards, and compare each with tables of bots that hold the same cards.",
          ),
          large("Duplicate for one", () => begin(() => playAloneOrGoOn(events.value ?? []))),
        ),
        h(
          "div.panel.stack",
          null,
          h("h2", null, "Just the auction"),
          h("p.quiet", null, "Bid hand after hand with a friend or a bot, on any topic that you like."),
          large("Bidding practice", () => begin(async () => navigate("/practice"))),
        ),
        h(
          "div.panel.stack",
          null,
          h("h2", null, "For a club or a class"),
          h("p.quiet", null, "Pairs, teams or a lesson, with live standings. Bots fill any empty seat."),
          large("Run an event", () => openCreation(typedName())),
          large("Teach a lesson", () => begin(async () => navigate("/lessons"))),
        ),
        h(
          "div.panel.stack",
          null,
          h("h2", null, "What do you play?"),
          h("p.quiet", null, "Tick your conventions and signals, and your bot partner plays them too."),
          h("a.button.large", { href: "/cards" }, "My convention cards"),
        ),
      ),
      others,
      tables.draw("Looking for tables…", () => null),
      promises(),
    );
  return { draw, close: () => clearInterval(refresh) };
}

const typedName = () => /** @type {HTMLInputElement} */ (document.querySelector(".hero input")).value.trim();

/** @param {string} title @param {import("../ui/dom.js").Child[]} cards @param {number} few */
const section = (title, cards, few) =>
  cards.length > 0 &&
  h(
    "section",
    { key: title },
    h("h2", null, title),
    h("ul.tables", null, cards.slice(0, few)),
    cards.length > few &&
      h(
        "details",
        null,
        h("summary", null, `${cards.length - few} more`),
        h("ul.tables", null, cards.slice(few)),
      ),
  );

/** The player's unfinished games, and the other lists. @param {TableSummary[]} tables @param {EventSummary[]} all */
function listsOf(tables, all) {
  // The club's own are in its calendar and its results.
  const homework = all.filter((event) => event.lesson === "homework" && isUnfinished(event));
  const events = all.filter((event) => !event.schedule && !homework.includes(event));
  const me = connection.welcome?.player.id;
  const mine = tables.filter(({ seats }) => SEATS.some((seat) => seats[seat]?.id === me));
  const open = tables.filter((table) => !mine.includes(table));
  /** @param {TableSummary} table */
  const hasRoom = ({ seats }) => SEATS.some((seat) => !seats[seat] || seats[seat].bot);
  // An event in which others are playing now comes first, and then whatever is newest.
  const games = [
    ...events.filter(isUnfinished).map((event) => ({
      at: event.round && !event.solo ? Number.MAX_VALUE : event.created_at,
      card: eventCard(event),
    })),
    ...mine
      .filter(({ finished }) => !finished)
      .map((table) => ({ at: table.changed_at ?? 0, card: tableCard(table, "Go on") })),
  ].sort((one, other) => other.at - one.at);
  return {
    games: section(
      "Go on with…",
      games.map(({ card }) => card),
      FEW_GAMES,
    ),
    others: [
      section(
        "Open tables",
        open.map((table) => tableCard(table, hasRoom(table) ? "Join" : "Watch")),
        open.length,
      ),
      section("Homework", homework.map(eventCard), FEW_OTHERS),
      section("Your events", events.filter((event) => !isUnfinished(event)).map(eventCard), FEW_OTHERS),
      section(
        "Your finished tables",
        mine.filter(({ finished }) => finished).map((table) => tableCard(table, "Open")),
        FEW_OTHERS,
      ),
    ],
  };
}

/** @param {TableSummary} table @param {string} verb */
const tableCard = ({ id, title, seats, tally, changed_at }, verb) =>
  listing(
    {
      id,
      title: title || "Bridge table",
      notes: [changed_at ? dayAndTime(changed_at) : "", `${count(tally.boards, "board")} played`],
      link: h(
        "a.button",
        { href: `/table/${encodeURIComponent(id)}`, class: { primary: verb === "Go on" } },
        verb,
      ),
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
