/** Ends a verification. `check` is the code that `overcall verify` gives for the same fault. */
export class FailedCheck extends Error {
  /** @param {string} check @param {string} cause */
  constructor(check, cause) {
    super(cause);
    this.check = check;
  }
}
