/** How this player likes the table, kept on this device. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  theme: "auto",
  textSize: 100,
  fourColours: false,
  confirmCalls: true,
  confirmCards: false,
  chime: false,
  paceMs: 900,
};

/** @type {typeof DEFAULTS} */
export const preferences = { ...DEFAULTS, ...recall("preferences") };

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
const starkDevice = matchMedia("(prefers-contrast: more)");
for (const query of [darkDevice, starkDevice]) query.addEventListener("change", applyPreferences);

export function applyPreferences() {
  const { theme, fourColours, textSize } = preferences;
  const { dataset, style } = document.documentElement;
  const ofDevice = darkDevice.matches ? "dark" : starkDevice.matches ? "contrast" : "light";
  dataset.theme = theme === "auto" ? ofDevice : theme;
  dataset.pack = fourColours ? "four" : "two";
  style.setProperty("--text-size", String(textSize / 100));
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
  applyPreferences();
}
