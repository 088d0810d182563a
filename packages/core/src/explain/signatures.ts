import { listOf, visitsType } from "../pack/problems.js";
import type { Options } from "../load/options.js";
import type { LogEvent } from "../model/log-event.js";
import type { Pack } from "../pack/pack.js";
import type { LogSignature, Problem, Rule } from "../pack/rule.js";
import type { Failure } from "../report/report.js";
import { builtInPacks } from "../rules/built-in-packs.js";
import { isInputError } from "../source/input-error.js";
import { remember } from "../source/once.js";
import { satisfies } from "../version/constraint.js";
import type { EventInContext } from "./event-in-context.js";
import { isAmong, ruleId, type Observed, type RuleLinks } from "./rule-links.js";
import { ownershipOf, providerNames } from "./whose-error.js";

interface RuleSignature {
  /** The rule that it is reported under. */
  readonly id: string;
  readonly pack: Pack;
  readonly rule: Rule;
  readonly signature: LogSignature;
}

/** Some signatures, by how they are used. `causes` are those that look behind another's symptom. */
type Relevant = Readonly<Record<"exactOnes" | "fallbacks" | "causes", readonly RuleSignature[]>>;

/** What one signature makes of an event. */
export interface Match {
  readonly id: string;
  /** The rule whose `why`, `fix` and links apply. */
  readonly rule: Rule;
  readonly problem: Problem;
  /** These are one provider's words for a fault of core's, and the log does not show that they are from that one. */
  readonly isBorrowed: boolean;
}

const FAILURES: readonly LogEvent["kind"][] = ["error", "panic"];

/** The engine's own words come first, then a pack's own faults, then its words for core's. */
function rankOf({ pack, rule }: RuleSignature): number {
  if (builtInPacks.includes(pack)) return 0;
  return rule.reportAs === undefined ? 1 : 2;
}

/** The log signatures of core and of the packs. */
export class Signatures {
  readonly failures: Failure[] = [];
  private readonly all: readonly RuleSignature[];
  private readonly relevant = new Map<string, Relevant>();

  constructor(
    packs: readonly Pack[],
    private readonly links: RuleLinks,
    overrides: Options["severity"] = {},
  ) {
    this.all = [...builtInPacks, ...packs]
      .flatMap((pack) =>
        (pack.rules ?? []).flatMap((rule) => {
          const own = ruleId(pack, rule);
          const id = rule.reportAs ?? own;
          const isOff = overrides[own] === "off" || overrides[id] === "off";
          return isOff ? [] : (rule.logs ?? []).map((signature) => ({ id, pack, rule, signature }));
        }),
      )
      .sort((a, b) => rankOf(a) - rankOf(b));
  }

  /** How well the signatures know some words: 0 for not at all, 2 for as a fallback, and 4 for exactly. */
  readonly howWellKnown = (words: string): number => {
    const fitting = this.all.filter(({ signature: { text } }) => text !== undefined && words.search(text) >= 0);
    return Math.max(0, ...fitting.map(({ signature }) => (signature.fallback ? 2 : 4)));
  };

  /** The resource types whose importers are known to use these words. */
  readonly typesSaying = (words: string): readonly string[] =>
    this.all.flatMap(({ signature }) => signature.saidBy?.(words) ?? []);

  /** The best explanation of an event. */
  match(seen: EventInContext): Match | undefined {
    const tryAll = (some: readonly RuleSignature[]): Match[] => {
      const matches: Match[] = [];
      for (const each of some) matches.push(...this.attempt(each, seen));
      return matches;
    };
    const { exactOnes, fallbacks } = this.about(seen.event);
    const exact = tryAll(exactOnes);
    const isExact = exact.some(({ isBorrowed }) => !isBorrowed);
    const matches = isExact ? exact : [...tryAll(fallbacks), ...exact];
    const remaining = matches.filter(({ id }) => !matches.some(({ rule }) => rule.supersedes?.includes(id)));
    const causes = remaining.filter(({ id }) => !this.links.inRuns(id).isSymptom);
    return causes.find(({ problem }) => !problem.likely) ?? causes[0] ?? remaining[0] ?? matches[0];
  }

  /** The cause behind a symptom, where a signature knows one. */
  behind(observed: Observed, seen: EventInContext): Match | undefined {
    const fitting = this.about(seen.event).causes.filter(({ signature }) => isAmong(signature.behind ?? [], observed));
    return fitting.flatMap((each) => this.attempt(each, seen))[0];
  }

  /** The signatures that may speak of an event of this kind and resource type. A long log repeats a few of those. */
  private about({ kind, type }: LogEvent): Relevant {
    return remember(this.relevant, `${kind} ${type ?? ""}`, () => {
      const fitting = this.all.filter(
        ({ rule, signature: { kinds = FAILURES } }) =>
          kinds.includes(kind) && (type === undefined || visitsType(rule, type)),
      );
      const direct = fitting.filter(({ signature }) => signature.behind === undefined);
      return {
        exactOnes: direct.filter(({ signature }) => !signature.fallback),
        fallbacks: direct.filter(({ signature }) => signature.fallback),
        causes: fitting.filter(({ signature }) => signature.behind !== undefined),
      };
    });
  }

  private attempt(candidate: RuleSignature, seen: EventInContext): Match[] {
    const { id, pack, rule, signature } = candidate;
    const { event, context } = seen;
    const { frame, text } = signature;
    if (frame !== undefined && !event.frames.some((each) => each.includes(frame))) return [];
    if (text) text.lastIndex = 0;
    const groups = text ? text.exec(event.text) : [];
    if (!groups) return [];

    const { isAboutId } = this.links.inRuns(id);
    if (text && isAboutId && !event.isAboutId) return [];
    const ownership = ownershipOf(pack, seen);
    const hasCommonWords = signature.fallback === true || isAboutId === true;
    if (ownership === "other" || (ownership === "unlikely" && hasCommonWords)) return [];
    // A function on the stack is proof, whatever the version.
    if (frame === undefined && !isAffected(candidate, seen)) return [];
    // Providers refuse IDs in much the same words, so one's reasons are given only where it is known to be the one.
    const isBorrowed = isAboutId === true && ownership !== "own";
    const speaker = (isBorrowed ? this.links.rule(id) : undefined) ?? rule;

    try {
      const problems = listOf(signature.explain(event, context, groups));
      return problems.flatMap((problem) =>
        problem.severity === "unchecked" ? [] : { id, rule: speaker, problem, isBorrowed },
      );
    } catch (error) {
      if (isInputError(error)) throw error;
      this.noteFailure(ruleId(pack, rule), error);
      return [];
    }
  }

  /** An error's own message may quote the log, so only its name is given. */
  private noteFailure(id: string, error: unknown): void {
    const message = `The rule ${id} threw on the log: ${error instanceof Error ? error.name : "an error"}`;
    if (!this.failures.some((each) => each.rule === id)) this.failures.push({ rule: id, message });
  }
}

/** Whether the provider's version has a rule's fault, or is not known. */
function isAffected({ pack, rule }: RuleSignature, { context }: EventInContext): boolean {
  if (!rule.affects) return true;
  const [version] = providerNames(pack).flatMap((name) => context.providerVersion(name) ?? []);
  return version === undefined || satisfies(version, rule.affects.provider);
}
