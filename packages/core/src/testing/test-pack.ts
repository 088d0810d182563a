import fc from "fast-check";
import { fillForm, parseForm } from "../id/form.js";
import { isBroken, isBuiltOffline } from "../kit/built-offline.js";
import type { IdGrammar } from "../model/id-grammar.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import type { Pack } from "../pack/pack.js";
import { once } from "../source/once.js";
import { checkIdLaws, ensure, type LawOptions } from "./id-laws.js";
import { failingCheck, lostScopes, withBuiltIds, wrongFixes, type Breach } from "./resource-laws.js";
import { argumentsFor, type Sample } from "./sample-estate.js";
import { isRefused } from "./test-id.js";
import type { Test } from "./test-rule.js";
import { endings, varyParts } from "./vary-parts.js";

/** What the real provider said about some IDs of one type. */
export interface RecordedAnswers {
  readonly type: string;
  /** IDs that name an object. */
  readonly accepted?: readonly string[];
  /** IDs that the provider passed on to its API, although they may name no object. */
  readonly sent?: readonly string[];
  readonly refused?: readonly string[];
}

/** What `testPack` tries a pack on. */
export interface PackTests extends LawOptions {
  /** The types to hold to the laws. */
  readonly types: readonly string[];
  /** By release, the provider's answers. The laws start from the accepted IDs, or else from a type's fullest form. */
  readonly answers?: Readonly<Record<string, readonly RecordedAnswers[]>>;
  /** The arguments of the `provider` block: `{ region: "us-east-1" }`. */
  readonly settings?: Readonly<Record<string, string>>;
  /** What `--given` says, such as the account. */
  readonly given?: Readonly<Record<string, string>>;
  /** The arguments that put a resource in another scope than that: `{ region: "eu-west-1" }`. */
  readonly elsewhere?: Readonly<Record<string, string>>;
  /** A value for a part in a made-up ID, where the part's own name will not do. */
  exampleOf?(part: string, pattern: RegExp | undefined): string | undefined;
  /** The arguments of a resource, for the types whose parts are not simply arguments. */
  readonly resources?: Readonly<Record<string, Sample["arguments"]>>;
  /** Further mistakes that people make in this provider's IDs, for `--fix` to mend. */
  mistakes?(id: string): readonly string[];
  /** The failures that are known, each as the test's message names it. One that no longer happens fails too. */
  readonly knownMisses?: readonly string[];
}

/** A type that can be imported, with IDs that the provider accepts for it. */
interface Tested {
  readonly type: string;
  readonly declaration: TypeDeclaration;
  readonly grammar: IdGrammar;
  readonly examples: readonly [string, ...string[]];
}

/** A type's accepted IDs, and one that is made up from its fullest form unless only that one is refused. */
function examplesOf(grammar: IdGrammar, accepted: readonly string[], options: PackTests): [string, ...string[]] {
  const form = parseForm((grammar.forms[0] ?? "*").replaceAll("*", "any"));
  const madeUp = fillForm(
    form,
    ({ name }) => options.exampleOf?.(name, grammar.parts[name]?.pattern) ?? name.replace(/[_.]/g, "").toLowerCase(),
  );
  const [first, ...others] = accepted;
  if (first === undefined) return [madeUp];
  return isRefused(grammar, madeUp) ? [first, ...others] : [first, ...others, madeUp];
}

/** The IDs on which a grammar and the provider disagree. */
function disagreements(
  grammar: IdGrammar | undefined,
  { accepted = [], sent = [], refused = [] }: RecordedAnswers,
): string[] {
  return [
    ...accepted.filter((id) => isRefused(grammar, id)).map((id) => `refuses ${id}`),
    ...sent.filter((id) => grammar?.parse(id) === undefined).map((id) => `refuses ${id}`),
    ...refused.filter((id) => !isRefused(grammar, id)).map((id) => `accepts ${id}`),
  ];
}

/** Throws unless the failures of one test are just the known ones. `failures` maps each one's name to its details. */
function compareWithKnown(prefix: string, failures: ReadonlyMap<string, string>, knownMisses: readonly string[]): void {
  const known = new Set(knownMisses.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length)));
  const fresh = [...failures]
    .filter(([name]) => !known.has(name))
    .map(([name, detail]) => prefix + name + (detail && `\n    ${detail}`));
  const mended = [...known]
    .filter((name) => !failures.has(name))
    .map((name) => `This known miss no longer happens: ${prefix}${name}`);
  ensure(fresh.length + mended.length === 0, ["", ...fresh, ...mended].join("\n"));
}

