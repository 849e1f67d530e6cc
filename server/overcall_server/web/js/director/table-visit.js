/** The page of one table that the director has gone to. Opening it goes there, and leaving it comes away. */

import { SEATS } from "../bridge/notation.js";
import { SEAT_NAMES, VULNERABLE_NAMES } from "../bridge/words.js";
import { talkForm, talkLines } from "../event/at-table/talk.js";
import { orderButtons } from "../lesson/teacher/orders.js";
import { connection } from "../net/connection.js";
import { button, buttonRow, field, mainButton, panel, select } from "../ui/controls.js";
import { diagram, seatMark, shortName, trickPile } from "../ui/diagram.js";
import { h } from "../ui/dom.js";
import { returnTo } from "../ui/history.js";
import { Loading } from "../ui/loading.js";
import { resultTitle } from "../ui/results.js";
import { redraw } from "../ui/screen.js";
import { contractSymbol } from "../ui/symbols.js";
import { openAdjustment } from "./adjustment.js";
import { cause } from "./calls.js";
import { openPenalty, rulingList } from "./rulings.js";
import { auctionPanel, claimPanel, handsPanel, playPanel } from "./table-play.js";
import { claimForm, openCancelling, openMoreTime } from "./table-rulings.js";

/**
 * @import {BoardView, Visit} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 * @typedef {{table: number, going: Loading<unknown>, hearer: string | null, done: boolean}} Stay
 */

const USUAL_WORDS = ["How can I help?", "Please play on."];

/** @type {WeakMap<Event, Stay>} Where this page has gone. The same director may have another page open elsewhere. */
const stays = new WeakMap();

/**
 * Keeps the server in step with the address. Only Done closes a call, so one that is left by Back goes on waiting.
 * @param {Event} event
 * @param {number | null} table
 */
export function followVisit(event, table) {
  const stay = stays.get(event);
  if ((stay?.table ?? null) === table) return;
  stays.delete(event);
  if (stay && !stay.done && table === null)
    connection.request({ type: "leave_table", keep_call: true }).catch(() => {});
  if (table === null) return;
  const going = new Loading(() => connection.request({ type: "go_to_table", table }));
  stays.set(event, { table, going, hearer: null, done: false });
}

/** @param {Event} event @param {number} table */
export function visitPage(event, table) {
  const [stay, { visit }] = [stays.get(event), event];
  if (!stay || stay.done) return null;
  if (visit?.table !== table)
    return stay.going.draw("Going to the table…", () =>
      h(
        "div.refused",
        null,
        h("p", null, `You are not at table ${table} now.`),
        button("Go there", () => stay.going.load()),
      ),
    );
  const { board } = visit;
  const call = event.you.desk?.calls.find((each) => each.table === table);
  const leave = async () => {
    if (!(await event.send({ type: "leave_table" }))) return;
    stay.done = true;
    returnTo(
      event.path(
        event.switcher.table?.view.seat && !event.switcher.table.view.finished ? "table" : "standings",
      ),
    );
  };
  return [
    h(
      "div.heading",
      null,
      h(
        "div",
        null,
        h("h1", null, `Table ${table}`),
        h(
          "p.facts",
          null,
          call && h("span", null, cause(event, call)),
          board && boardFacts(board).map((fact) => fact && h("span", null, fact)),
        ),
      ),
      mainButton("Done at this table", leave, { class: { primary: true, large: true } }),
    ),
    h(
      "ul.seated",
      { "aria-label": "Players" },
      SEATS.map((seat) =>
        h(
          "li",
          { class: { ours: board?.turn === seat } },
          seatMark(seat, board?.vulnerable),
          h("bdi", null, shortName({ ...visit.players[seat], name: event.nameOf(visit.players[seat]) })),
        ),
      ),
    ),
    visit.hidden && h("p.note", null, "You have yet to finish this board yourself, so you can only talk."),
    visit.own &&
      h("p.note", null, "This is your own table. The log marks a ruling here as on your own side."),
    board && claimPanel(visit, board),
    h(
      "div.halves.visit",
      null,
      h(
        "div.stack",
        null,
        board &&
          event.view.lesson &&
          h(
            "div.baize",
            null,
            diagram(
              { ...board, gone: board.cards, lit: board.turn, bottom: "S" },
              trickPile(board.trick, "S", "This trick"),
            ),
          ),
        talkPanel(event, visit, stay),
        board && visit.claim && panel("Decide the claim", claimForm(event, visit, board, visit.claim)),
        event.view.lesson ? lessonHere(event, visit) : rulingsHere(event, visit),
      ),
      h("div.stack", null, board && [auctionPanel(event, visit, board), playPanel(event, visit, board)]),
    ),
    board && handsPanel(visit, board),
  ];
}

