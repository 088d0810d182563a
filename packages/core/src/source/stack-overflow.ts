import { InputError } from "./input-error.js";

/** V8 and JavaScriptCore throw a RangeError, and SpiderMonkey an InternalError. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);

/** Does a job. Input that is within each limit of nesting and still exhausts the stack is refused like the rest. */
export function refusingOverflow<T>(job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (isStackOverflow(error)) throw new InputError("The input is nested too deeply to be evaluated.");
    throw error;
  }
}
