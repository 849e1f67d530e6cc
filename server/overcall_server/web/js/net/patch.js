/** Applying the JSON Patches (RFC 6902) in which an event's changes come. */

/** @import {PatchStep} from "../protocol.js" */

/**
 * The document after the steps. The earlier one is left as it was, and whatever has not changed is the same object in both.
 * @template T @param {T} document @param {PatchStep[]} steps @returns {T}
 */
export const patched = (document, steps) =>
  steps.reduce((before, step) => changed(before, step.path.split("/").slice(1), step), document);

/** @param {any} parent @param {string[]} path @param {PatchStep} step @returns {any} */
function changed(parent, [name, ...below], step) {
  const key = name.replaceAll("~1", "/").replaceAll("~0", "~");
  const op = below.length ? "replace" : step.op;
  const value = below.length ? changed(parent[key], below, step) : step.value;
  if (Array.isArray(parent))
    return parent.toSpliced(Number(key), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
  const { [key]: _, ...others } = parent;
  return op === "remove" ? others : { ...parent, [key]: value };
}
