/** Changing who plays: a late pair, and a substitute. */

import { listed } from "../bridge/words.js";
import { benchOf, handicapUnit, partners } from "../event/words.js";
import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figureIn } from "../ui/figures.js";
import { openDialog } from "../ui/screen.js";
import { HANDICAP } from "./handicaps.js";
import { Draft } from "./ruling-form.js";

/**
 * @import {EventView, Person, Vacancy} from "../protocol.js"
 * @import {Event} from "../event/visit.js"
 */

const PLACES = ["North or East", "South or West"];
/** The server knows which tables have a board left, and a playing director may not. */
const ANY_PLACE = 0;

/** Those who have offered to play, and could sit down now. @param {Event} event */
const readyOf = ({ view, you }) =>
  benchOf(view).filter(
    ({ id, replaced }) =>
      !replaced &&
      view.connected.includes(id) &&
      !you.desk?.late_pairs.some(({ players }) => players.some((player) => player.id === id)),
  );

/** @param {EventView} view @param {Person} person @returns {[string, string]} */
const named = ({ connected }, { id, name }) => [id, connected.includes(id) ? name : `${name}, not connected`];

/** Who waits to play, and who has been let in and waits for a board. @param {Event} event */
export function latecomers(event) {
  const { desk } = event.you;
  const ready = readyOf(event);
  const room =
    event.may("seat_late_pair") && desk?.vacancies.length && ready.some(({ id }) => desk.spare.includes(id));
  return [
    ready.length > 0 &&
      h(
        "div.whereabouts",
        { key: "ready" },
        h("p", { role: "status" }, "Ready to play: ", h("bdi", null, listed(ready.map(({ name }) => name)))),
        room
          ? mainButton("Let a late pair in…", () => openLatePair(event))
          : event.may("substitute") && button("Find a place…", () => openSubstitution(event)),
      ),
    desk?.late_pairs.map(({ pair, players, board }) =>
      h(
        "div.whereabouts",
        { key: pair },
        h(
          "p",
          null,
          partners(players),
          ` come in as pair ${pair}, from ${board ? `board ${board}` : "the next board"}.`,
        ),
      ),
    ),
  ];
}

/** @param {Vacancy} vacancy @returns {[number, string]} */
const vacancyChoice = ({ pair, sit_out, kept }) => [
  pair,
  sit_out ? "The sit-out" : `The bots of pair ${pair}${kept ? ", who keep somebody's place" : ""}`,
];

/** @param {Event} event */
function openLatePair(event) {
  const spare = () => benchOf(event.view).filter(({ id }) => event.you.desk?.spare.includes(id));
  const ready = readyOf(event).filter((each) => spare().includes(each));
  const [first, ...others] = ready;
  const wanted = others.find(({ id, partner }) => first.partner === id || partner === first.id);
  const blank = {
    player: first?.id ?? null,
    partner: (wanted ?? (first?.partner === "bot" ? null : others.find(({ partner }) => !partner)))?.id ?? "",
    pair: /** @type {number | null} */ (ANY_PLACE),
    handicap: "",
  };
  openDialog("A late pair", () => {
    const { view, you } = event;
    const draft = new Draft(event, `late ${ready.map(({ id }) => id)}`, blank);
    const { values } = draft;
    const [people, places] = [spare().map((each) => named(view, each)), you.desk?.vacancies ?? []];
    // Somebody may have gone, or a place been taken, since the choice was made.
    if (!people.some(([id]) => id === values.player)) Object.assign(values, { player: null });
    const partnerChoices = people.filter(([id]) => id !== values.player);
    if (!partnerChoices.some(([id]) => id === values.partner)) values.partner = "";
    /** @type {[number, string][]} */
    const placeChoices = places.map(vacancyChoice);
    if (places.length > 1) placeChoices.unshift([ANY_PLACE, "A place with a board left, if there is one"]);
    if (places.length === 1 && values.pair === ANY_PLACE) values.pair = places[0].pair;
    if (!placeChoices.some(([pair]) => pair === values.pair)) values.pair = null;
    const { player, partner, pair } = values;
    const handicap = figureIn(values.handicap, HANDICAP);
    const teams = view.options.form === "teams";
    return draft.form({
      fields: [
        h(
          "div.pair",
          null,
          draft.menu(values, "player", "Player", people),
          draft.menu(values, "partner", "Partner", [...partnerChoices, ["", "A bot"]]),
        ),
        draft.menu(values, "pair", "They take over", placeChoices),
        !teams &&
          Object.keys(view.handicaps).length > 0 &&
          draft.figure(
            values,
            "handicap",
            `Handicap in ${handicapUnit(view)}, if not their usual one`,
            HANDICAP,
            false,
          ),
        h(
          "p.quiet",
          null,
          "They begin with the next board that they can.",
          !teams && " Those before it count as average.",
        ),
      ],
      verb: "Let them in",
      command:
        player && pair !== null && (handicap !== null || !values.handicap.trim())
          ? {
              type: "seat_late_pair",
              player,
              partner: partner || null,
              pair: pair === ANY_PLACE ? null : pair,
              handicap,
            }
          : null,
      done: "They are in.",
    });
  });
}

/** @param {Event} event */
export function openSubstitution(event) {
  const blank = { player: /** @type {string | null} */ (null), by: readyOf(event)[0]?.id ?? "" };
  const name = `substitute ${blank.by}`;
  openDialog("Substitute", () => {
    const { view } = event;
    const draft = new Draft(event, name, blank);
    const { values } = draft;
    // In a large field the one who is wanted would be hard to find: the absent come first, and bots last.
    /** @type {[string, string][]} */
    const places = view.pairs
      .flatMap(({ number, players }) =>
        players.map((player, index) => ({
          id: player.id,
          rank: player.bot ? 2 : Number(view.connected.includes(player.id)),
          words: `Pair ${number}: ${player.bot ? `the bot who sits ${PLACES[index]}` : named(view, player)[1]}`,
        })),
      )
      .sort((one, other) => one.rank - other.rank)
      .map(({ id, words }) => [id, words]);
    const bench = benchOf(view).map((entrant) => named(view, entrant));
    if (!places.some(([id]) => id === values.player)) values.player = null;
    if (!bench.some(([id]) => id === values.by)) values.by = "";
    return draft.form({
      fields: [
        draft.menu(values, "player", "Who leaves", places),
        draft.menu(values, "by", "Who takes the place", [...bench, ["", "A bot"]]),
        h(
          "p.quiet",
          null,
          "A person joins this list by opening the event's link and offering to play. The pair keeps its score.",
        ),
      ],
      verb: "Substitute",
      command: values.player ? { type: "substitute", player: values.player, by: values.by || null } : null,
      done: "The change is made.",
    });
  });
}
