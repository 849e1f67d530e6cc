/** The pages, by their addresses. The server reads the keys of this table, to know where to serve the client. */

import { eventPage } from "./event/page.js";
import { auditPage } from "./pages/audit.js";
import { historyPage } from "./pages/history.js";
import { lobbyPage } from "./pages/lobby.js";
import { verifyPage } from "./pages/verify.js";
import { reviewPage } from "./review/page.js";
import { tablePage } from "./table/page.js";

/** @type {Record<string, (id: string) => import("./ui/screen.js").Page>} */
const PAGES = {
  "/": lobbyPage,
  "/table/{table}": tablePage,
  "/event/{event}": eventPage,
  "/event/{event}/{page:path}": eventPage,
  "/board/{board}": reviewPage,
  "/history": historyPage,
  "/verify": verifyPage,
  "/audit": auditPage,
};

/** The page for the first part of an address. @param {string} name */
export const pageNamed = (name) =>
  Object.entries(PAGES).find(([path]) => path.split("/")[1] === name)?.[1] ?? lobbyPage;
