import type { Finding } from "../report/report.js";
import { groupBy } from "../source/group-by.js";

const WRONG_PROVIDER = ["core/provider-ignored", "core/provider-unknown-value", "core/remote-execution"];
/** Stands for every rule of a pack. */
const OF_PACKS = "*";
const REFUSALS = ["core/not-importable", "core/id-format", "core/identity", OF_PACKS];
const OF_TARGET = ["core/target-key", "core/target-missing", "core/import-block", "core/unsupported-feature"];

/** By the rule that explains an event, the rules whose finding in a check says more, the most telling first. */
const CAUSES: Readonly<Record<string, readonly string[]>> = {
  "core/non-existent-object": [
    ...["core/provider-ignored", "core/provider-unknown-value", OF_PACKS, "core/id-format", "core/provider-scope"],
    ...["core/id-mismatch", "core/identity", "core/not-importable", "core/remote-execution"],
  ],
  "core/provider-scope": [...WRONG_PROVIDER, "core/provider-scope"],
  "core/provider-crash": REFUSALS,
  "core/engine-crash": ["core/identity", "core/import-block", "core/target-unknown-expansion"],
  "core/provider-unknown-value": ["core/provider-unknown-value", "core/remote-execution"],
  "core/variable-missing": ["core/remote-execution", "core/variable-missing"],
  "core/target-unknown-expansion": ["core/target-unknown-expansion", "core/remote-execution", "core/import-block"],
  "core/target-key": OF_TARGET,
  "core/target-missing": ["core/target-missing", ...OF_TARGET],
  "core/id-format": ["core/id-format", "core/not-importable"],
};

/** Where an event is, in the configuration. */
export interface Whereabouts {
  readonly address?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

const placeKey = ({ file, line }: Whereabouts): string | undefined =>
  file === undefined ? undefined : `${file}:${line ?? 0}`;

/** The findings of a check, to be matched with what a log reports. */
export class ForeseenFindings {
  /** Those that explain an event, or repeat its explanation. */
  readonly used = new Set<Finding>();
  private readonly byAddress;
  private readonly byPlace;
  private readonly byRule;

  constructor(readonly all: readonly Finding[]) {
    const pairs = all.flatMap((finding) =>
      [finding.address ?? "", ...(finding.also ?? [])].map((address) => ({ address, finding })),
    );
    this.byAddress = groupBy(pairs, ({ address }) => address);
    this.byPlace = groupBy(all, placeKey);
    this.byRule = groupBy(all, ({ rule }) => rule);
  }

  /** The findings about an address, and those that hold for every import. */
  about(address: string | undefined): Finding[] {
    const pairs = [
      ...(address === undefined ? [] : (this.byAddress.get(address) ?? [])),
      ...(this.byAddress.get("")?.slice(0, 100) ?? []),
    ];
    return pairs.map(({ finding }) => finding);
  }

  /** The proven fault on the line that the engine points to. */
  at(where: Whereabouts): Finding | undefined {
    const here = this.byPlace.get(placeKey(where) ?? "")?.filter(({ severity }) => severity === "error") ?? [];
    return here.find(({ address }) => address === where.address) ?? here[0];
  }

  /** The finding behind an event that a rule explains. A pack's error may come from a wrong provider configuration. */
  behind(rule: string, where: Whereabouts): Finding | undefined {
    const here = this.at(where);
    const causes = CAUSES[rule] ?? (rule.startsWith("core/") ? [rule] : [rule, ...WRONG_PROVIDER]);
    const [only, another] = this.byRule.get(rule) ?? [];
    const found = [
      ...(here ? [here] : []),
      ...(where.address === undefined && only && !another ? [only] : []),
      ...this.about(where.address),
    ];
    return (
      firstOf(
        causes,
        found.filter(({ severity }) => severity !== "info"),
      ) ?? (where.file !== undefined && rule.startsWith("core/") ? here : undefined)
    );
  }

  /** The proven refusal of an import, which may be behind an error that no rule knows. */
  refusalOf(address: string): Finding | undefined {
    return firstOf(
      REFUSALS,
      this.about(address).filter((each) => each.severity === "error" && each.address !== undefined),
    );
  }
}

function firstOf(rules: readonly string[], findings: readonly Finding[]): Finding | undefined {
  const isOf = (wanted: string, { rule, severity }: Finding): boolean =>
    wanted === OF_PACKS ? !rule.startsWith("core/") && severity === "error" : rule === wanted;
  return rules.flatMap((wanted) => findings.find((finding) => isOf(wanted, finding)) ?? [])[0];
}
