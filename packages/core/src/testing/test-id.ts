import fc from "fast-check";
import { absent, known, secret, unknown, type Fact } from "../model/fact.js";
import type { IdGrammar, IdParts } from "../model/id-grammar.js";
import type { Test } from "./test-rule.js";

/** The real provider's answers. The laws prove only that a grammar agrees with itself. */
export interface RecordedIds {
  readonly accepted: readonly [string, ...string[]];
  readonly refused: readonly string[];
}

/** How hard the laws try. */
export interface LawOptions {
  /** The default is 100. */
  readonly runs?: number;
  readonly seed?: number;
}

const WORD = /^[a-z][a-z0-9]{0,11}$/;

function ensure(condition: boolean, message: () => string): void {
  if (!condition) throw new Error(message());
}

/** Values for one part: its example, and others that its pattern allows. */
function valuesOf(pattern: RegExp | undefined, example: string): fc.Arbitrary<string> {
  const isPlain = /^[a-z0-9-]+$/i.test(example);
  if (!pattern && !isPlain) return fc.constant(example);
  try {
    return fc.oneof(fc.constant(example), fc.stringMatching(pattern ? new RegExp(`^(?:${pattern.source})$`) : WORD));
  } catch {
    // fast-check cannot generate from every pattern.
    return fc.constant(example);
  }
}

const buildFrom = (grammar: IdGrammar, parts: IdParts, replaced?: readonly [string, Fact]): Fact =>
  grammar.build((name) =>
    name === replaced?.[0] ? replaced[1] : parts[name] === undefined ? absent : known(parts[name]),
  );

/** Throws unless a grammar obeys the four laws, on parts made from these IDs and from the patterns. */
export function checkIdLaws(
  grammar: IdGrammar,
  examples: readonly [string, ...string[]],
  { runs = 100, seed = 1 }: LawOptions = {},
): void {
  const settings = { numRuns: runs, seed };
  const parsed = examples.map((id) => grammar.parse(id)).filter((parts) => parts !== undefined);
  const agree = (wanted: IdParts, found: IdParts): boolean =>
    Object.entries(found).every(([name, value]) => {
      const other = wanted[name];
      return (
        value === undefined ||
        other === undefined ||
        other === value ||
        Boolean(grammar.parts[name]?.same?.(value, other))
      );
    });

  for (const parts of parsed) {
    const built = buildFrom(grammar, parts);
    if (built.kind !== "known") continue;
    const again = grammar.parse(built.value);
    ensure(
      again !== undefined && agree(parts, again),
      () => `${built.value} was built from ${JSON.stringify(parts)}, and parses as ${JSON.stringify(again)}`,
    );
    for (const [name, value = ""] of Object.entries(parts)) {
      const isUsed = JSON.stringify(buildFrom(grammar, parts, [name, known(`${value}x`)])) !== JSON.stringify(built);
      for (const hidden of isUsed ? [unknown("a law"), secret(value)] : []) {
        ensure(
          buildFrom(grammar, parts, [name, hidden]).kind !== "known",
          () => `An ID is known although its part ${name} is ${hidden.kind}`,
        );
      }
    }
  }

  const variations = parsed.map((parts) =>
    fc.record(
      Object.fromEntries(
        Object.entries(parts).flatMap(([name, value]) =>
          value === undefined ? [] : [[name, valuesOf(grammar.parts[name]?.pattern, value)]],
        ),
      ),
    ),
  );
  const roundTrip = (parts: IdParts): boolean => {
    const built = buildFrom(grammar, parts);
    const again = built.kind === "known" ? grammar.parse(built.value) : undefined;
    if (!again || agree(parts, again)) return true;
    // Parts that hold the separator can be split another way, which is harmless only if it spells the same ID.
    return (
      JSON.stringify(buildFrom(grammar, again)) === JSON.stringify(built) &&
      Object.values(parts).some((value) => /[^a-z0-9]/i.test(value ?? "") || value === "")
    );
  };
  if (variations.length > 0) fc.assert(fc.property(fc.oneof(...variations), roundTrip), settings);

  const mangled = fc.tuple(
    fc.constantFrom(...examples),
    fc.nat(80),
    fc.nat(8),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  fc.assert(
    fc.property(mangled, ([id, at, length, text]) => {
      const changed = id.slice(0, at) + text + id.slice(at + length);
      grammar.parse(changed);
      grammar.validate?.(changed);
    }),
    settings,
  );
}

/**
 * Tests a grammar against the provider's recorded answers, and against four laws: a built ID parses to its parts; a
 * parsed ID builds to one that parses the same; parsing never throws; an unknown or secret part gives no known ID.
 */
export function testId(test: Test, grammar: IdGrammar, { accepted, refused }: RecordedIds, options?: LawOptions): void {
  const name = grammar.forms[0] ?? "the grammar";
  const isRefused = (id: string): boolean =>
    grammar.parse(id) === undefined || grammar.validate?.(id)?.severity === "error";
  test(`${name} agrees with the provider`, () => {
    for (const id of accepted) ensure(!isRefused(id), () => `The provider accepts ${id}, and the grammar refuses it`);
    for (const id of refused) ensure(isRefused(id), () => `The provider refuses ${id}, and the grammar accepts it`);
  });
  test(`${name} obeys the laws`, () => {
    checkIdLaws(grammar, accepted, options);
  });
}
