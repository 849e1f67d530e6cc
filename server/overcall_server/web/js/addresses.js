/** The addresses of pages that others link to. */

/** @param {string} id */
export const reviewPath = (id) => `/board/${encodeURIComponent(id)}`;

/** @param {string} id @param {(string | number)[]} parts */
export const eventPath = (id, ...parts) => `/event/${[id, ...parts].map(encodeURIComponent).join("/")}`;
