/** What is on show: one page, perhaps a dialog over it, a passing message, and words for a screen reader. */

import { sentence } from "../bridge/words.js";
import { connection } from "../net/connection.js";
import { Refusal } from "../net/refusal.js";
import { h, part, render } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {object} Page
 * @property {() => Child} draw
 * @property {() => void} [drawn] Runs once the document matches.
 * @property {(event: KeyboardEvent) => void} [press] A key pressed outside any field or dialog.
 * @property {() => void} [turn] The address has changed, and is still one of this page's own.
 * @property {() => void} [close]
 */

const TOAST_MS = 7000;
const DOUBLE_TAP_MS = 500;
const SPOKEN_LINES = 12;

/** @type {Page | null} */ let page = null;
/** @type {{title: string, draw: () => Child} | null} */ let dialog = null;
/** @type {object | null} */ let dialogAtFirstClick = null;
let openedAt = 0;
let pageName = "";
let message = "";
let messageTimer = 0;
let due = false;

const dialogElement = /** @type {HTMLDialogElement} */ (part("dialog"));
dialogElement.addEventListener("close", () => dialogElement.open || closeDialog());
dialogElement.addEventListener("click", ({ target, timeStamp }) => {
  // Not every phone counts its taps, so the second of two is also told by its time.
  if (target === dialogElement && timeStamp > openedAt + DOUBLE_TAP_MS) closeDialog();
});
// If the first click of two opens or closes a dialog, the second lands on something that was not aimed at.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) dialogAtFirstClick = dialog;
    else if (dialog !== dialogAtFirstClick) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  { capture: true },
);
document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
  if (!dialog && !typing && !event.ctrlKey && !event.metaKey && !event.altKey) page?.press?.(event);
});
connection.onchange = redraw;
connection.onnotice = (words) => toast(sentence(words));

/** Draws everything again, once the code that is running has finished. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    render(part("page"), page?.draw());
    render(part("notices"), [outage(), !dialog && toastLine()]);
    drawDialog();
    page?.drawn?.();
  });
}

function outage() {
  const words = outageWords();
  return words && h("p.outage", { role: "alert" }, h("span.spinner"), words);
}

function outageWords() {
  const { state, trouble, paused } = connection;
  if (state !== "lost") return paused && sentence(paused);
  if (!trouble) return "Connection lost. Reconnecting… Your game is safe.";
  // The server's advice on when to try again is for this page to follow, and not for the player.
  return `${sentence(trouble.replace(/; try again.*/, ""))} Trying again…`;
}

const toastLine = () => message && h("p.toast", { role: "alert", key: message }, message);

function drawDialog() {
  const content = dialog && [
    h(
      "div.dialog-head",
      null,
      h("h2", { id: "dialog-title" }, dialog.title),
      h("button.tool", { onclick: closeDialog, "aria-label": "Close" }, icon("close")),
    ),
    toastLine(),
    h("div.dialog-body", { key: dialog.title, tabindex: 0 }, dialog.draw()),
  ];
  render(dialogElement, content);
  if (dialog && !dialogElement.open) dialogElement.showModal();
  else if (!dialog && dialogElement.open) dialogElement.close();
  else if (dialog && !dialogElement.contains(document.activeElement))
    dialogElement.querySelector("button")?.focus();
}

/** Closes the page that is on show and opens another, unless it has this name and can turn. @param {string} name @param {() => Page} open */
export function show(name, open) {
  closeDialog();
  render(part("page"), null);
  if (name === pageName && page?.turn) return page.turn();
  page?.close?.();
  [pageName, page] = [name, open()];
}

/** @param {string} title @param {() => Child} draw */
export function openDialog(title, draw) {
  dialog = { title, draw };
  openedAt = performance.now();
  toast("");
}

export function closeDialog() {
  dialog = null;
  redraw();
}

/** Shows a sentence for a few seconds. @param {string} text */
export function toast(text) {
  message = text;
  clearTimeout(messageTimer);
  if (text) messageTimer = setTimeout(() => toast(""), TOAST_MS);
  redraw();
}

/** Tells a screen reader. @param {string} text */
export function say(text) {
  const log = part("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > SPOKEN_LINES) log.firstElementChild?.remove();
}

/**
 * Waits for a request, and shows a refusal in words. Gives null if it was refused.
 * @template T
 * @param {Promise<T>} request
 */
export async function attempt(request) {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(sentence(error.message));
    return null;
  } finally {
    // The caller takes in the answer first.
    setTimeout(redraw);
  }
}

/** Goes to another page of this site. @param {string} path */
export function navigate(path) {
  history.pushState({ from: location.pathname }, "", path);
  window.dispatchEvent(new PopStateEvent("popstate"));
}

/** Shows another address of the same page, unasked, so any dialog stays open. @param {string} path @param {{replace: boolean}} how */
export function redirect(path, { replace }) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  scrollTo(0, 0);
  redraw();
  queueMicrotask(() => dialog || document.querySelector("main")?.focus({ preventScroll: true }));
}

/** @param {string} title */
export function entitle(title) {
  document.title = title ? `${title} · Overcall` : "Overcall";
}
