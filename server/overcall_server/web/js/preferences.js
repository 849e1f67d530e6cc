/** How this player likes the table, kept on this device. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  theme: "auto",
  fourColours: false,
  confirmCalls: true,
  confirmCards: false,
  chime: false,
  paceMs: 900,
};

/** @type {typeof DEFAULTS} */
export const preferences = { ...DEFAULTS, ...recall("preferences") };

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
darkDevice.addEventListener("change", applyPreferences);

export function applyPreferences() {
  const { theme } = preferences;
  document.documentElement.dataset.theme = theme !== "auto" ? theme : darkDevice.matches ? "dark" : "light";
  document.documentElement.dataset.pack = preferences.fourColours ? "four" : "two";
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
  applyPreferences();
}
