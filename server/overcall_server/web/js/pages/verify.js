/** Checks transcripts and receipts that are dropped on the page. They never leave the browser. */

import { explanation, primer } from "../fairness/badge.js";
import { assessFiles } from "../fairness/file-assessment.js";
import { readEvidence } from "../proof/evidence.js";
import { readFile, UnreadableError } from "../text.js";
import { button, buttonRow, filePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { waiting } from "../ui/loading.js";
import { entitle, redraw } from "../ui/screen.js";

/** @import {GivenFile, Note} from "../fairness/file-assessment.js" */

const FILE_BYTES = 16_000_000;

/** @returns {import("../ui/screen.js").Page} */
export function verifyPage() {
  entitle("Check a deal");
  /** @type {{name: string, read: Promise<GivenFile>}[]} */
  let files = [];
  /** @type {(Awaited<ReturnType<typeof assessFiles>> & {read: GivenFile[]}) | null} Null while the list is being checked. */
  let checked = null;

  /** A verdict is only ever shown beside the very list that it is of. @param {typeof files} list */
  async function show(list) {
    [files, checked] = [list, null];
    redraw();
    const read = await Promise.all(list.map((file) => file.read));
    const found = await assessFiles(read);
    if (files === list) checked = { ...found, read };
    redraw();
  }

  /** @param {File[]} added */
  const take = (added) => show([...files, ...added.map((file) => ({ name: file.name, read: open(file) }))]);

  // Anywhere on the page will do: a browser opens a file that is dropped beside the target, and the page is lost.
  const dropping = new AbortController();
  document.addEventListener("dragover", (event) => event.preventDefault(), dropping);
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  };
  document.addEventListener("drop", drop, dropping);

  function outcome() {
    if (!files.length) return null;
    if (!checked) return waiting("Checking…");
    if (!checked.assessment) return h("p.note", null, "Now add the transcript of the same board.");
    return h("div.panel.stack", null, h("h2.unseen", null, "Verdict"), explanation(checked.assessment));
  }

  const rows = () =>
    files.map((file, index) =>
      fileRow(file.name, checked?.read[index], checked?.notes[index] ?? [], () =>
        show(files.filter((other) => other !== file)),
      ),
    );

  const draw = () =>
    framed(
      "narrow",
      h("h1", null, "Check a deal"),
      h(
        "p",
        null,
        "Give this page a board's transcript, and your receipt if you have one. Both come from the badge at the table. An event's transcript, or a PBN file from this server, will do as well. The files stay on your device.",
      ),
      h(
        "div.drop",
        null,
        h("p", null, "Drop files here, or"),
        buttonRow(
          filePicker("Choose files", take, { multiple: true }),
          files.length ? button("Start again", () => show([])) : null,
        ),
      ),
      h("div.stack", { "aria-live": "polite" }, files.length ? h("ul.files", null, rows()) : null, outcome()),
      primer(),
    );
  return { draw, close: () => dropping.abort() };
}

/** @param {File} file @returns {Promise<GivenFile>} */
async function open(file) {
  try {
    return { name: file.name, ...(await readEvidence(await readFile(file, FILE_BYTES))) };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return {
      name: file.name,
      transcripts: [],
      receipts: [],
      boards: [],
      unread: false,
      unreadable: error.message,
    };
  }
}

/** @param {GivenFile} file */
function kindOf({ boards, receipts, transcripts }) {
  if (boards.length) return "Hand record";
  return receipts.length ? `Receipt for board ${receipts[0].board}` : transcripts.length ? "Transcript" : "";
}

/** @param {string} name @param {GivenFile | undefined} file @param {Note[]} notes @param {() => void} onclick */
const fileRow = (name, file, notes, onclick) =>
  h(
    "li",
    null,
    h("span", null, h("bdi.speaker", null, name), " ", file && kindOf(file)),
    h("button.button", { type: "button", onclick, "aria-label": `Remove ${name}` }, "Remove"),
    notes.map(({ state, words }) => h(`p.${state}`, null, words)),
  );
