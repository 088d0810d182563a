import { valueOf } from "../model/fact.js";
import type { IdGrammar } from "../model/id-grammar.js";
import type { Resource } from "../model/resource.js";
import type { Severity } from "../pack/rule.js";
import type { Span } from "../source/span.js";
import type { Outline } from "../value/cause.js";

/** Values of the kinds that IDs are made of. */
const USUAL_VALUES = [
  "name",
  "123456789012",
  "11111111-2222-3333-4444-555555555555",
  "us-east-1",
  "",
  "aws",
  "10.0.0.0/16",
  "arn:aws:iam::123456789012:role/name",
  "/subscriptions/11111111-2222-3333-4444-555555555555",
];

/** Many importers take an ARN too, although none of their forms is one. */
const ARN = "arn:aws:service:us-east-1:123456789012:function:name";

/** With more unknown values than this, too many fillings are left untried for a refusal to mean anything. */
const MOST_GAPS = 4;
const LONGEST_ID = 2048;
const MOST_FILLINGS = 20_000;

/** Guesses at what a pattern takes: the text that each of its alternatives starts with, alone or before digits. */
function valuesFromPattern(pattern: RegExp | undefined): string[] {
  const starts = (pattern?.source ?? "").split("|").map((each) => /^[(?:^]*([\w/-]*)/.exec(each)?.[1] ?? "");
  return starts.flatMap((start) => [start, `${start}1`, `${start}0a1b2c3d`]);
}

/** An ID of each form that passes, from the resource's own values where they are known. Undefined where a form has none. */
function samplesOf(grammar: IdGrammar, resource: Resource, passes: (id: string) => boolean): string[] | undefined {
  const valueFor = (name: string, fallback: string): string => {
    const own = name in grammar.parts ? valueOf(grammar.part(name, resource.planned)) : undefined;
    const pattern = grammar.parts[name]?.pattern;
    const whole = pattern && new RegExp(`^(?:${pattern.source})$`, pattern.flags.replace(/[gy]/g, ""));
    return (
      own ??
      [fallback, ...USUAL_VALUES, ...valuesFromPattern(pattern)].find(
        (value) => value !== "" && (whole?.test(value) ?? true),
      ) ??
      fallback
    );
  };
  const samples = grammar.forms.map((form) =>
    USUAL_VALUES.map((value) => form.replace(/\{([^}]*)\}/g, (_, name: string) => valueFor(name, value))).find(passes),
  );
  return samples.length > 0 && samples.every((each) => each !== undefined) ? samples : undefined;
}

/** Every stretch of a text that starts and ends at a separator. One unknown value may stand for several parts. */
function stretchesOf(text: string): string[] {
  const tokens = text.split(/([/:,|_#@= ])/).filter(Boolean);
  return tokens.flatMap((_, start) =>
    tokens.slice(start).map((_, length) => tokens.slice(start, start + length + 1).join("")),
  );
}

const textOf = (span: Span | undefined): string | undefined => span?.file.text.slice(span.start, span.end);

/** A form such as `projects/{project}/topics/{name}`, and not such as `{role}/{policy_arn}`. */
const isPath = (form: string): boolean => /\w\/\{/.test(form);

/**
 * An expression that the resource has for one part of its ID, word for word, gives that part and no more. In a path that
 * proves nothing: an argument there often holds the whole ID of a parent, out of which the part is cut.
 */
function isOnePart(gap: Span, grammar: IdGrammar, resource: Resource): boolean {
  if (grammar.forms.some(isPath)) return false;
  return Object.entries(grammar.parts).some(
    ([name, part]) => textOf(resource.at(part?.argument ?? name)) === textOf(gap),
  );
}

function* fillings(choices: readonly (readonly string[])[]): Generator<string[]> {
  const [first, ...rest] = choices;
  if (!first) yield [];
  else for (const others of fillings(rest)) for (const value of first) yield [value, ...others];
}

/**
 * Whether the known text of an ID rules it out, whatever the unknown values are. We look for values that make it right,
 * among the usual ones and the stretches of IDs that are right, and take it as refused only where there is none.
 * `faults` are the severities at which the grammar's own objections count.
 */
export function isRefusedWhateverItHolds(
  outline: Outline,
  grammar: IdGrammar,
  resource: Resource,
  faults: readonly Severity[],
): boolean {
  const gaps = outline.filter((piece) => typeof piece !== "string");
  const length = outline.reduce((sum, piece) => sum + (typeof piece === "string" ? piece.length : 0), 0);
  if (gaps.length > MOST_GAPS || length === 0 || length > LONGEST_ID) return false;
  const passes = (id: string): boolean =>
    grammar.parse(id) !== undefined && !faults.includes(grammar.validate?.(id)?.severity ?? "info");
  const isAccepted = (values: readonly string[]): boolean => {
    let next = 0;
    return passes(outline.map((piece) => (typeof piece === "string" ? piece : values[next++])).join(""));
  };
  const isAnyAccepted = (choices: readonly (readonly string[])[]): boolean => {
    let tried = 0;
    // A search that is cut short proves nothing.
    for (const values of fillings(choices)) if (isAccepted(values) || ++tried > MOST_FILLINGS) return true;
    return false;
  };
  const usual = gaps.map(() => USUAL_VALUES);
  if (isAnyAccepted(usual)) return false;

  // Without an ID of each form that passes, the refusals may be due to our values alone.
  const samples = samplesOf(grammar, resource, passes);
  if (!samples) return false;
  const parts = samples.flatMap((id) => Object.values(grammar.parse(id) ?? {})).filter((part) => part !== undefined);
  const single = [...new Set([...USUAL_VALUES.slice(0, 4), ...parts])];
  const wholes = typeof outline[0] === "string" && outline[0].startsWith("arn:") ? [...samples, ARN] : samples;
  const stretches = [...new Set(wholes.flatMap(stretchesOf))];
  const maySpan = (gap: Span): boolean => !isOnePart(gap, grammar, resource);

  // A value at either end often stands for several parts, as the ID of a parent does. Within, one at a time is tried so.
  const choices = gaps.map((gap) => {
    const isStart = (text: string): boolean => gap === outline[0] && wholes.some((id) => id.startsWith(text));
    const isEnd = (text: string): boolean => gap === outline.at(-1) && wholes.some((id) => id.endsWith(text));
    return maySpan(gap) ? [...single, ...stretches.filter((text) => isStart(text) || isEnd(text))] : single;
  });
  return !isAnyAccepted(choices) && !gaps.some((gap, at) => maySpan(gap) && isAnyAccepted(choices.with(at, stretches)));
}
