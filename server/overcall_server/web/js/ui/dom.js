/**
 * Describing a page as plain values, and bringing the document into line with them. Elements that stay are
 * kept, so focus, scrolling and half-typed text survive. Strings only ever become text nodes or attributes.
 */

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
  const unused = new Set(parent.childNodes);
  const pairs = flatten(content).map((child) => {
    const node = [...unused].find((each) => fits(each, child)) ?? create(parent, child);
    unused.delete(node);
    return { child, node };
  });
  for (const node of unused) node.remove();
  for (const [index, { child, node }] of pairs.entries()) {
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
}

/** Without a key, an element is known by its tag and first class. @param {Tag} tag */
const identity = ({ tag, props }) => `${tag} ${props.key ?? props.class?.split(" ")[0] ?? ""}`;

/** @param {ChildNode} node @param {Tag | string} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const before = drawn.get(node);
  return before !== undefined && identity(before) === identity(child);
}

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

/** A form's submit handler, which is given the form's fields. @param {(fields: Record<string, string>, form: HTMLFormElement) => void} action */
export const submitted = (action) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  action(
    Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()])),
    form,
  );
};
