/**
 * Describing a page as plain values, and bringing the document into line with them. Elements that stay are
 * kept, so focus, scrolling and half-typed text survive. Strings only ever become text nodes or attributes.
 */

import { unlessBusy } from "./taps.js";

/**
 * @typedef {{tag: string, props: Record<string, any>, children: (Tag | string)[]}} Tag
 * @typedef {Tag | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

const SVG = "http://www.w3.org/2000/svg";
/** A field with `value` always shows it; one with `defaultValue` is left to the typist. */
const PROPERTIES = ["checked", "selected", "value", "defaultChecked", "defaultValue"];
/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/** @param {Child} child @returns {(Tag | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * An element, such as `h("button.primary", {onclick}, "Deal")`. Besides attributes and `on…` handlers there
 * are `key` (which element this is, among its siblings), `class` (a map to truth) and `vars` (CSS variables).
 * @param {string} selector
 * @param {Record<string, any> | null} [props]
 * @param {Children} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...names] = selector.split(".");
  names.push(...Object.keys(props?.class ?? {}).filter((name) => props?.class[name]));
  return { tag, props: { ...props, class: names.join(" ") || null }, children: flatten(children) };
}

/** Makes the parent's children what `content` describes. @param {Element} parent @param {Child} content */
export function render(parent, content) {
  /** @type {Map<string | undefined, ChildNode[]>} The nodes of each identity, with the first at the end. */
  const unused = new Map();
  for (let node = parent.lastChild; node; node = node.previousSibling) {
    const before = node instanceof Text ? "" : drawn.get(node);
    const name = before === undefined ? undefined : identity(before);
    if (!unused.get(name)?.push(node)) unused.set(name, [node]);
  }
  const pairs = flatten(content).map((child) => ({
    child,
    node: unused.get(identity(child))?.pop() ?? create(parent, child),
  }));
  for (const node of [...unused.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const { child, node } of pairs) {
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Without a key, an element is known by its tag and first class. All text is alike. @param {Tag | string} child */
const identity = (child) =>
  typeof child === "string"
    ? ""
    : `${child.tag} ${child.props.key ?? child.props.class?.split(" ")[0] ?? ""}`;

/** @param {Element} parent @param {Tag | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return new Text(child);
  const drawing = child.tag === "svg" || parent instanceof SVGElement;
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {Tag} tag */
function update(element, tag) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, tag);
  for (const name of Object.keys({ ...before, ...tag.props })) {
    const value = tag.props[name];
    if (name === "key") continue;
    if (name === "vars") {
      for (const each of Object.keys({ ...before.vars, ...value })) {
        element.style.setProperty(`--${each}`, value?.[each] ?? "");
      }
    } else if (name.startsWith("on") || PROPERTIES.includes(name)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
    } else if (value !== before[name]) {
      setAttribute(element, name, value);
    }
  }
  render(element, tag.children);
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  const flag = typeof value === "boolean" && !name.startsWith("aria-");
  if (flag) element.toggleAttribute(name, value);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** One of the fixed elements of index.html. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A form's submit handler, which is given the form's fields. If it gives a promise, the form waits for that.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} action
 */
export const submitted = (action) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  unlessBusy(event.submitter ?? form, () => action(Object.fromEntries(fields), form));
};
