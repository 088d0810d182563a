import { holds, type IdProblem, type Subject } from "@tfcustoms/core";
import { isScopeName } from "../scopes.js";
import type { TypeRow } from "../table/type-row.js";
import type { Form } from "./form.js";
import { SKIPPED, type Reading } from "./id-syntax.js";
import { respell, stem } from "./respell.js";

const LINK = /^(?:\w+:)?\/\//;
const ROOT = /^(?:projects|folders|organizations|billingAccounts|accessPolicies|locations)\//;

const error = (message: string): IdProblem => ({ severity: "error", message });
const warning = (message: string): IdProblem => ({ severity: "warning", message });

function describe({ parts }: Reading): string {
  const each = Object.entries(parts).map(([name, value]) => `${name} "${value}"`);
  return `The provider reads this ID as ${each.join(", ")}`;
}

/** What is wrong with text that goes to the API as a resource name. */
export function malformedName(name: string): IdProblem | undefined {
  if (LINK.test(name)) return error("The provider sends this link to the API as if it were a resource name.");
  return name.startsWith("/")
    ? error("The provider sends the leading slash to the API, and no object has such a name.")
    : undefined;
}

/** A part that may hold slashes takes whatever it is given. */
function swallowed({ form, parts }: Reading): IdProblem | undefined {
  const [first, last] = [form.parts[0], form.parts.at(-1)];
  const takesAll = first?.before === "" && first.spans && first.name !== SKIPPED && !first.pattern.startsWith("(?:.*");
  if (takesAll && !/[ :]/.test(form.text)) {
    const parent = parts[first.name] ?? "";
    const isParent = form.text !== `{${first.name}}` && first.pattern !== "webResource/[^/]+";
    const rootless = isParent && !ROOT.test(parent);
    const problem =
      malformedName(parent) ??
      (rootless
        ? warning(`The provider takes "${parent}" for the ${first.name}, which must be a whole resource name.`)
        : undefined);
    if (problem) return problem;
  }
  // The name of a folder in a bucket does end in a slash.
  const hasStraySlash =
    last?.spans && parts[last.name]?.endsWith("/") && !/folders$/i.test(last.collection ?? "") && !("bucket" in parts);
  return hasStraySlash ? warning("The provider takes the trailing slash for part of the name.") : undefined;
}

/** A short form takes the segments of a longer ID for its own parts. */
function shifted(reading: Reading, full: Form, subject: Subject | undefined): IdProblem | undefined {
  const { form, parts, before, after } = reading;
  const words = new Set(["projects", "locations", ...(full.text.match(/(?<![{\w])\w+/g) ?? [])]);
  words.delete("global");
  const stems = new Set([...words].map(stem));
  const isBare = !/\w/.test(form.text.replace(/\{\w+\}/g, ""));
  const dropped = /[^/]/.test(after) || (isBare && /[^/]/.test(before));
  const isPlace = (name: string): boolean => isScopeName(name) || name === "location";
  const isHost = (value: string): boolean => value.endsWith(":") || value.endsWith(".googleapis.com");
  const isProject = (value: string): boolean =>
    subject !== undefined &&
    [subject.get("project"), subject.provider.scope("project")].some((project) =>
      holds(project, (each) => each === value),
    );
  const isImpossible = ([name, value]: [string, string]): boolean =>
    dropped
      ? stems.has(stem(value)) || isHost(value)
      : isPlace(name) && (words.has(value) || (name !== "project" && isProject(value)));

  if (isBare && Object.entries(parts).some(isImpossible))
    return error(`${describe(reading)}, and there is no such object.`);
  if (dropped) return warning(`${describe(reading)}, and passes over the rest.`);
  const hasWordForName =
    form.text !== full.text &&
    form.parts.length > 1 &&
    Object.values(parts).some((value) => words.has(value) || value === "");
  return hasWordForName ? warning(`${describe(reading)}.`) : undefined;
}

/** A short form leaves out a part that nothing fills in. */
function lacking({ form, parts }: Reading, full: Form, { omitted = {} }: TypeRow): IdProblem | undefined {
  const name = Object.keys(omitted).find((each) => omitted[each] === "" && !(each in parts));
  if (name === undefined || form.parts.length >= full.parts.length) return undefined;
  return error(
    `This ID has no ${name}. The provider takes none from the resource or its own settings, and asks for an object that cannot exist.`,
  );
}

/** An importer that counts segments lets misspelt words through, and most send them on to the API. */
function misspelt(id: string, { form }: Reading, full: Form): IdProblem | undefined {
  const skips = form.parts.some(({ name }) => name === SKIPPED);
  return skips && !LINK.test(id) && !id.startsWith("/") && respell(id, full)
    ? warning(`The API's name for this object has the form ${full.text}.`)
    : undefined;
}

/** Objects to an ID that a pattern accepts and takes for something else than was meant. */
export function misreading(
  id: string,
  reading: Reading,
  full: Form,
  row: TypeRow,
  subject: Subject | undefined,
): IdProblem | undefined {
  const problems = [
    swallowed(reading),
    shifted(reading, full, subject),
    lacking(reading, full, row),
    misspelt(id, reading, full),
  ];
  return problems.find((each) => each?.severity === "error") ?? problems.find(Boolean);
}
