/** The lessons that a teacher has kept, and the way to a new one. */

import { eventPath } from "../addresses.js";
import { count, dayAndTime } from "../bridge/words.js";
import { createLesson } from "../event/lobby.js";
import { connection } from "../net/connection.js";
import { field, listing, panel } from "../ui/controls.js";
import { h, submitted } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { Loading } from "../ui/loading.js";
import { entitle } from "../ui/screen.js";
import { adoptName, nameField } from "../ui/settings.js";

/** @param {import("../protocol.js").EventSummary} lesson */
const card = ({ id, title, created_at, boards }) =>
  listing({
    id,
    title,
    notes: [dayAndTime(created_at), count(boards ?? 0, "board")],
    link: h("a.button", { href: eventPath(id, "standings"), "aria-label": `Open ${title}` }, "Open"),
  });

/** @returns {import("../ui/screen.js").Page} */
export function myLessonsPage() {
  entitle("My lessons");
  const kept = new Loading(async () => (await connection.request({ type: "list_lessons" })).events);
  const onsubmit = submitted(async ({ name, title }) => (await adoptName(name)) && createLesson(title));
  const draw = () =>
    framed(
      "narrow",
      h("h1", null, "My lessons"),
      panel(
        "A new lesson",
        h(
          "form.stack",
          { onsubmit },
          h(
            "div.pair",
            null,
            field(
              "Name of the lesson",
              h("input", { name: "title", maxlength: 60, placeholder: "Optional", autocomplete: "off" }),
            ),
            nameField({ required: true }),
          ),
          h("button.button.primary.large", null, "Make a lesson"),
        ),
      ),
      h("h2", null, "Kept lessons"),
      kept.draw("Fetching your lessons…", (lessons) =>
        lessons.length
          ? h("ul.tables", null, lessons.map(card))
          : h("p.quiet", null, "A lesson that you keep as homework appears here."),
      ),
    );
  return { draw };
}
