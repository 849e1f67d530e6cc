/** An event before its start: the invitation, one's own entry, who has come, and how they would sit. */

import { count, SIDE_INITIALS, SIDE_NAMES, signed } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { Shelf } from "../storage.js";
import { button, buttonRow, confirmFirst, field, panel, select } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { adoptName, nameField } from "../ui/settings.js";
import { sharing } from "../ui/sharing.js";
import { Systems } from "../ui/systems.js";
import { hourPanel, namesakesNote, openEntering, openTableChoice } from "./club-entry.js";
import { directorPages } from "./director-pages.js";
import { oversight } from "./directors.js";
import { eventHeading } from "./heading.js";
import { logPanel, unreadAnnouncements } from "./log.js";
import { materialsPanel, optionsPanel, planPanel } from "./setup.js";
import { ownSystem, stillAllowed } from "./systems.js";
import { pairName, teamName } from "./words.js";

/**
 * @import {Entrant, PairView} from "../protocol.js"
 * @import {Event} from "./visit.js"
 * @typedef {Pick<Entrant, "partner" | "team" | "system" | "link">} Wishes
 */

/** Beyond so many, pairs of bots are counted and not listed. */
const FEW_PAIRS = 6;
/** @type {Shelf<Wishes>} What is chosen before entering outlasts a reload, or a look at a convention card. */
const drafts = new Shelf("entry draft", 5);

/** Gives the function that draws the page, and keeps what is half chosen on it. @param {Event} event */
export function entryPage(event) {
  /** @type {ReturnType<typeof sharing>} */ let invitation;
  /** @type {Systems} */ let systems;
  /** @type {Wishes} */
  const draft = { partner: null, team: "", system: null, link: null, ...drafts.get(event.id) };
  const materials = materialsPanel(event);
  return () => {
    invitation ??= sharing(event.path(), "Link to the event");
    systems ??= new Systems();
    const own = ownEntry(event, draft, systems);
    const { schedule } = event.view;
    // A club's members find its event in the calendar.
    const invite =
      (!schedule || connection.welcome?.club?.guests === "play") &&
      panel("Invite", h("p", null, "Whoever opens this link can enter. They need no account."), invitation());
    const log = logPanel(event, { speaking: true });
    const [first, second] = event.organising
      ? [
          [invite, entrantsPanel(event), own, log],
          [
            planPanel(event),
            schedule && hourPanel(event, schedule),
            lineUp(event),
            materials(systems),
            optionsPanel(event),
          ],
        ]
      : [
          [own, entrantsPanel(event), log],
          [planPanel(event), lineUp(event), invite],
        ];
    return [
      eventHeading(event),
      unreadAnnouncements(event),
      h("div.halves", null, h("div.stack", null, first), h("div.stack", null, second)),
    ];
  };
}

/** A wish for somebody who has since gone is a wish for anybody. @param {Event} event @param {string | null} partner */
const stillThere = ({ view, members }, partner) =>
  partner === "bot" || [view.entrants, members].some((list) => list.some(({ id }) => id === partner))
    ? partner
    : null;

/** @param {Event} event @param {string | undefined} player @returns {[string | null, string][]} */
function partnersFor(event, player) {
  const { entrants, schedule } = event.view;
  const own = player === event.me;
  /** In a club's event, only a director can part two who have entered together. @param {Entrant} entrant */
  const isFree = ({ partner }) => !schedule || !own || !partner || partner === player;
  /** @param {Entrant} entrant */
  const note = ({ partner }) =>
    schedule ? (partner ? "" : " (looking)") : partner === player ? " (asked)" : "";
  const people = [
    ...entrants.filter(isFree).map((entrant) => ({ id: entrant.id, name: entrant.name + note(entrant) })),
    ...(own ? event.absentMembers.choices : []),
  ];
  return [
    [null, schedule ? "Looking for one" : "Anybody"],
    ["bot", "A bot"],
    ...people
      .filter(({ id }) => id !== player)
      .map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
  ];
}

/** @param {string} team @param {(team: string) => unknown} change @param {Record<string, any>} [props] */
const teamInput = (team, change, props) =>
  h("input", {
    key: team,
    maxlength: 60,
    list: "teams",
    placeholder: "Any team",
    defaultValue: team,
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value.trim()),
    ...props,
  });

