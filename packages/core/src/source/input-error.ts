import { formatPlace, locate, type Location, type Span } from "./span.js";

/** The job could not be done with this input. The message names the file, the place and the cause. */
export class InputError extends Error {
  /** Tells this error apart without `instanceof`, which fails across copies of core. */
  override readonly name = "InputError";
  /** The place, where the fault lies within a file of the configuration. */
  readonly location: Location | undefined;

  constructor(message: string, at?: Span) {
    super(at ? `${formatPlace(at)}: ${message}` : message);
    this.location = at && locate(at);
  }
}

/** Whether something thrown is a refusal of the input, as opposed to a bug. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}
