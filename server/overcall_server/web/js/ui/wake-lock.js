/** Keeping the screen from going dark, where the browser allows it. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

function renew() {
  lock?.then((held) => held?.release());
  // A browser has no such lock at a plain-HTTP address, and refuses it when the battery is low.
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

// The browser lets go of it whenever the page is hidden.
document.addEventListener("visibilitychange", renew);

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}
