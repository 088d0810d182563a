import { absent, concat, type Fact } from "../model/fact.js";
import type { IdGrammar, IdPart } from "../model/id-grammar.js";
import type { Subject } from "../model/subject.js";
import { escapePattern } from "../source/escape.js";

/** The names in braces in a form: `"role" | "policy_arn"` for `{role}/{policy_arn}`. */
export type PartNames<Form extends string> = string extends Form
  ? string
  : Form extends `${string}{${infer Name}}${infer Rest}`
    ? Name | PartNames<Rest>
    : never;

/** What `defineId` takes besides the forms. */
export interface IdOptions<Name extends string> extends Pick<IdGrammar<Name>, "secret" | "validate"> {
  readonly parts?: { readonly [K in Name]?: IdPart };
  /** Forms that the provider accepts and that are never built. They are tried after the others. */
  readonly alsoAccepts?: readonly string[];
}

/** Text and part names in turn, starting and ending with text. */
type Tokens = readonly string[];

const tokenize = (form: string): Tokens => form.split(/\{([\w.]+)\}/);

function compile(tokens: Tokens, parts: Readonly<Record<string, IdPart | undefined>>): RegExp {
  const between = tokens.slice(2, -1).filter((_, index) => index % 2 === 0);
  const separators = [...new Set(between.map((text) => text.charAt(0)))].join("");
  const source = tokens.map((token, index) => {
    if (index % 2 === 0) return escapePattern(token);
    return `(?<p${index}>${parts[token]?.pattern?.source ?? `[^${escapePattern(separators)}]+`})`;
  });
  return new RegExp(`^${source.join("")}$`, "s");
}

/** The longest ID that a grammar reads. No cloud has longer ones, and it bounds the time that a pattern can take. */
const LONGEST_ID = 4096;

/**
 * Declares the import IDs of a type by their forms, the fullest first. A name in braces is a part, which comes from
 * the argument of that name unless `parts` says otherwise.
 */
export function defineId<const Form extends string>(
  forms: readonly Form[],
  options: IdOptions<NoInfer<PartNames<Form>>> = {},
): IdGrammar<PartNames<Form>> {
  type Name = PartNames<Form>;
  const built = forms.map(tokenize);
  const accepted = [...built, ...(options.alsoAccepts ?? []).map(tokenize)];
  const parts: Record<string, IdPart | undefined> = {};
  for (const tokens of built) for (let at = 1; at < tokens.length; at += 2) parts[tokens[at] ?? ""] = {};
  Object.assign(parts, options.parts);
  const patterns: RegExp[] = [];

  return {
    forms,
    parts: parts,
    secret: options.secret,
    validate: options.validate,
    parse(id) {
      if (id.length > LONGEST_ID) return {};
      for (let index = 0, tokens; (tokens = accepted[index]); index++) {
        const match = (patterns[index] ??= compile(tokens, parts)).exec(id);
        if (!match) continue;
        const found: Record<string, string | undefined> = {};
        for (let at = 1; at < tokens.length; at += 2) found[tokens[at] ?? ""] = match.groups?.[`p${at}`];
        return found;
      }
      return undefined;
    },
    part: (name, subject) => readPart(name, parts[name], subject),
    build(part) {
      for (const tokens of built) {
        const id = concat(...tokens.map((token, index) => (index % 2 === 0 ? token : part(token as Name))));
        if (id.kind !== "absent") return id;
      }
      return absent;
    },
  };
}

function readPart(name: string, part: IdPart | undefined, subject: Subject): Fact {
  if (part?.from) return part.from(subject);
  const argument = part?.argument ?? name;
  return part?.assigned ? subject.attribute(argument) : subject.get(argument);
}
