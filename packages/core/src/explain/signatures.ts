import { listOf, visitsType } from "../check/run-rules.js";
import type { LogContext, LogEvent } from "../model/log-event.js";
import type { Options } from "../load/options.js";
import type { Pack } from "../pack/pack.js";
import type { LogSignature, Problem, Rule } from "../pack/rule.js";
import type { Failure } from "../report/report.js";
import { corePack } from "../rules/core-pack.js";
import { isInputError } from "../source/input-error.js";
import { satisfies } from "../version/constraint.js";

interface Owned {
  /** The rule that it is reported under. */
  readonly id: string;
  readonly pack: Pack;
  readonly rule: Rule;
  readonly signature: LogSignature;
}

/** What one signature makes of an event. */
export interface Match extends Owned {
  readonly problem: Problem;
}

const FAILURES: readonly LogEvent["kind"][] = ["error", "panic"];

/** The engine's own words come first, then a pack's own faults, then its words for core's. */
const rankOf = ({ pack, rule, signature }: Owned): number =>
  (signature.fallback ? 3 : 0) + (pack === corePack ? 0 : rule.reportAs === undefined ? 1 : 2);

/** The log signatures of core and of the packs. */
export class Signatures {
  readonly failures: Failure[] = [];
  private readonly all: readonly Owned[];

  constructor(packs: readonly Pack[], overrides: Options["severity"] = {}) {
    this.all = [corePack, ...packs]
      .flatMap((pack) =>
        (pack.rules ?? []).flatMap((rule) => {
          const own = `${pack.name}/${rule.name}`;
          const id = rule.reportAs ?? own;
          const isOff = overrides[own] === "off" || overrides[id] === "off";
          return isOff ? [] : (rule.logs ?? []).map((signature) => ({ id, pack, rule, signature }));
        }),
      )
      .sort((a, b) => rankOf(a) - rankOf(b));
  }

  private having(words: string): Owned[] {
    return this.all.filter(({ signature: { text } }) => text !== undefined && words.search(text) >= 0);
  }

  /** How well the signatures know some words: not at all, as a fallback, or exactly. */
  readonly familiarity = (words: string): number =>
    Math.max(0, ...this.having(words).map(({ signature }) => (signature.fallback ? 2 : 4)));

  /** The resource types whose importers are known to use these words. */
  readonly typesSaying = (words: string): readonly string[] =>
    this.all.flatMap(({ signature }) => signature.saidBy?.(words) ?? []);

  /** The best explanation of an event. */
  match(event: LogEvent, context: LogContext): Match | undefined {
    const tried = (fallback: boolean): Match[] =>
      this.all.flatMap((each) => {
        const { behind, fallback: isFallback = false } = each.signature;
        return behind === undefined && isFallback === fallback ? this.attempt(each, event, context) : [];
      });
    const exact = tried(false);
    const matches = exact.length > 0 ? exact : tried(true);
    const standing = matches.filter(({ id }) => !matches.some(({ rule }) => rule.supersedes?.includes(id)));
    return standing.find(({ problem }) => !problem.likely) ?? standing[0] ?? matches[0];
  }

  /** The cause behind a symptom, where a signature knows one. */
  behind(symptom: string, event: LogEvent, context: LogContext): Match | undefined {
    return this.all.flatMap((each) =>
      each.signature.behind?.includes(symptom) ? this.attempt(each, event, context) : [],
    )[0];
  }

  private attempt(owned: Owned, event: LogEvent, context: LogContext): Match[] {
    const { pack, rule, signature } = owned;
    const { kinds = FAILURES, frame, text } = signature;
    if (!kinds.includes(event.kind) || (event.type !== undefined && !visitsType(rule, event.type))) return [];
    if (frame !== undefined && !event.frames.some((each) => each.includes(frame))) return [];
    if (text) text.lastIndex = 0;
    const groups = text ? text.exec(event.text) : [];
    if (!groups) return [];
    // A function on the stack is proof, whatever the version.
    const version = frame === undefined && rule.affects ? context.providerVersion(pack.name) : undefined;
    if (version !== undefined && rule.affects && !satisfies(version, rule.affects.provider)) return [];
    try {
      const problems = listOf(signature.explain(event, context, groups));
      return problems.flatMap((problem) => (problem.severity === "unchecked" ? [] : { ...owned, problem }));
    } catch (error) {
      if (isInputError(error)) throw error;
      const id = `${pack.name}/${rule.name}`;
      const message = `The rule ${id} threw on the log: ${error instanceof Error ? error.name : "an error"}`;
      if (!this.failures.some((each) => each.rule === id)) this.failures.push({ rule: id, message });
      return [];
    }
  }
}
