/**
 * The pages, by their addresses. A page's code is fetched when it is first needed. The server reads the keys of
 * this table, to know where to serve the client.
 */

import { mainButton } from "./ui/controls.js";
import { deadEnd, framed } from "./ui/frame.js";
import { waiting } from "./ui/loading.js";
import { entitle } from "./ui/screen.js";

/** @import {Page} from "./ui/screen.js" */

const event = async () => (await import("./event/page.js")).eventPage;
const member = async () => (await import("./club/member.js")).memberPage;
const editor = async () => (await import("./conventions/editor.js")).editorPage;

/** @type {Record<string, () => Promise<(id: string) => Page>>} */
const PAGES = {
  "/": async () => (await import("./pages/lobby.js")).lobbyPage,
  "/table/{table}": async () => (await import("./table/page.js")).tablePage,
  "/event/{event}": event,
  "/event/{event}/{page:path}": event,
  "/board/{board}": async () => (await import("./review/page.js")).reviewPage,
  "/cards": async () => (await import("./conventions/my-cards.js")).myCardsPage,
  "/cards/new": editor,
  "/card/{system}": async () => (await import("./conventions/card-page.js")).cardPage,
  "/card/{system}/edit": editor,
  "/card/{system}/copy": editor,
  "/practice": async () => (await import("./practice/page.js")).practicePage,
  "/lessons": async () => (await import("./lesson/my-lessons.js")).myLessonsPage,
  "/history": async () => (await import("./pages/history.js")).historyPage,
  "/signin": async () => (await import("./club/sign-in.js")).signInPage,
  "/calendar": async () => (await import("./club/calendar.js")).calendarPage,
  "/results": async () => (await import("./club/results.js")).resultsPage,
  "/ladder/{series}": async () => (await import("./club/ladder.js")).ladderPage,
  "/me": member,
  "/member/{member}": member,
  "/members": async () => (await import("./club/members.js")).membersPage,
  "/club": async () => (await import("./club/settings.js")).clubSettingsPage,
  "/verify": async () => (await import("./pages/verify.js")).verifyPage,
  "/audit": async () => (await import("./pages/audit.js")).auditPage,
};

/** @type {Map<unknown, (id: string) => Page>} */
const fetched = new Map();

/** @param {string} pattern @param {string} path */
const matches = (pattern, path) =>
  new RegExp(`^${pattern.replace(/{\w+:path}/, ".*").replace(/{\w+}/, "[^/]+")}$`).test(path);

/** Gives the function that opens the page at an address. @param {string} path @param {string} id @returns {() => Page} */
export function pageAt(path, id) {
  const load = Object.entries(PAGES).find(([pattern]) => matches(pattern, path))?.[1];
  if (!load) return missingPage;
  const known = fetched.get(load);
  if (known) return () => known(id);
  const arrived = (/** @type {(id: string) => Page} */ open) => {
    fetched.set(load, open);
    return () => open(id);
  };
  return () => ({
    draw: () => framed("narrow", waiting("One moment…")),
    successor: load().then(arrived, () => unfetchedPage),
  });
}

/** @returns {Page} */
function missingPage() {
  entitle("No such page");
  return {
    draw: () => framed("narrow", deadEnd("There is no such page", "Check that the whole link was copied.")),
  };
}

/** A browser does not ask twice for a module, so only a reload can help. @returns {Page} */
function unfetchedPage() {
  // If even this module has gone from the server, that has been upgraded, and a reload brings the new release.
  fetch(import.meta.url, { cache: "no-store" }).then(
    ({ status }) => status === 404 && location.reload(),
    () => {},
  );
  const again = mainButton("Try again", () => location.reload());
  return {
    draw: () =>
      framed("narrow", deadEnd("This page did not arrive", "The connection was lost on the way.", again)),
  };
}
