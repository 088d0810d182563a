import { validPacks } from "../pack/validate-packs.js";
import type { Pack } from "../pack/pack.js";
import { summaryOf, type Severity } from "../pack/rule.js";
import { compact } from "../report/report.js";
import { builtInPacks } from "../rules/built-in-packs.js";

/** A rule's manual, as plain data. */
export interface RuleEntry {
  readonly id: string;
  readonly severity: Severity;
  /** What it is about, in one line. */
  readonly summary: string;
  readonly why: string;
  /** Its options, with their defaults. */
  readonly options?: unknown;
  readonly fix?: string;
  readonly example?: string;
  /** The provider versions that have the fault. */
  readonly versions?: string;
  /** The rule under whose id its findings appear. */
  readonly reportAs?: string;
  readonly links?: readonly string[];
}

/** Core's rules and those of some packs. */
export const listRules = (packs: readonly Pack[] = []): RuleEntry[] =>
  [...builtInPacks, ...validPacks(packs)].flatMap(({ name: pack, rules = [] }) =>
    rules.map((rule) => {
      const { name, severity, why, fix, example, options, affects, reportAs, links } = rule;
      return compact({
        id: `${pack}/${name}`,
        severity,
        summary: summaryOf(rule),
        why,
        fix,
        example,
        options,
        versions: affects?.provider,
        reportAs,
        links,
      });
    }),
  );