/** @param {BoardView} board */
function boardFacts(board) {
  const { number, vulnerable, contract, declarer, outcome, tricks } = board;
  const playing = !outcome && contract && declarer;
  return [
    `Board ${number}`,
    `Vul ${VULNERABLE_NAMES[vulnerable]}`,
    outcome && resultTitle(board, outcome),
    playing && [contractSymbol(contract), ` by ${SEAT_NAMES[declarer]}`],
    playing && `Tricks: N–S ${tricks.ns}, E–W ${tricks.ew}`,
  ];
}

/** @param {Event} event @param {Visit} visit @param {Stay} stay */
function talkPanel(event, { players, private_with, talk }, stay) {
  // Somebody who was chosen stays so, even if they have gone, so that private words never go to the whole table.
  /** @type {[string | null, string][]} */
  const hearers = SEATS.filter((seat) => private_with.includes(players[seat].id)).map((seat) => [
    players[seat].id,
    `${event.nameOf(players[seat])} (${SEAT_NAMES[seat]}) alone`,
  ]);
  if (stay.hearer && !hearers.some(([id]) => id === stay.hearer))
    hearers.push([stay.hearer, "A player who has left"]);
  const choose = (/** @type {string | null} */ id) => {
    stay.hearer = id;
    redraw();
  };
  /** @param {string} text */
  const say = (text) => event.send({ type: "talk", text, player: stay.hearer });
  return panel(
    "Talk",
    talkLines(event, talk),
    hearers.length > 0 &&
      field("Speak to", select(stay.hearer, [[null, "The whole table"], ...hearers], choose)),
    talkForm(stay.hearer ? "Say in private" : "Say to the table", say),
    buttonRow(
      USUAL_WORDS.map((words) => button(words, () => say(words), { key: words, class: { shortcut: true } })),
    ),
    stay.hearer && h("p.quiet", null, "The log says that you spoke in private, and not what was said."),
  );
}

/** @param {Event} event @param {Visit} visit */
const lessonHere = (event, { table }) =>
  event.may("set_board") && panel("This table only", buttonRow(orderButtons(event, table)));

/** @param {Event} event @param {Visit} visit */
function rulingsHere(event, visit) {
  const { table, board, may_adjust, may_cancel, may_add_time } = visit;
  const current = board && may_adjust.includes(board.number) ? board.number : may_adjust[0];
  const made = (event.you.desk?.rulings ?? []).filter(
    (each) =>
      each.table === table && each.board !== null && [board?.number, ...may_adjust].includes(each.board),
  );
  const buttons = [
    may_adjust.length > 0 &&
      button("Adjust the score…", () => openAdjustment(event, table, may_adjust, current), { key: "adjust" }),
    may_add_time && button("More time…", () => openMoreTime(event, table), { key: "time" }),
    may_cancel.length > 0 && button("Cancel a board…", () => openCancelling(event, visit), { key: "cancel" }),
    event.may("penalise") && button("Penalty…", () => openPenalty(event), { key: "penalty" }),
  ];
  return panel("Rulings", buttonRow(buttons), rulingList(event, made));
}
