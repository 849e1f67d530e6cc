/** What the browser remembers. Where storage is refused or full, it lasts until the page is closed. */

const PREFIX = "overcall/1 ";
/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key @returns {any} The value, or null. */
export function recall(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that is refused holds nothing to remove.
  }
}

/**
 * Values by name, of which only the newest are kept.
 * @template T
 */
export class Shelf {
  /** @param {string} kind @param {number} limit */
  constructor(kind, limit) {
    this.kind = kind;
    this.limit = limit;
  }

  /** @param {string} name @returns {T | null} */
  get(name) {
    return recall(`${this.kind} ${name}`);
  }

  /** @param {string} name @param {T} value */
  put(name, value) {
    /** @type {string[]} */
    const names = recall(this.kind) ?? [];
    if (names[0] !== name) {
      const newest = [name, ...names.filter((each) => each !== name)];
      for (const old of newest.splice(this.limit)) forget(`${this.kind} ${old}`);
      remember(this.kind, newest);
    }
    remember(`${this.kind} ${name}`, value);
  }
}
