/** The addresses of pages that others link to. */

/** @param {string} id */
export const reviewPath = (id) => `/board/${encodeURIComponent(id)}`;

/** @param {string} id @param {(string | number)[]} parts */
export const eventPath = (id, ...parts) => `/event/${[id, ...parts].map(encodeURIComponent).join("/")}`;

/** A convention card's page, or the page that edits or copies it. @param {string} system @param {"edit" | "copy"} [task] */
export const cardPath = (system, task) => `/card/${encodeURIComponent(system)}${task ? `/${task}` : ""}`;
