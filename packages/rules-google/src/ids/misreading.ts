import { holds, type IdProblem, type Subject } from "@tfcustoms/core";
import { type Form, type Reading, SKIPPED, spansSegments } from "@tfcustoms/core/kit";
import { isScopeName } from "../scopes.js";
import type { GoogleRow } from "../table/type-row.js";
import { correctName, stem } from "./correct-name.js";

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

/** What is known of a type's IDs beyond the pattern that one of them matched. */
export interface Expected {
  /** The form that is built. */
  readonly full: Form;
  readonly omitted: GoogleRow["omitted"];
  readonly takesLinks: boolean | undefined;
}

/** A part that opens a form and may hold slashes takes whatever stands there, and should get a resource name. */
function wrongParent({ form, parts }: Reading): IdProblem | undefined {
  const [first] = form.parts;
  const isOpen = first?.before === "" && spansSegments(first) && first.name !== SKIPPED;
  // A form with a space or a colon starts with something else, such as a project.
  if (!isOpen || /[ :]/.test(form.text)) return undefined;
  const parent = parts[first.name] ?? "";
  const isWholeId = form.text === `{${first.name}}`;
  const wantsRoot = !isWholeId && new RegExp(`^(?:${first.pattern})$`).test("projects/example");
  if (!wantsRoot || ROOT.test(parent)) return malformedName(parent);
  return (
    malformedName(parent) ??
    warning(`The provider takes "${parent}" for the ${first.name}, which must be a whole resource name.`)
  );
}

/** A part that ends a form and may hold slashes takes a trailing one too. */
function straySlash({ form, parts }: Reading): IdProblem | undefined {
  const last = form.parts.at(-1);
  if (!last || !spansSegments(last) || !parts[last.name]?.endsWith("/")) return undefined;
  // The name of a folder in a bucket does end in a slash.
  const isFolder = /folders$/i.test(last.collection ?? "") || "bucket" in parts;
  return isFolder ? undefined : warning("The provider takes the trailing slash for part of the name.");
}

/** A short form takes the segments of a longer ID for its own parts. */
function shifted(reading: Reading, full: Form, subject: Subject | undefined): IdProblem | undefined {
  const { form, parts, before, after } = reading;
  const words = new Set(["projects", "locations", ...(full.text.match(/(?<![{\w])\w+/g) ?? [])]);
  words.delete("global");
  const stems = new Set([...words].map(stem));
  // A bare form has no words of its own, so it fits any segments.
  const isBare = !/\w/.test(form.text.replace(/\{\w+\}/g, ""));
  // An unanchored pattern may have passed over some of the ID.
  const dropped = /[^/]/.test(after) || (isBare && /[^/]/.test(before));
  const isPlace = (name: string): boolean => isScopeName(name) || name === "location";
  const isHost = (value: string): boolean => value.endsWith(":") || value.endsWith(".googleapis.com");
  const isProject = (value: string): boolean =>
    subject !== undefined &&
    [subject.get("project"), subject.provider.scope("project")].some((project) =>
      holds(project, (each) => each === value),
    );
  // A part has got a word of the full form, a host or the project, which no such part is ever called.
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
function lacking({ form, parts }: Reading, { full, omitted = {} }: Expected): IdProblem | undefined {
  const name = Object.keys(omitted).find((each) => omitted[each] === "" && !(each in parts));
  if (name === undefined || form.parts.length >= full.parts.length) return undefined;
  return error(
    `This ID has no ${name}. The provider takes none from the resource or its own settings, and asks for an object that cannot exist.`,
  );
}

/** An importer that counts segments lets misspelt words through, and most send them on to the API. */
function misspelt(id: string, { form }: Reading, full: Form): IdProblem | undefined {
  const skips = form.parts.some(({ name }) => name === SKIPPED);
  return skips && !LINK.test(id) && !id.startsWith("/") && correctName(id, full)
    ? warning(`The API's name for this object has the form ${full.text}.`)
    : undefined;
}

/** Finds what is wrong with an ID that a pattern accepts and takes for something else than was meant. */
export function misreading(
  id: string,
  reading: Reading,
  expected: Expected,
  subject: Subject | undefined,
): IdProblem | undefined {
  const { full } = expected;
  const problems = [
    expected.takesLinks ? undefined : wrongParent(reading),
    straySlash(reading),
    shifted(reading, full, subject),
    lacking(reading, expected),
    misspelt(id, reading, full),
  ];
  return problems.find((each) => each?.severity === "error") ?? problems.find(Boolean);
}
