/** What a teacher does to the boards, at every table or at one: step back, restart, go on, and show hands. */

import { handsOf, SEATS } from "../../bridge/notation.js";
import { SEAT_NAMES } from "../../bridge/words.js";
import { handsName } from "../../table/warnings.js";
import { button, buttonRow, confirmFirst, field, mainButton, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { closeDialog, openDialog, redraw, toast } from "../../ui/screen.js";
import { someHands } from "../shown-hands.js";
import { lessonOf } from "../words.js";
import { wholeBoard } from "./results.js";

/**
 * @import {Seat} from "../../protocol.js"
 * @import {Event} from "../../event/visit.js"
 */

/** The tables at which a pupil sits. @param {Event} event */
export const classTables = (event) =>
  event.tables.filter(({ number }) => lessonOf(event).pupils.some(({ table }) => table === number));

/** The board that most of those tables are on, or one table is. @param {Event} event @param {number} [table] */
export function presentBoard(event, table) {
  const { board, boards } = lessonOf(event);
  const on = classTables(event).flatMap((each) =>
    each.board && (!table || table === each.number) ? each.board : [],
  );
  const tally = (/** @type {number} */ board) => on.filter((each) => each === board).length;
  return on.length ? boards.toSorted((a, b) => tally(b) - tally(a))[0] : (board ?? boards[0]);
}

/** @param {Event} event @param {number} [table] Without one, they act on every table. */
export function orderButtons(event, table) {
  const { boards, orders } = lessonOf(event);
  const board = presentBoard(event, table);
  const next = boards[boards.indexOf(board) + 1];
  const where = table ? `Table ${table}` : "Every table";
  /** It is refused if another order has been given since the button was drawn. @param {import("../../net/connection.js").Command} command @param {string} news */
  const give = async (command, news) =>
    (await event.send({ ...command, table, orders })) && toast(`${where} ${news}.`);
  const deal = (/** @type {number} */ board) => give({ type: "set_board", board }, `starts board ${board}`);
  /** @param {number} board @param {string} verb */
  const dealAfterAsking = (board, verb) =>
    confirmFirst(
      `${verb}?`,
      `${where} leaves what it is playing, and starts board ${board} afresh.`,
      verb,
      () => deal(board),
    );
  const isIdle = classTables(event).every(({ board: on, phase }) => on === board && phase === "between");
  const choose = () =>
    openDialog("Go to a board", () => [
      h("p", null, `${where} leaves what it is playing, and starts the board that you touch.`),
      buttonRow(
        boards.map((each) =>
          button(each, () => [closeDialog(), deal(each)], {
            key: each,
            class: { "board-number": true },
            "aria-label": `Board ${each}`,
          }),
        ),
      ),
    ]);
  return [
    button(
      [icon("undo"), "Step back"],
      () => give({ type: "step_back" }, "goes back to its pupil's last choice"),
      { key: "back" },
    ),
    button(
      [icon("first"), `Restart board ${board}`],
      () => dealAfterAsking(board, `Restart board ${board}`),
      { key: "restart" },
    ),
    next !== undefined &&
      !table &&
      button(
        [icon("forward"), `Deal board ${next}`],
        () => (isIdle ? deal(next) : dealAfterAsking(next, `Deal board ${next}`)),
        { key: "next" },
      ),
    boards.length > 1 && button("Another board…", choose, { key: "choose" }),
  ];
}

/** @param {Event} event @param {number} board @param {Seat[]} seats */
const show = (event, board, seats) => event.send({ type: "show_hands", board, seats });

/** @param {Event} event */
export function shownLine(event) {
  const { shown } = lessonOf(event);
  return (
    shown &&
    h(
      "div.whereabouts.showing",
      { key: "shown" },
      h(
        "p",
        { role: "status" },
        `Everybody sees ${handsName(SEATS.filter((seat) => shown.hands[seat]))} of board ${shown.board}.`,
      ),
      mainButton("Hide", () => show(event, shown.board, [])),
    )
  );
}

/** Nothing is shown until the teacher has seen it, and has said so. @param {Event} event @param {number} [first] */
export function openShowing(event, first) {
  const { shown, boards } = lessonOf(event);
  let board = first ?? shown?.board ?? presentBoard(event);
  let seats = SEATS.filter((seat) => shown?.board === board && shown.hands[seat]);
  /** @param {Seat[]} chosen */
  const choose = (chosen, number = board) => {
    [seats, board] = [SEATS.filter((seat) => chosen.includes(seat)), number];
    redraw();
  };
  /** @param {Seat} seat */
  const seatButton = (seat) => {
    const on = seats.includes(seat);
    const flip = () => choose(on ? seats.filter((each) => each !== seat) : [...seats, seat]);
    return button([on && icon("tick"), SEAT_NAMES[seat]], flip, {
      key: seat,
      "aria-pressed": on,
      class: { gold: on },
    });
  };
  openDialog("Show hands", () => [
    field(
      "Board",
      select(
        board,
        boards.map((each) => [each, `Board ${each}`]),
        (number) => choose(seats, number),
      ),
    ),
    h("div.seat-choice", { role: "group", "aria-label": "Hands to show" }, SEATS.map(seatButton)),
    buttonRow(
      button("All four", () => choose([...SEATS])),
      mainButton("Show to everybody", async () => (await show(event, board, seats)) && closeDialog(), {
        disabled: !seats.length,
      }),
    ),
    wholeBoard(event, board).draw("Fetching the board…", ({ deal, vulnerable, seat }) => {
      const hands = Object.fromEntries(seats.map((each) => [each, handsOf(deal)[each]]));
      return seats.length
        ? someHands({ hands, vulnerable })
        : h("p.quiet", null, `Your pupils sit ${SEAT_NAMES[seat]}.`);
    }),
  ]);
}
