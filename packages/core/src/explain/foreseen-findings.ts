import type { Finding } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { causesBehind, causesBehindUnknown, OF_PACKS } from "./causes-behind.js";
import type { Scene } from "./scene.js";

/** Where an event is, in the configuration. */
export interface Whereabouts {
  readonly address?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** Of the findings that hold for every import, as many as one event is compared with. */
const MOST_GENERAL = 100;

const placeKey = ({ file, line }: Whereabouts): string | undefined =>
  file === undefined ? undefined : `${file}:${line ?? 0}`;

const isOf = (wanted: string, { rule, severity }: Finding): boolean =>
  wanted === OF_PACKS ? !rule.startsWith("core/") && severity === "error" : rule === wanted && severity !== "info";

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
    this.byPlace = groupBy(all, (finding) => (finding.severity === "error" ? placeKey(finding) : undefined));
    this.byRule = groupBy(all, ({ rule }) => rule);
  }

  /** Counts the findings of some rules about an address as explained, and tells whether there are any. */
  use(address: string | undefined, isRule: (rule: string) => boolean): boolean {
    const found = address === undefined ? [] : this.about(address).filter(({ rule }) => isRule(rule));
    for (const finding of found) this.used.add(finding);
    return found.length > 0;
  }

  /** The proven fault on the line that the engine points to. */
  at(where: Whereabouts): Finding | undefined {
    return this.taken(this.onLine(where)[0]);
  }

  /** The finding behind an event that a signature explains. */
  behind(symptom: Finding, scene: Scene): Finding | undefined {
    const { where } = scene;
    const [only, another] = this.byRule.get(symptom.rule) ?? [];
    const alone = where.address === undefined && only && !another ? [only] : [];
    const found = this.firstOf(causesBehind(symptom, scene), [
      ...this.onLine(where),
      ...alone,
      ...this.concerning(where),
    ]);
    return found ?? (symptom.rule.startsWith("core/") ? this.at(where) : undefined);
  }

  /** A finding that may be behind an error that no signature knows. */
  behindUnknown(scene: Scene): Finding | undefined {
    const serious = this.concerning(scene.where).filter(
      ({ rule, severity }) => severity === "error" || rule.startsWith("core/provider-"),
    );
    return this.firstOf(causesBehindUnknown(scene), serious);
  }

  private about(address: string, most?: number): Finding[] {
    return (this.byAddress.get(address) ?? []).slice(0, most).map(({ finding }) => finding);
  }

  private concerning({ address }: Whereabouts): Finding[] {
    return [...(address === undefined ? [] : this.about(address)), ...this.about("", MOST_GENERAL)];
  }

  private onLine(where: Whereabouts): Finding[] {
    const key = placeKey(where);
    const own = where.address === undefined ? [] : this.about(where.address);
    const here = own.filter((each) => key !== undefined && each.severity === "error" && placeKey(each) === key);
    return here.length > 0 ? here : (this.byPlace.get(key ?? "")?.slice(0, MOST_GENERAL) ?? []);
  }

  private firstOf(rules: readonly string[], findings: readonly Finding[]): Finding | undefined {
    return this.taken(rules.flatMap((wanted) => findings.find((finding) => isOf(wanted, finding)) ?? [])[0]);
  }

  private taken(finding: Finding | undefined): Finding | undefined {
    if (finding) this.used.add(finding);
    return finding;
  }
}
