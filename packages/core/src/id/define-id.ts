import { firstSet, type Fact } from "../model/fact.js";
import type { IdGrammar, IdPart, IdProblem } from "../model/id-grammar.js";
import type { Subject } from "../model/subject.js";
import { escapePattern } from "../source/escape.js";
import { fillWithFacts, parseForm, SKIPPED, type Form } from "./form.js";
import { pathProblem } from "./path-problem.js";
import { formReader, inOrderOf, type Reading, type Tolerance } from "./read-form.js";

type WithoutPattern<Part extends string> = Part extends `${infer Name}=${string}`
  ? Name
  : Part extends `${infer Name}+`
    ? Name
    : Part;

/** The names in braces in a form: `"role" | "policy_arn"` for `{role}/{policy_arn}`. */
export type PartNames<Form extends string> = string extends Form
  ? string
  : Form extends `${string}{${infer Part}}${infer Rest}`
    ? Exclude<WithoutPattern<Part>, "_"> | PartNames<Rest>
    : never;

/** What `defineId` takes besides the forms. */
export interface IdOptions<Name extends string> extends Pick<IdGrammar<Name>, "secret" | "validate"> {
  readonly parts?: { readonly [K in Name]?: IdPart };
  /** Forms that the provider accepts and that are never built. They are tried after the others. */
  readonly alsoAccepts?: readonly string[];
  /**
   * With `path`, a part is one segment between slashes. A refused ID has its wrong segment named, and letter case and
   * slashes are corrected. With `pairs`, an ID is `key=value` pairs between commas, in any order.
   */
  readonly syntax?: "path" | "pairs";
  /** What the provider's parser overlooks. In a `path`, all but `surrounding-text` draw a warning. */
  readonly tolerates?: readonly Tolerance[] | undefined;
}

/** A grammar that is made of forms. */
export interface FormGrammar<Name extends string = string> extends IdGrammar<Name> {
  /** All its forms, in the order in which they are tried. */
  readonly accepted: readonly Form[];
  /** How the first form that fits reads an ID. */
  read(id: string): Reading | undefined;
}

/** The longest ID that a grammar reads. No cloud has longer ones, and it bounds the time that a pattern can take. */
export const LONGEST_ID = 4096;

/** Outside a path, a part is any text without the form's separators: the first character after each part but the last. */
function plainPattern(source: string): string {
  const [, ...later] = parseForm(source).parts;
  const separators = new Set(later.map(({ before }) => before.charAt(0)));
  return `[^${escapePattern([...separators].join(""))}]+`;
}

function readPart(name: string, part: IdPart | undefined, subject: Subject): Fact {
  if (part?.from) return part.from(subject);
  const argument = part?.argument ?? name;
  return part?.assigned ? subject.attribute(argument) : subject.get(argument);
}

/**
 * Declares the import IDs of a type by their forms, the fullest first. A name in braces is a part, which comes from
 * the argument of that name unless `parts` says otherwise. `{name+}` may hold separators, `{name=PATTERN}` holds what
 * the pattern matches, and `{_}` is passed over.
 */
export function defineId<const Source extends string>(
  sources: readonly Source[],
  options: IdOptions<NoInfer<PartNames<Source>>> = {},
): FormGrammar<PartNames<Source>> {
  type Name = PartNames<Source>;
  const { syntax, tolerates, secret } = options;
  const described: Readonly<Record<string, IdPart | undefined>> = options.parts ?? {};
  const parts: Record<string, IdPart | undefined> = {};

  function toForm(source: string, index: number): Form {
    const plain = syntax === "path" ? "[^/]+" : plainPattern(source);
    const form = parseForm(source, plain);
    const builtParts = index < sources.length ? form.parts.filter(({ name }) => name !== SKIPPED) : [];
    for (const { name, pattern } of builtParts) {
      parts[name] ??= pattern === plain ? {} : { pattern: new RegExp(pattern) };
    }
    const withOwnPatterns = form.parts.map((part) => ({
      ...part,
      pattern: described[part.name]?.pattern?.source ?? part.pattern,
    }));
    return { ...form, parts: withOwnPatterns };
  }

  const accepted = [...sources, ...(options.alsoAccepts ?? [])].map(toForm);
  const built = accepted.slice(0, sources.length);
  const readers = accepted.map((form) => ({ form, read: formReader(form, tolerates) }));
  for (const [name, part] of Object.entries(described))
    parts[name] = { ...part, pattern: part?.pattern ?? parts[name]?.pattern };

  function read(id: string): Reading | undefined {
    if (id.length > LONGEST_ID) return undefined;
    for (const each of readers) {
      const reading = each.read(syntax === "pairs" ? inOrderOf(each.form, id) : id);
      if (reading) return reading;
    }
    return undefined;
  }

  function validatePath(id: string, subject?: Subject): IdProblem | undefined {
    // The problem quotes the ID's segments, which must not happen to a secret.
    const isJudged = !secret && id.length <= LONGEST_ID;
    return options.validate?.(id, subject) ?? (isJudged ? pathProblem(id, accepted, read(id)) : undefined);
  }

  return {
    forms: built.map(({ text }) => text),
    accepted,
    parts,
    secret,
    read,
    validate: syntax === "path" ? validatePath : options.validate,
    // An ID that is too long to read is not proven wrong.
    parse: (id) => (id.length > LONGEST_ID ? {} : read(id)?.parts),
    part: (name, subject) => readPart(name, parts[name], subject),
    build: (part) => firstSet(...built.map((form) => () => fillWithFacts(form, (name) => part(name as Name)))),
  };
}