/** @param {Event} event @param {Wishes} draft @param {Systems} systems */
function ownEntry(event, draft, systems) {
  const { view, entrant, organising } = event;
  // The list of members may not have come yet.
  if (!view.schedule || event.members.length) draft.partner = stillThere(event, draft.partner);
  const wishes = entrant ?? draft;
  /** @param {Partial<Wishes>} changes */
  const wish = (changes) => {
    drafts.put(event.id, Object.assign(draft, changes));
    return entrant ? event.send({ type: "enter", ...changes }) : redraw();
  };
  const teams = new Set(view.entrants.map(({ team }) => team).filter(Boolean));
  const fields = [
    field(
      "Your partner",
      select(stillThere(event, wishes.partner), partnersFor(event, event.me), (partner) => wish({ partner })),
    ),
    !wishes.partner &&
      h(
        "p.quiet.aside-note",
        null,
        event.members.length
          ? "If you choose a member, they are entered with you. If nobody has chosen you by the start, you get another who is looking, or a bot."
          : `Is your partner not here yet? ${entrant ? "They can choose you when they enter." : "Enter anyway, and they can choose you."}`,
      ),
    !wishes.partner && namesakesNote(event, "ask them to enter and choose you"),
    view.options.form === "teams" && [
      field(
        "Your team",
        teamInput(wishes.team, (team) => wish({ team })),
      ),
      h(
        "datalist",
        { id: "teams" },
        [...teams].map((team) => h("option", null, team)),
      ),
    ],
    ownSystem(event, wishes, systems, wish),
  ];
  if (entrant) {
    const advice = event.atHand
      ? "Keep this page open: at the start it takes you to your table."
      : "Open this page again a few minutes before the start.";
    const state = entrant.admitted
      ? `You are in. ${advice}`
      : `Waiting for the organiser to admit you. ${event.atHand ? "Keep this page open." : advice}`;
    return panel(
      "Your entry",
      h("p.state", { role: "status", class: { proved: entrant.admitted, doubt: !entrant.admitted } }, state),
      fields,
      buttonRow(button("Withdraw", () => event.send({ type: "drop_out" }))),
    );
  }
  const onsubmit = submitted(
    async ({ name }) =>
      (await adoptName(name)) &&
      event.send({ type: "enter", ...draft, system: stillAllowed(event, draft.system) }),
  );
  if (organising)
    return panel(
      "Your entry",
      h("p", null, "You can play as well as direct. If you do not, you can watch any table."),
      buttonRow(button("Play too", () => event.send({ type: "enter" }))),
    );
  if (!event.may("enter"))
    return panel(
      "Would you like to play?",
      h("p", null, "This event is for the club's members."),
      buttonRow(h("a.button.primary", { href: "/signin" }, "Sign in")),
    );
  return panel(
    "Would you like to play?",
    turnedAway(event),
    h(
      "form.stack",
      { onsubmit },
      !connection.welcome?.member && nameField({ required: true }),
      fields,
      h("button.button.primary.large", null, "Enter"),
    ),
  );
}

/** For somebody whose entry has been struck out, who would otherwise just see the form again. @param {Event} event */
export const turnedAway = ({ you, view }) =>
  you.turned_away &&
  h(
    "p.state.failed",
    { role: "alert" },
    h("bdi", null, view.organiser.name),
    ", who runs this event, has turned your entry away. If that is a mistake, speak to them, and then ask again.",
  );

/** @param {Event} event */
function entrantsPanel(event) {
  const { entrants, connected, schedule } = event.view;
  const waiting = entrants.filter(({ admitted }) => !admitted).length;
  const director = directorPages(event);
  const buttons = [
    event.organising &&
      waiting > 1 &&
      button(`Admit all ${waiting}`, () => event.send({ type: "admit" }), { key: "all" }),
    event.organising && schedule && button("Enter a member…", () => openEntering(event), { key: "member" }),
    event.organising &&
      entrants.length > waiting &&
      button("Choose a table…", () => openTableChoice(event), { key: "table" }),
    director && button("Handicaps…", () => director.openHandicaps(event), { key: "handicaps" }),
    ...oversight(event),
  ];
  return panel(
    "Who has entered",
    schedule &&
      event.atHand &&
      entrants.length > 0 &&
      h("p.plan", { role: "status" }, `${connected.length} of ${entrants.length} have come.`),
    entrants.length
      ? h(
          "ul.roster",
          null,
          entrants.map((entrant) => entrantRow(event, entrant)),
        )
      : h("p.quiet", null, "Nobody yet."),
    buttons.some(Boolean) && buttonRow(buttons),
  );
}

