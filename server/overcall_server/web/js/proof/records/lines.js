/** Taking a signed text apart by lines. It has one spelling, and any other is refused. */

export const NUMBER = "[1-9][0-9]{0,8}";
export const COUNT = `0|${NUMBER}`;
export const PLAYER = "[a-z0-9]{1,32}";
/** A penalty or a handicap. */
export const AMOUNT = "(?!-0\\.00)-?(?:0|[1-9][0-9]{0,2})\\.[0-9]{2}";

/** @param {string} amount */
export const hundredthsOf = (amount) => Number(amount.replace(".", ""));

export class RecordError extends Error {}

/** A text's lines, taken from the top. Every method throws RecordError. */
export class Lines {
  /** @param {string} text */
  constructor(text) {
    if (/[^ -~\n]/.test(text) || !text.endsWith("\n")) {
      throw new RecordError("a record is plain ASCII, and every line ends in LF alone");
    }
    this.lines = text.slice(0, -1).split("\n");
    this.place = 0;
    this.version = this.nextIs("overcall/2") ? 2 : 1;
  }

  /** @param {string} keyword */
  nextIs(keyword) {
    return this.lines[this.place]?.startsWith(`${keyword} `) ?? false;
  }

  /** The groups of the next line, which must be this keyword and pattern. @param {string} keyword @param {string} pattern */
  take(keyword, pattern) {
    const found = new RegExp(`^${keyword} ${pattern}$`).exec(this.lines[this.place++] ?? "");
    if (!found) throw new RecordError(`line ${this.place} is not a proper '${keyword}' line`);
    return found.slice(1);
  }

  /** The number that is all of the next line after its keyword. @param {string} keyword */
  number(keyword, pattern = NUMBER) {
    return Number(this.take(keyword, `(${pattern})`));
  }

  /** The run of lines with this keyword. @param {string} keyword @param {string} pattern */
  each(keyword, pattern) {
    const rows = [];
    while (this.nextIs(keyword)) rows.push(this.take(keyword, pattern));
    return rows;
  }

  /**
   * The run of lines with this keyword, whose first groups must go upwards.
   * @param {string} keyword
   * @param {string} pattern
   * @param {(key: string) => number} height
   */
  ascending(keyword, pattern, height) {
    const rows = this.each(keyword, pattern);
    const heights = rows.map(([key]) => height(key));
    if (heights.some((value, index) => index > 0 && value <= heights[index - 1])) {
      throw new RecordError(`the '${keyword}' lines must go upwards, once each`);
    }
    return rows;
  }

  /** @param {string} keyword @param {(word: string) => boolean} fits */
  listed(keyword, fits) {
    const [rest] = this.take(keyword, "(.+)");
    const words = rest === "-" ? [] : rest.split(" ");
    if (!words.every(fits)) throw new RecordError(`the '${keyword}' line is misspelled`);
    return words;
  }

  finish() {
    if (this.place < this.lines.length)
      throw new RecordError(`line ${this.place + 1} is unknown or out of place`);
  }
}
