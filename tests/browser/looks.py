"""Looking over a screen for what overlaps, runs off the side, is too small for a thumb, or troubles axe-core.

With `BROWSER_SHOTS` naming a folder, a picture of each screen is left there.
"""

import os
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_SHOTS = os.environ.get("BROWSER_SHOTS")

_PAINT = "async (theme) => (await import('/static/js/preferences.js')).prefer({ theme })"
_VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
MISFITS = """() => {
  const parts = ".bar > *, .fact, .action, .plate, .prompt, .post .button, .fan, .spread, .backs,"
    + ".felt .trick, .centre > .auction, .box, .interlude, .corner, .middle > *, .pane, .stepper,"
    + ".panel, .pitch, .round-strip, .comparison";
  const boxes = [...document.querySelectorAll(`#page :is(${parts})`)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => ({ part, name: part.className, box: part.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 1);
  const faults = [];
  for (const wide of document.querySelectorAll("html, .dialog-body, .felt, .panel, .traveller")) {
    if (wide.scrollWidth > wide.clientWidth) faults.push(`${wide.className || "the page"} scrolls sideways`);
  }
  const felt = document.querySelector(".felt");
  if (felt && felt.scrollHeight > felt.clientHeight + 1) faults.push("the cloth does not fit");
  for (const [index, { part, name, box }] of boxes.entries()) {
    if (box.left < 0 || box.right > innerWidth) faults.push(`${name} is off the screen`);
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1 && !part.contains(other.part)) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  if (felt && document.documentElement.scrollHeight > innerHeight) faults.push("the table runs off the foot");
  for (const line of document.querySelectorAll(".holding p")) {
    const { length } = line.querySelector(".ranks").children;
    const wraps = line.offsetHeight > 2 * parseFloat(getComputedStyle(line).fontSize);
    if (wraps && length <= 6) faults.push(`${line.textContent} takes two lines`);
  }
  // A thumb needs a square of 40 pixels in which it can only hit the card that it means.
  for (const card of document.querySelector("dialog[open]") ? [] : document.querySelectorAll("button.card")) {
    const { left, top } = card.getBoundingClientRect();
    const corners = [[1, 5], [40, 5], [5, 40], [40, 40]];
    const hits = corners.map(([x, y]) => document.elementFromPoint(left + x, top + y));
    if (!hits.every((hit) => card.contains(hit))) faults.push(`${card.dataset.card} is too small to hit`);
  }
  return faults;
}"""


async def faults_of(page, screen, views):
    """What is wrong with the page in each view: a size, and a theme in which to run axe-core, or None."""
    before, faults = page.viewport_size, []
    await page.mouse.move(0, 0)
    for (width, height), theme in views:
        await page.set_viewport_size({"width": width, "height": height})
        found = await page.evaluate(MISFITS)
        await page.evaluate(_PAINT, theme or "light")
        if theme and AXE.exists():
            if not await page.evaluate("'axe' in window"):
                await page.evaluate(f"() => {{ {AXE.read_text()} }}")
            found += await page.evaluate(_VIOLATIONS)
        if _SHOTS:
            whole = not await page.get_by_role("dialog").is_visible()
            await page.screenshot(path=f"{_SHOTS}/{screen}-{width}.png", full_page=whole)
        faults.extend(f"{screen} at {width}: {fault}" for fault in found)
    await page.set_viewport_size(before)
    return faults
