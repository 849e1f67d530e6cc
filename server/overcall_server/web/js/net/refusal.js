/** The server said no, or could not be reached. `code` is stable; `message` is for a person. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {{retry_after?: number, nearest?: import("../protocol.js").PlanView}} [more] */
  constructor(code, message, { retry_after = 0, nearest } = {}) {
    super(message);
    this.code = code;
    /** The seconds that a limit asks for. */
    this.retryAfter = retry_after;
    /** The closest movement that can be played, if that was the trouble. */
    this.nearest = nearest;
  }
}
