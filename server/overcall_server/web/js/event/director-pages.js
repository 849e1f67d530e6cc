/** Fetches the director's pages and their styles, which a player never needs. */

import { mainButton } from "../ui/controls.js";
import { deadEnd } from "../ui/frame.js";
import { waiting } from "../ui/loading.js";
import { redraw } from "../ui/screen.js";

/** @type {typeof import("../director/index.js") | null} */
let pages = null;
/** @type {"unasked" | "asked" | "lost"} */
let state = "unasked";

const styles = () =>
  new Promise((onload, onerror) => {
    const href = new URL("../../css/director.css", import.meta.url).href;
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });

async function fetchPages() {
  state = "asked";
  try {
    [pages] = await Promise.all([import("../director/index.js"), styles()]);
  } catch {
    state = "lost";
  }
  redraw();
}

/** Null for anybody who does not direct, and until they have come. @param {import("./visit.js").Event} event */
export function directorPages(event) {
  if (!event.directing) return null;
  if (state === "unasked") fetchPages();
  return pages;
}

/** What a director sees until then. A browser does not ask twice for a module, so only a reload can help. */
export const awaitingPages = () =>
  state === "lost"
    ? deadEnd(
        "This page did not arrive",
        "The connection was lost on the way.",
        mainButton("Try again", () => location.reload()),
      )
    : waiting("One moment…");
