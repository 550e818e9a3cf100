/** A refusal. Its message tells nothing of a hidden tile, so a host may pass it on. */
export class GameError extends Error {
  override readonly name = "GameError";
  /** A name for programs, such as `NOT_YOUR_TURN`. */
  readonly code: string;
  /** The HTTP status that goes with it. */
  readonly status: number;

  constructor(code: string, message: string, status = 409) {
    super(message);
    this.code = code;
    this.status = status;
  }
}
