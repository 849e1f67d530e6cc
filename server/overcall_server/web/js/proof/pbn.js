/** As much of PBN's syntax as it takes to hold a file against the transcripts that it carries. */

/**
 * @typedef {object} Game
 * @property {Map<string, string>} tags By their names in lower case, without space at either end.
 * @property {Map<string, string[]>} sections The words of the `auction` and the `play`, in upper case.
 * @property {string | null} fault Something in it that a person might read otherwise than this reader does.
 */

const TOKEN =
  /^%.*|\[\s*([A-Za-z]\w{0,63})\s*"((?:[^"\\\n]|\\.)*)"\s*\]|\[[^\n{]*|\{[^}]*\}?|;.*|\n{2,}|"[^"\n]*"|[^[{;"\n]+/gm;
const WORD = /=\d{1,4}=|\$\d+|[!?]+|-+|\*|ALL PASS|[^\s=$!?*,-]+|[=$]/g;
/** It starts with a word that no call or card is. */
const PROSE = /^(?!pass|allpass|double|r?e?dbl|redouble)[a-z]{4,}\b/i;
const KNOWN_TAG =
  /^(event|site|date|board|west|north|east|south|dealer|vulnerable|deal|scoring|declarer|contract|result|score(mp|imp)?|auction|play|note|overcall\w*|table|round|room|pair(ns|ew)|adjustedscore)$/;
const LONGEST_VALUE = 4096;
const SECTIONS = ["auction", "play"];

/** Whether this text has a line that only PBN has. @param {string} text */
export const isPbn = (text) => /^[ \t>]*\[[ \t]*(event|board|dealer|deal)[ \t]*"/im.test(text);

/** Whether this text has a board in LIN, or a link to one. @param {string} text */
export const hasLin = (text) => /\bmd\||handviewer/i.test(text);

/**
 * The games of a file. `unread` says that something in it, which is in no game, may be taken for a board.
 * @param {string} text With LF for line ends.
 */
export function readPbn(text) {
  const { blocks, unread } = readBlocks(text);
  /** @type {Game[]} */
  const games = [];
  for (const block of blocks) {
    const last = games.at(-1);
    if (last && continues(block, last)) {
      for (const [name, value] of block.tags) last.tags.set(name, value);
      for (const [name, words] of block.sections) last.sections.set(name, words);
      last.fault ??= block.fault;
    } else games.push(block);
  }
  const before = new Map();
  for (const { tags } of games) {
    for (const [name, value] of tags) {
      if (value === "#") tags.set(name, before.get(name) ?? "");
      before.set(name, tags.get(name));
    }
  }
  return { games, unread };
}

/** Whether the empty line between the two was a stray one inside a game. @param {Game} block @param {Game} game */
function continues(block, game) {
  const names = [...block.tags.keys()];
  if (names.some((name) => game.tags.has(name))) return false;
  return !(game.tags.has("auction") && names.some(startsGame));
}

/** @param {string} name */
const startsGame = (name) => ["event", "board", "deal"].includes(name);

/** Each run of tags between empty lines, with its sections. @param {string} text */
function readBlocks(text) {
  const lines = text.split("\n").map((line) =>
    line
      .trim()
      .replace(/^(>\s*)+|<br ?\/?>$/gi, "")
      .trim(),
  );
  /** @type {Game[]} */
  const blocks = [];
  /** @type {string[] | undefined} */
  let section;
  let [afterEmpty, unread] = [true, false];
  for (const [token, tag, value] of lines.join("\n").matchAll(TOKEN)) {
    if (token[0] === "\n") afterEmpty = true;
    else if (token[0] === "{") unread ||= !token.endsWith("}") || /\n\[/.test(token);
    else if (token[0] === "[") {
      const name = (tag ?? /^\[\s*(\w*)/.exec(token)?.[1] ?? "").toLowerCase();
      if (value === undefined && !KNOWN_TAG.test(name) && !token.includes("[", 1)) {
        // It is only prose in brackets.
        section = undefined;
        continue;
      }
      let block = blocks.at(-1);
      if (!block || afterEmpty || endsAt(block, name)) {
        block = { tags: new Map(), sections: new Map(), fault: null };
        blocks.push(block);
      }
      afterEmpty = false;
      // A value that holds for all later games would be a statement that those do not show.
      unread ||= /^\s*##/.test(value ?? "");
      addTag(block, name, value);
      if (name !== "note") section = SECTIONS.includes(name) ? [] : undefined;
      if (section && name !== "note") block.sections.set(name, section);
    } else if (!/^[%;"]/.test(token) && token.trim()) {
      unread ||= hasLin(token);
      if (afterEmpty && PROSE.test(token.trim())) section = undefined;
      for (const word of token.toUpperCase().match(WORD) ?? []) section?.push(word);
    }
  }
  return { blocks, unread };
}

/** Whether this tag starts the next game although no empty line came before it. @param {Game} block @param {string} name */
function endsAt({ tags }, name) {
  const [first] = tags.keys();
  return tags.has(name) && tags.has("deal") && (startsGame(name) || name === first);
}

/** @param {Game} block @param {string} name @param {string} [value] Absent if the tag is broken. */
function addTag(block, name, value) {
  const known = block.tags.get(name);
  if (value === undefined || value.length > LONGEST_VALUE) block.fault ??= "one of its tags is broken";
  else if (known !== undefined && (known !== value.trim() || SECTIONS.includes(name)))
    block.fault ??= "one of its tags is given twice";
  if (name !== "note") block.tags.set(name, known ?? value?.trim() ?? "");
}
