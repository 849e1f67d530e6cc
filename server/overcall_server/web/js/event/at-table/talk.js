/** What a director and a table's players say to each other, as both sides see it. */

import { capitalised } from "../../bridge/words.js";
import { h, submitted } from "../../ui/dom.js";
import { withSuits } from "../../ui/symbols.js";
import { inCharge } from "../words.js";

/** @import {Event} from "../visit.js" */

/** @param {Event} event @param {import("../../protocol.js").TalkLine[]} lines */
export const talkLines = (event, lines) =>
  lines.length > 0 &&
  h(
    "div.lines.spoken",
    { tabindex: 0, role: "log", "aria-label": "What has been said", "data-length": lines.at(-1)?.at },
    lines.map(({ speaker, from_director, to, text }) =>
      h(
        "p",
        { class: { said: to } },
        h(
          "bdi.speaker",
          null,
          speaker.id === event.me
            ? "You"
            : from_director
              ? capitalised(inCharge(event.view))
              : event.nameOf(speaker),
        ),
        to &&
          h("small", null, " in private", to.id !== event.me && [" to ", h("bdi", null, event.nameOf(to))]),
        ": ",
        h("bdi", null, withSuits(text)),
      ),
    ),
  );

/** Words that are refused stay in the field. @param {string} label @param {(text: string) => Promise<unknown>} send */
export const talkForm = (label, send) =>
  h(
    "form.inline-form",
    { onsubmit: submitted(async ({ text }, form) => text && (await send(text)) && form.reset()) },
    h("input", {
      name: "text",
      maxlength: 500,
      autocomplete: "off",
      placeholder: label,
      "aria-label": label,
    }),
    h("button.button.primary", null, "Send"),
  );
