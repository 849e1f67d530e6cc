/** The server said no, or could not be reached. `code` is stable; `message` is for a person. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {number} [retryAfter] The seconds that a limit asks for. */
  constructor(code, message, retryAfter = 0) {
    super(message);
    this.code = code;
    this.retryAfter = retryAfter;
  }
}
