import type { Problem, Problems, Rule } from "./rule.js";

const SEVERITIES: readonly unknown[] = [undefined, "error", "warning", "info", "unchecked"];

/** Throws on what is no problem, since a rule in JavaScript has no types to stop that. */
function asProblem(returned: unknown): Problem {
  if (returned instanceof Promise) {
    // Its failure would otherwise end the process.
    returned.catch(() => undefined);
    throw new TypeError("it returned a promise, and rules are synchronous");
  }
  const { message, severity } = returned as Partial<Problem>;
  if (typeof message !== "string") throw new TypeError("it returned something without a message");
  if (!SEVERITIES.includes(severity)) throw new TypeError("it returned an unknown severity");
  return returned as Problem;
}

/** Whether a visitor returned anything. Most return nothing, or a list of nothing. */
export const hasProblems = (problems: Problems): boolean =>
  Array.isArray(problems) ? problems.some(Boolean) : Boolean(problems);

/** A visitor's result as a list. */
export function listOf(problems: Problems): Problem[] {
  const list: readonly unknown[] = Array.isArray(problems) ? problems : [problems];
  return list.filter(Boolean).map(asProblem);
}

/** Whether a rule visits a resource type. */
export function visitsType({ types }: Rule, type: string): boolean {
  if (!types) return true;
  return "test" in types ? type.search(types) >= 0 : types.includes(type);
}
