/** Checks transcripts and receipts that are dropped on the page. They never leave the browser. */

import { sentence } from "../bridge/words.js";
import { assess } from "../fairness/assessment.js";
import { explanation, primer } from "../fairness/badge.js";
import { readEvidence, uncoveredDeal } from "../proof/evidence.js";
import { verify } from "../proof/verifier.js";
import { readFile, UnreadableError } from "../text.js";
import { button, buttonRow, filePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { waiting } from "../ui/loading.js";
import { entitle, redraw } from "../ui/screen.js";

/** @typedef {import("../proof/evidence.js").Evidence & {name: string, fault?: string}} Dropped */

const FILE_BYTES = 16_000_000;

/** @returns {import("../ui/screen.js").Page} */
export function verifyPage() {
  entitle("Check a deal");
  /** @type {Dropped[]} */
  let files = [];
  /** @type {import("../fairness/assessment.js").Assessment | null} */
  let assessment = null;

  /** @param {File[]} added */
  async function take(added) {
    const read = await Promise.all(added.map(open));
    const batch = [...files, ...read];
    [files, assessment] = [batch, null];
    redraw();
    const transcripts = batch.flatMap((file) => file.transcripts);
    if (!transcripts.length) return;
    const verdict = await verify(
      transcripts,
      batch.flatMap((file) => file.receipts),
    );
    const failure =
      verdict.failure ??
      uncoveredDeal(
        verdict.ledger,
        batch.flatMap((file) => file.deals),
      );
    if (files === batch) assessment = assess({ ...verdict, failure }, []);
    redraw();
  }

  const clear = () => {
    [files, assessment] = [[], null];
    redraw();
  };

  // Anywhere on the page will do: a browser opens a file that is dropped beside the target, and the page is lost.
  const dropping = new AbortController();
  document.addEventListener("dragover", (event) => event.preventDefault(), dropping);
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  };
  document.addEventListener("drop", drop, dropping);

  function outcome() {
    if (assessment)
      return h("div.panel.stack", null, h("h2.unseen", null, "Verdict"), explanation(assessment));
    if (files.some((file) => file.transcripts.length)) return waiting("Checking…");
    return (
      files.some((file) => file.receipts.length) &&
      h("p.note", null, "Now add the transcript of the same board.")
    );
  }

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
          files.length ? button("Start again", clear) : null,
        ),
      ),
      h(
        "div.stack",
        { "aria-live": "polite" },
        files.length ? h("ul.files", null, files.map(fileRow)) : null,
        outcome(),
      ),
      primer(),
    );
  return { draw, close: () => dropping.abort() };
}

/** @param {File} file @returns {Promise<Dropped>} */
async function open(file) {
  try {
    return { name: file.name, ...readEvidence(await readFile(file, FILE_BYTES)) };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return {
      name: file.name,
      transcripts: [],
      receipts: [],
      deals: [],
      fault: sentence(`not checked, because ${error.message}`),
    };
  }
}

/** @param {Dropped} file */
const fileRow = ({ name, receipts, deals, fault }) => {
  const pbn =
    "Hand record. Its transcripts and deals are checked here; “overcall verify” compares the rest of it too.";
  const kind = deals.length ? pbn : receipts.length ? "Receipt" : "Transcript";
  return h("li", { class: { note: fault } }, h("bdi.speaker", null, name), " ", fault ?? kind);
};
