/**
 * A control acts once, however often it is tapped. An unsteady finger taps twice, and by the second tap something
 * else may lie under it. A patient one taps again because the first has had no answer yet.
 */

const SECOND_TAP_MS = 500;
/** How far a finger strays between two taps that are meant as one, in pixels. */
const STRAY = 24;

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element
    ? (target.closest("label") ?? target.closest("a, button, input, select, summary"))
    : null;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps the second of two quick taps, or of two quick presses of Enter, from the whole page. */
export function ignoreSecondTaps() {
  /** @type {{at: number, x: number, y: number, control: Element | null} | null} The last tap that counted. */
  let first = null;
  let isSecond = false;
  let enteredAt = Number.NEGATIVE_INFINITY;
  /** @template {keyof WindowEventMap} T @param {T} type @param {(event: WindowEventMap[T]) => void} hear */
  const before = (type, hear) => addEventListener(type, hear, { capture: true });

  // It is decided here, since one tap on a label makes two clicks.
  before("pointerdown", (event) => {
    const control = controlOf(event);
    isSecond =
      first !== null &&
      event.timeStamp - first.at < SECOND_TAP_MS &&
      ((control !== null && control === first.control) ||
        Math.hypot(event.clientX - first.x, event.clientY - first.y) < STRAY);
  });
  // This would move the focus, or open a list. Two clicks on words, or in one field, still select some.
  before("mousedown", (event) => {
    const control = controlOf(event);
    if (isSecond && control && control !== first?.control) event.preventDefault();
  });
  before("click", (event) => {
    // A key, or a screen reader, makes a click that has no pointer.
    if (!event.detail) return;
    const control = controlOf(event);
    if (isSecond) swallow(event);
    // A tap that hit nothing may be tried again at once. One beside a dialog has closed that.
    else if (control || event.target instanceof HTMLDialogElement)
      first = { at: event.timeStamp, x: event.clientX, y: event.clientY, control };
  });
  before("keydown", (event) => {
    if (event.key !== "Enter") enteredAt = Number.NEGATIVE_INFINITY;
    else if (event.repeat || event.timeStamp - enteredAt < SECOND_TAP_MS) swallow(event);
    else enteredAt = event.timeStamp;
  });
}

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/** Runs a control's action, unless the promise that it gave last time is still to be kept. @param {Element} control @param {() => unknown} action */
export async function unlessBusy(control, action) {
  if (busy.has(control)) return;
  const outcome = action();
  if (!(outcome instanceof Promise)) return;
  busy.add(control);
  control.setAttribute("aria-disabled", "true");
  try {
    await outcome;
  } finally {
    busy.delete(control);
    control.removeAttribute("aria-disabled");
  }
}
