import { wordsOf } from "../source/secret-words.js";

/** The last word of an argument that holds what its other words name. */
const HOLDS = new Set(["name", "names", "id", "ids", "identifier", "identifiers"]);
/** First words that say what the thing is for, and not what it is. */
const ROLES = new Set([
  "source",
  "target",
  "destination",
  "default",
  "primary",
  "peer",
  "remote",
  "parent",
  "replicate",
]);

/** Both sides of a comparison lose the letter, so `bus` and `alias` need no exception. */
const singular = (name: string): string => name.replace(/(?<!s)s$/, "");

/** What an argument or key holds: `log_group` for `log_group_name`. A bare `name` takes the word of its block. */
export function nounOf(names: readonly string[]): string {
  const words = wordsOf(names.at(-1) ?? "");
  if (HOLDS.has(words.at(-1) ?? "")) words.pop();
  if (words.length === 0 && names.length > 1) return nounOf(names.slice(0, -1));
  return singular(words.join("_"));
}

/** Whether a resource type is a thing of this kind: `aws_iam_role` is a `role`, and a `source_role` too. */
export function isKind(type: string, noun: string): boolean {
  const [first = "", ...rest] = noun.split("_");
  if (noun !== "" && singular(type).endsWith(`_${noun}`)) return true;
  return ROLES.has(first) && isKind(type, rest.join("_"));
}

/** The provider and the service of a type: `aws_ecs`. */
export const serviceOf = (type: string): string => type.split("_", 2).join("_");

/** Whether an argument holds the name of the resource's own object: `name`, or `function_name` in a function. */
export const isOwnName = (type: string, argument: string): boolean =>
  argument === "name" || argument === "identifier" || singular(type).endsWith(`_${nounOf([argument])}`);
