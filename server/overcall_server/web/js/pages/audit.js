/** The audit of this server's own deals. docs/audit.md describes the report. */

import { api, getJson } from "../net/http.js";
import { dataRow, dataTable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { framed } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { Loading } from "../ui/loading.js";
import { entitle } from "../ui/screen.js";

/**
 * @typedef {{title: string, question: string, outcome: string}} Finding
 * @typedef {{label: string, count: number, expected: number, chance: number}} Frequency
 * @typedef {{deals: number, verdict: string, summary: string, tests: Finding[], patterns: Frequency[],
 *   points: Frequency[]}} Report
 */

/** @type {Record<string, ["proved" | "failed" | "doubt", string]>} */
const VERDICTS = {
  pass: ["proved", "The deals look random"],
  fail: ["failed", "The deals do not look random"],
};
/** @type {Record<string, string>} */
const OUTCOMES = { pass: "Yes", fail: "No", too_few: "Too few deals" };
/** Kinds of hand rarer than this share one row. */
const RARE = 0.01;

/** @param {number} number */
const figure = (number) => number.toLocaleString("en", { maximumFractionDigits: number < 100 ? 1 : 0 });

/** @returns {import("../ui/screen.js").Page} */
export function auditPage() {
  entitle("Audit of the dealer");
  const audit = new Loading(() => getJson(api("audit")));
  return {
    draw: () =>
      framed(
        "audit",
        h("h1", null, "Audit of the dealer"),
        h(
          "p",
          null,
          "The deals that this server has shuffled, set against what pure chance would give. Prepared deals are left out.",
        ),
        audit.draw("Testing the deals…", layout),
      ),
  };
}

/** @param {{voids: number, abandoned: number, audit: Report}} answer */
function layout({ voids, abandoned, audit }) {
  const [state, label] = VERDICTS[audit.verdict] ?? ["doubt", "No verdict yet"];
  /** @param {string} name @param {number} number */
  const total = (name, number) => h("div.panel", null, h("dt", null, name), h("dd", null, figure(number)));
  const tests = audit.tests
    .filter(({ outcome }) => outcome in OUTCOMES)
    .map(({ title, question, outcome }) =>
      dataRow([
        [h("strong", null, title), h("small", null, question)],
        h(`span.tag.${outcome}`, null, OUTCOMES[outcome]),
      ]),
    );
  return [
    h(`div.verdict.${state}`, null, icon(state), h("p", null, h("strong", null, label), audit.summary)),
    h(
      "dl.totals",
      null,
      total("Deals tested", audit.deals),
      total("Shuffles called off", voids),
      total("Boards abandoned", abandoned),
    ),
    h(
      "section.panel.tests",
      null,
      h("h2", null, "The tests"),
      dataTable("The tests", ["Test", "Answer"], tests),
    ),
    audit.deals > 0 &&
      h(
        "div.pair",
        null,
        frequencies("Hand patterns", "Pattern", audit.patterns),
        frequencies("Points in a hand", "Points", audit.points),
      ),
  ];
}

/** @param {string} title @param {string} kind @param {Frequency[]} all */
function frequencies(title, kind, all) {
  const rare = all.filter(({ chance }) => chance < RARE);
  /** @param {"count" | "expected"} name */
  const sum = (name) => rare.reduce((total, row) => total + row[name], 0);
  const rows = [
    ...all.filter(({ chance }) => chance >= RARE),
    { label: "Others", count: sum("count"), expected: sum("expected") },
  ];
  const tallest = Math.max(...rows.flatMap(({ count, expected }) => [count, expected]));
  const cells = rows.map(({ label, count, expected }) =>
    dataRow([
      label,
      figure(count),
      figure(expected),
      h("span.meter.marked", { vars: { share: count / tallest, mark: expected / tallest } }),
    ]),
  );
  return h(
    "section.panel.odds",
    { key: title },
    h("h2", null, title),
    dataTable(title, [kind, "Dealt", "Expected", h("span.unseen", null, "Picture")], cells),
    h("p.quiet", null, "The bar is what was dealt, and the line is what the exact odds give."),
  );
}
