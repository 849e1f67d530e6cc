/** A convention card that is being made: what ticking a box does to it, and its text for the server (docs/cards.md). */

import { nameFor, nameOf, UNSTATED } from "./catalogue.js";

/**
 * @import {ConventionCard, ConventionInfo} from "../protocol.js"
 * @typedef {object} Draft
 * @property {string} title
 * @property {string} base
 * @property {string} notrump Such as `12-14`.
 * @property {string[]} ticked The names of its conventions.
 */

/** As `NOTRUMP_LIMITS` in the protocol. A range has two to four counts. */
const [WEAKEST, STRONGEST] = [10, 18];
export const NOTRUMP_RANGES = Array.from(
  { length: STRONGEST - WEAKEST },
  (_, step) => WEAKEST + step,
).flatMap((low) => [1, 2, 3].filter((more) => low + more <= STRONGEST).map((more) => `${low}-${low + more}`));
/** Systems of the server's that are in no list. */
const RESERVED = [UNSTATED, "natural-base"];

/** @param {ConventionCard} card @param {string} title @returns {Draft} */
export const draftOf = ({ base, notrump, conventions }, title) => ({
  title,
  base: base ?? "",
  notrump: notrump?.join("-") ?? "",
  ticked: conventions.map(({ name }) => name),
});

/** Takes these off, with all that cannot do without them. @param {string[]} ticked @param {string[]} names @param {ConventionInfo[]} all @returns {string[]} */
export function unticking(ticked, names, all) {
  const left = ticked.filter((name) => !names.includes(name));
  const lacking = all
    .filter(({ name }) => left.includes(name))
    .filter(({ needs }) => !needs.every((any) => any.some((name) => left.includes(name))))
    .map(({ name }) => name);
  return lacking.length ? unticking(left, lacking, all) : left;
}

/** Puts this on with whatever it needs, in place of any other of its choice. @param {string[]} ticked @param {string} name @param {ConventionInfo[]} all @returns {string[]} */
export function ticking(ticked, name, all) {
  const convention = all.find((each) => each.name === name);
  if (!convention || ticked.includes(name)) return ticked;
  let more = [...ticked, name];
  for (const any of convention.needs)
    if (!any.some((each) => more.includes(each))) more = ticking(more, any[0], all);
  const rivals = all.filter(
    (each) => each !== convention && each.choice && each.choice === convention.choice,
  );
  return unticking(
    more,
    rivals.map((each) => each.name),
    all,
  );
}

/** The same changes, made to another base. @param {Draft} draft @param {Draft} from @param {Draft} to @param {ConventionInfo[]} all @returns {Draft} */
export function rebased({ title, notrump, ticked }, from, to, all) {
  const { added, dropped } = differences(ticked, from.ticked, all);
  return {
    title,
    base: to.base,
    notrump: notrump === from.notrump ? to.notrump : notrump,
    ticked: added.reduce((sofar, name) => ticking(sofar, name, all), unticking(to.ticked, dropped, all)),
  };
}

/** One that another of its choice replaces does not count as dropped. @param {string[]} ticked @param {string[]} inherited @param {ConventionInfo[]} all */
function differences(ticked, inherited, all) {
  const choiceOf = (/** @type {string} */ name) => all.find((each) => each.name === name)?.choice ?? name;
  const choices = ticked.map(choiceOf);
  return {
    added: ticked.filter((name) => !inherited.includes(name)).sort(),
    dropped: inherited.filter((name) => !choices.includes(choiceOf(name))).sort(),
  };
}

/** A title as the file will hold it: on one line, and with a wide ＃, since the usual one would start a comment. @param {string} typed */
export const titleFrom = (typed) =>
  typed.replace(/\s+/g, " ").replace(/\p{C}/gu, "").replaceAll("#", "＃").trim();

/** A name that none of these systems has, since a card would take the place of its namesake. @param {string} title @param {string[]} others */
export function freeName(title, others) {
  const [taken, plain] = [[...RESERVED, ...others.map(nameOf)], nameFor(title)];
  let name = plain;
  for (let number = 2; taken.includes(name); number++) name = `${plain}-${number}`;
  return name;
}

/** @param {string} name @param {Draft} draft @param {Draft} base @param {ConventionInfo[]} all */
export function textOf(name, { title, notrump, ticked }, base, all) {
  const { added, dropped } = differences(ticked, base.ticked, all);
  const lines = [
    `system ${name}`,
    "format 2",
    `title ${titleFrom(title)}`,
    `extends ${base.base}`,
    ...(notrump === base.notrump ? [] : [`notrump ${notrump}`]),
    ...added.map((each) => `use ${each}`),
    ...dropped.map((each) => `without ${each}`),
  ];
  return `${lines.join("\n")}\n`;
}
