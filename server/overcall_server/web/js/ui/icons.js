/** Line drawings on a 24-unit square. They decorate words, and never stand in for them. */

import { h } from "./dom.js";

const SHIELD = "M12 3l8 3v6c0 4.5-3.3 7.7-8 9-4.7-1.3-8-4.5-8-9V6z";
const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  shield: SHIELD,
  proved: `${SHIELD}M8.5 12l2.5 2.5 4.5-5`,
  doubt: `${SHIELD}M8.5 12h7`,
  failed: `${SHIELD}M12 8v4.5M12 16v.01`,
  invite: "M6 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M3 21c0-4 3-6 7-6s7 2 7 6M20 7v6M17 10h6",
  seats: "M8 8h8v8H8zM10 4h4M10 20h4M4 10v4M20 10v4",
  hint: "M9 17c0-2.5-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5.5-3 8zM10 21h4",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  claim: "M5 21V4h14l-3 4.5 3 4.5H5",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  auction: "M4 5h16v14H4zM4 10h16M12 5v14",
  trick: "M9 4h10v13H9zM5 8v13h10",
  score: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  system: "M3 5h18v14H3zM6.5 9.5l1.2 1.2L10 8.5M13 10h5M6.5 15H10M13 15h5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2",
  pause: "M9 5v14M15 5v14",
  standings: "M3 20h18M5 20v-8h4.5M9.5 20V5h5v15M14.5 15H19v5",
  direct: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 20.5h4",
  announce: "M4 10v4h3l8 5V5l-8 5zM19 9.5v5",
  why: "M4 19h16M4 15h3l3-9h4l3 9h3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