/** @param {Event} event @param {Entrant} entrant */
function entrantRow(event, entrant) {
  const { view, me, organising } = event;
  const { id, name, admitted, partner, team, guest, table, side } = entrant;
  const wanted = partner === "bot" ? "a bot" : view.entrants.find((each) => each.id === partner)?.name;
  const notes = [
    id === me && "you",
    !admitted && "not admitted yet",
    guest && "guest",
    event.atHand && !view.connected.includes(id) && (view.schedule ? "not here yet" : "not connected"),
    view.schedule && !partner && "looking for a partner",
    table && `table ${table} ${SIDE_INITIALS[side]}`,
    view.options.handicaps[id] && `handicap ${signed(view.options.handicaps[id], 2)}`,
    !organising && wanted && `with ${wanted}`,
    !organising && team,
  ];
  return h(
    "li",
    { key: id, "aria-label": name },
    h("span.who", null, h("bdi.name", null, name), h("small", null, notes.filter(Boolean).join(", "))),
    organising && entrantControls(event, entrant),
  );
}

/** @param {Event} event @param {Entrant} entrant */
function entrantControls(event, { id, name, admitted, partner, team }) {
  /** @param {string} player @param {Partial<Wishes>} [wishes] */
  const admit = (player, wishes) => event.send({ type: "admit", player, ...wishes });
  /** Only a wish that is mutual is sure to be met, and a former partner's could undo this one. @param {string | null} other */
  const pairUp = (other) => {
    if (event.view.schedule) return admit(id, { partner: other });
    const former = event.view.entrants.find(
      (each) => each.admitted && each.partner === id && each.id !== other,
    );
    if (former) admit(former.id, { partner: null });
    admit(id, { partner: other });
    if (other && other !== "bot") admit(other, { partner: id });
  };
  const turnAway = () =>
    confirmFirst("Turn this player away?", `${name} is struck off the list of entries.`, "Turn away", () =>
      event.send({ type: "turn_away", player: id }),
    );
  return [
    buttonRow(
      !admitted && button("Admit", () => admit(id), { key: "admit", class: { primary: true } }),
      id !== event.me && button("Turn away", turnAway),
    ),
    admitted &&
      id !== event.me &&
      h(
        "div.wishes",
        null,
        field(
          "Partner",
          select(stillThere(event, partner), partnersFor(event, id), pairUp, {
            "aria-label": `Partner of ${name}`,
          }),
        ),
        event.view.options.form === "teams" &&
          field(
            "Team",
            teamInput(team, (team) => admit(id, { team }), { "aria-label": `Team of ${name}` }),
          ),
      ),
  ];
}

/** @param {Event} event */
function lineUp({ view, me }) {
  const peopled = view.pairs.filter(({ players }) => players.some(({ bot }) => !bot));
  const shown = view.pairs.length - peopled.length > FEW_PAIRS ? peopled : view.pairs;
  /** @param {PairView[]} pairs */
  const list = (pairs) =>
    h(
      "ul.line-up",
      null,
      pairs.map(({ number, players }) =>
        h("li", { class: { ours: players.some(({ id }) => id === me) } }, pairName(number, players)),
      ),
    );
  /** @param {import("../ui/dom.js").Child} title @param {(pair: PairView) => boolean} belongs */
  const group = (title, belongs) =>
    shown.some(belongs) && [h("h3", null, title), list(shown.filter(belongs))];
  const { movement, tables } = view.plan;
  const byTeam = () =>
    view.teams.map(({ number }) => group(teamName(view, number), ({ team }) => team === number));
  const groups = {
    round_robin: byTeam,
    mitchell: () => [
      group(SIDE_NAMES.ns, ({ number }) => number <= tables),
      group(SIDE_NAMES.ew, ({ number }) => number > tables),
    ],
    howell: () => list(shown),
    one_winner_mitchell: () => list(shown),
    swiss: () => (view.options.form === "teams" ? byTeam() : list(shown)),
  };
  const bots = view.pairs.flatMap(({ players }) => players).filter(({ bot }) => bot).length;
  return panel(
    "If it started now",
    groups[movement](),
    bots > 0 && h("p.quiet", null, `Bots fill the ${bots === 1 ? "empty seat" : count(bots, "empty seat")}.`),
  );
}
