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
];

/** With more unknown values than this, too many fillings are left untried for a refusal to mean anything. */
const MOST_GAPS = 4;
const LONGEST_ID = 2048;
const MOST_FILLINGS = 20_000;

/** Guesses at what a pattern takes: the text that each of its alternatives starts with, alone or before digits. */
function valuesFromPattern(pattern: RegExp | undefined): string[] {
  const starts = (pattern?.source ?? "").split("|").map((each) => /^[(?:^]*([\w/-]*)/.exec(each)?.[1] ?? "");
  return starts.flatMap((start) => [start, `${start}1`, `${start}0a1b2c3d`]);
}

/** An ID of each form that the grammar takes, from the resource's own values where they are known. */
function samplesOf(grammar: IdGrammar, resource: Resource): string[] {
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
  return grammar.forms.flatMap((form) => {
    const filled = USUAL_VALUES.map((value) =>
      form.replace(/\{([^}]*)\}/g, (_, name: string) => valueFor(name, value)),
    );
    return filled.find((id) => grammar.parse(id) !== undefined) ?? [];
  });
}

/** Every stretch of a text that starts and ends at a separator. One unknown value may stand for several parts. */
function stretchesOf(text: string): string[] {
  const tokens = text.split(/([/:,|_#@= ])/).filter(Boolean);
  return tokens.flatMap((_, start) =>
    tokens.slice(start).map((_, length) => tokens.slice(start, start + length + 1).join("")),
  );
}

const textOf = (span: Span | undefined): string | undefined => span?.file.text.slice(span.start, span.end);

/** An expression that the resource has for one part of its ID, word for word, gives that part and no more. */
const isOnePart = (gap: Span, grammar: IdGrammar, resource: Resource): boolean =>
  Object.entries(grammar.parts).some(([name, part]) => textOf(resource.at(part?.argument ?? name)) === textOf(gap));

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
  const isAccepted = (values: readonly string[]): boolean => {
    let next = 0;
    const id = outline.map((piece) => (typeof piece === "string" ? piece : values[next++])).join("");
    return grammar.parse(id) !== undefined && !faults.includes(grammar.validate?.(id)?.severity ?? "info");
  };
  const isAnyAccepted = (choices: readonly (readonly string[])[]): boolean => {
    let tried = 0;
    // A search that is cut short proves nothing.
    for (const values of fillings(choices)) if (isAccepted(values) || ++tried > MOST_FILLINGS) return true;
    return false;
  };
  const usual = gaps.map(() => USUAL_VALUES);
  if (isAnyAccepted(usual)) return false;

  // Without one ID that the grammar takes, the refusals may be due to our values alone.
  const samples = samplesOf(grammar, resource);
  if (samples.length === 0) return false;
  const parts = samples.flatMap((id) => Object.values(grammar.parse(id) ?? {})).filter((part) => part !== undefined);
  const single = [...new Set([...USUAL_VALUES.slice(0, 4), ...parts])];
  const stretches = [...new Set(samples.flatMap(stretchesOf))];
  const plain = usual.map(() => single);
  const maySpanParts = (gap: Span, index: number): boolean =>
    !isOnePart(gap, grammar, resource) && isAnyAccepted(plain.with(index, stretches));
  return !isAnyAccepted(plain) && !gaps.some(maySpanParts);
}
