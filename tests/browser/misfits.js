// What is wrong with the layout of the open dialog, or else of the page. `text` is its size, as a percentage.
(text) => {
  const TOUCH = 44;
  /** A longer word may have to be broken, on a phone in large text. */
  const SHORT_WORD = 10;
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#page");
  const faults = new Set();
  const named = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${(element.ariaLabel ?? element.textContent).slice(0, 24)}"`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

  const scrollers = [document.documentElement, ...root.querySelectorAll("*")].filter(
    (element, index) => !index || /auto/.test(styleOf(element).overflowY),
  );
  const depths = scrollers.map(({ scrollTop }) => scrollTop);
  for (const each of scrollers)
    if (each.scrollWidth > each.clientWidth) faults.add(`${named(each)} scrolls sideways`);

  // Each line of text, as much of it as shows. Whatever is sticky is meant to lie over the rest.
  const [lines, range] = [[], new Range()];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || !isShown(parent) || parent.closest("option, .flourish")) continue;
    range.selectNode(node);
    let boxes = [...range.getClientRects()].map(({ left, right, top, bottom, height }) => (
      { left, right, top: top + height / 5, bottom: bottom - height / 5 }
    ));
    const isWrapped = boxes.length > 1;
    let layer = root;
    for (let outer = parent; outer !== root.parentElement && boxes.length; outer = outer.parentElement) {
      const { overflowX, clipPath, position, textOverflow } = styleOf(outer);
      if (clipPath !== "none") boxes = [];
      if (position === "sticky") layer = outer;
      const isKey = outer.matches("button:not(.card), .button");
      if (overflowX === "visible" && !isKey) continue;
      const edge = outer.getBoundingClientRect();
      const sticksOut = boxes.some(({ left, right }) => left < edge.left - 1 || right > edge.right + 1);
      if (sticksOut && textOverflow !== "ellipsis" && !parent.closest(".face"))
        faults.add(`${named(parent)} does not fit in ${named(outer)}`);
      boxes = boxes
        .map(({ left, right, top, bottom }) => ({
          left: Math.max(left, edge.left),
          right: Math.min(right, edge.right),
          // A whole screenful that scrolls is looked at from end to end.
          top: outer.matches(".stage, .dialog-body") ? top : Math.max(top, edge.top),
          bottom: outer.matches(".stage, .dialog-body") ? bottom : Math.min(bottom, edge.bottom),
        }))
        .filter(({ left, right, top, bottom }) => left < right && top < bottom);
      if (outer.matches(".dialog-body") && layer === root) layer = outer;
    }
    lines.push(...boxes.map((box) => ({ box, parent, layer })));
    for (const { 0: word, index } of isWrapped && boxes.length ? node.data.matchAll(/\p{L}+/gu) : []) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rows = new Set([...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top));
      if (rows.size > 1 && word.length <= SHORT_WORD) faults.add(`"${word}" is broken in ${named(parent)}`);
    }
  }
  for (const [index, one] of lines.entries())
    for (const other of lines.slice(index + 1))
      if (one.parent !== other.parent && one.layer === other.layer && overlap(one.box, other.box))
        faults.add(`${named(one.parent)} overlaps ${named(other.parent)}`);

  // Nothing on the cloth lies on anything else, whether or not it has words there.
  const parts = [...root.querySelectorAll(
    ".bar > *, .fact, .plate, .prompt, .fan, .spread, .backs, .felt .trick, .auction, .box, .interlude, .corner, .middle > *",
  )].filter(isShown).map((part) => (
    { part, box: part.getBoundingClientRect(), isPinned: styleOf(part.parentElement).position === "sticky" }
  ));
  for (const [index, one] of parts.entries())
    for (const other of parts.slice(index + 1))
      if (one.isPinned === other.isPinned && overlap(one.box, other.box) && !one.part.contains(other.part))
        faults.add(`${named(one.part)} lies on ${named(other.part)}`);

  const stage = root.querySelector(".stage");
  const isUsualText = text === 100;
  if (styleOf(document.documentElement).fontSize !== `${(17 * text) / 100}px`) faults.add("the text has another size");
  // A phone has no room for both, so there a lesson's words stand above a table that fits by itself.
  const words = Math.min(innerWidth, innerHeight) < 600 ? Math.ceil(root.querySelector(".commentary")?.getBoundingClientRect().height ?? 0) : 0;
  if (stage && isUsualText && stage.scrollHeight - words > stage.clientHeight) faults.add("the table runs off the foot");
  const felt = root.querySelector(".felt:not(:has(.cloth > .request))");
  if (felt && isUsualText && felt.scrollHeight > felt.clientHeight + 1) faults.add("the cloth does not fit");

  for (const each of root.querySelectorAll("a[href], button, input, select, summary")) {
    // A switch, a radio button or a file's field is touched anywhere on its label.
    const control = each.matches("[type=checkbox], [type=radio], [type=file]") ? each.closest("label") : each;
    if (!isShown(control)) continue;
    const isHit = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < TOUCH - 0.1)
      faults.add(`${named(control)} is only ${width.toFixed(1)} by ${height.toFixed(1)}`);
    if (!isHit()) control.scrollIntoView({ block: "center" });
    if (!isHit()) faults.add(`${named(control)} cannot be touched`);
    // A script can scroll what a finger cannot.
    for (let outer = control; outer; outer = outer.parentElement)
      if (outer.scrollLeft || (outer.scrollTop && styleOf(outer).overflowY === "hidden"))
        faults.add(`${named(control)} is out of sight`);
  }
  for (const [index, each] of scrollers.entries()) each.scrollTop = depths[index];
  return [...faults];
}
