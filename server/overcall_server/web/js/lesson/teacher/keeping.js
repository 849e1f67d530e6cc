/** Passing a lesson on: its link, keeping it as homework, and teaching it again. */

import { eventPath } from "../../addresses.js";
import { button, buttonRow, field } from "../../ui/controls.js";
import { h, submitted } from "../../ui/dom.js";
import { navigate } from "../../ui/history.js";
import { openDialog } from "../../ui/screen.js";
import { sharing } from "../../ui/sharing.js";

/**
 * @import {Child} from "../../ui/dom.js"
 * @import {Event} from "../../event/visit.js"
 */

/** @param {Child} first @param {Child} second */
export const halves = (first, second) =>
  h("div.halves", null, h("div.stack", null, first), h("div.stack", null, second));

/** @type {WeakMap<Event, ReturnType<typeof sharing>>} */
const links = new WeakMap();

/** @param {Event} event */
export function invitation(event) {
  const link = links.get(event) ?? sharing(event.path(), "Link to the lesson");
  links.set(event, link);
  return link();
}

/** @param {Event} event */
export async function teachAgain(event) {
  const reply = await event.send({ type: "teach_lesson" });
  if (reply) navigate(eventPath(reply.event));
}

/** @param {Event} event */
export const keepButton = (event) => button("Keep as homework…", () => openKeeping(event), { key: "keep" });

/** @param {Event} event */
function openKeeping(event) {
  const onsubmit = submitted(async ({ title }) => {
    const reply = await event.send({ type: "keep_lesson", title: title || "Homework" });
    if (reply) openKept(reply.event);
  });
  const name = { name: "title", maxlength: 60, required: true, autocomplete: "off" };
  openDialog("Keep as homework", () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        null,
        "The deals, your notes and the card are kept under My lessons. You get a link for your pupils.",
      ),
      field("Name of the lesson", h("input", { ...name, defaultValue: event.view.options.title })),
      buttonRow(h("button.button.primary", null, "Keep it")),
    ),
  );
}

/** @param {string} homework */
function openKept(homework) {
  const link = sharing(eventPath(homework), "Link to the homework");
  openDialog("The homework is ready", () => [
    h("p", null, "Give your pupils this link. It stays under My lessons, with their results."),
    link(),
    buttonRow(h("a.button", { href: eventPath(homework, "standings") }, "Open the homework")),
  ]);
}