/**
 * Tests a whole pack: against the provider's recorded answers, and against four laws in its newest release. The laws
 * are those of `checkIdLaws`; that the ID of a generated resource is built and passes `check`; that what `--fix` writes
 * names the same object and draws no finding; and that scope is kept.
 */
export function testPack(test: Test, pack: Pack, options: PackTests): void {
  const { answers = {}, settings = {}, elsewhere = {}, knownMisses = [], runs = 4, seed = 1 } = options;
  const version = pack.provider?.releases?.at(-1) ?? "1.0.0";
  const provider = { pack, version, settings, given: options.given };
  const declared = (type: string, release: string): TypeDeclaration | undefined =>
    pack.provider?.type(type, release, pack.provider.sources[0] ?? "");

  const tested = once(() => {
    const accepted = new Map(answers[version]?.map((each) => [each.type, each.accepted]));
    const all = options.types.flatMap((type): Tested[] => {
      const declaration = declared(type, version);
      ensure(declaration !== undefined, `The pack does not know ${type}`);
      if (!declaration?.id || isBroken(declaration, version)) return [];
      return [
        {
          type,
          declaration,
          grammar: declaration.id,
          examples: examplesOf(declaration.id, accepted.get(type) ?? [], options),
        },
      ];
    });
    ensure(all.length > 0, "None of the types has a grammar");
    return all;
  });

  /** A resource of each type whose ID follows from its arguments, made from the example that has the most parts. */
  const samples = once(() => {
    const offline = tested().filter(
      ({ declaration, grammar }) => isBuiltOffline(declaration, version) && !grammar.secret,
    );
    const drawn = fc.sample(endings, { numRuns: Math.max(offline.length, 1), seed });
    return offline.map(({ type, grammar, examples }, index): Sample => {
      const parsed = examples.map((id) => grammar.parse(id) ?? {});
      const [fullest = {}] = parsed.sort((a, b) => Object.keys(b).length - Object.keys(a).length);
      // Parts that name the provider's own scope stay, so that the resource is where its provider looks.
      const parts = {
        ...varyParts(grammar, fullest, drawn[index] ?? ""),
        ...Object.fromEntries(Object.entries(settings).filter(([name]) => name in fullest)),
      };
      return { type, grammar, arguments: options.resources?.[type] ?? argumentsFor(grammar, parts) };
    });
  });
  const built = once(() => withBuiltIds(provider, samples()));

  function law(name: string, title: string, breaches: () => readonly Breach[]): void {
    test(`${pack.name}: ${title}`, () => {
      compareWithKnown(`${name} `, new Map(breaches().map(({ type, detail }) => [type, detail])), knownMisses);
    });
  }

  for (const [release, recorded] of Object.entries(answers)) {
    test(`${pack.name}: IDs are accepted and refused as ${release} does`, () => {
      const wrong = recorded.flatMap((each) =>
        disagreements(declared(each.type, release)?.id, each).map((what) => `${each.type} ${what}`),
      );
      compareWithKnown(`${release} `, new Map(wrong.map((name) => [name, ""])), knownMisses);
    });
  }
  law("grammar", "every grammar obeys the laws of IDs", () =>
    tested().flatMap(({ type, grammar, examples }) => {
      try {
        checkIdLaws(grammar, examples, { runs, seed });
        return [];
      } catch (error) {
        return { type, detail: String(error) };
      }
    }),
  );
  law("build", "a resource's ID is built, and passes check", () => {
    const hasId = new Set(built().map(({ type }) => type));
    const unbuilt = samples().filter(({ type }) => !hasId.has(type));
    const without = unbuilt.map((sample) => ({
      type: sample.type,
      detail: `no ID is built from ${JSON.stringify(sample.arguments)}`,
    }));
    return [...without, ...failingCheck(provider, built())];
  });
  law("fix", "what --fix writes names the same object", () =>
    wrongFixes(provider, built(), options.mistakes ?? (() => [])),
  );
  law("scope", "scope is kept", () => lostScopes(provider, samples(), elsewhere));
}
