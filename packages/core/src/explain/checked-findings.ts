import type { Finding } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import type { Observed, RuleLinks } from "./rule-links.js";

/** Where an event is, in the configuration. */
export interface EventPlace {
  readonly address?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** One event is compared with no more findings than this of those that hold for every import, or share a line. */
const MOST_COMPARED = 100;

const placeKey = ({ file, line }: EventPlace): string | undefined =>
  file === undefined ? undefined : `${file}:${line ?? 0}`;

/** The findings of a check, to be matched with what a log reports. */
export class CheckedFindings {
  /** Those that explain an event, or repeat its explanation. */
  readonly used = new Set<Finding>();
  private readonly byAddress;
  private readonly errorsByPlace;
  private readonly byRule;

  constructor(
    readonly all: readonly Finding[],
    private readonly links: RuleLinks,
  ) {
    const pairs = all.flatMap((finding) =>
      [finding.address ?? "", ...(finding.also ?? [])].map((address) => ({ address, finding })),
    );
    this.byAddress = groupBy(pairs, ({ address }) => address);
    this.errorsByPlace = groupBy(all, (finding) => (finding.severity === "error" ? placeKey(finding) : undefined));
    this.byRule = groupBy(all, ({ rule }) => rule);
  }

  /** Counts the findings of some rules about an address as explained, and tells whether there are any. */
  use(address: string | undefined, isRule: (rule: string) => boolean): boolean {
    const found = address === undefined ? [] : this.about(address).filter(({ rule }) => isRule(rule));
    for (const finding of found) this.used.add(finding);
    return found.length > 0;
  }

  /** The proven fault on the line that the engine points to. */
  at(place: EventPlace): Finding | undefined {
    return this.take(this.onLine(place)[0]);
  }

  /** The finding that is the fault of an explained event, or that lies behind it. */
  behind(observed: Observed, place: EventPlace): Finding | undefined {
    const { rule = "", event } = observed;
    // An event without an address is the only finding of its rule. A crash may be any proven fault's.
    const ofRule = this.byRule.get(rule) ?? [];
    const unplaced = place.address === undefined && ofRule.length === 1 ? ofRule : [];
    const isBareCrash = event.kind === "panic" && place.address === undefined && event.hasCrashBanner;
    const anywhere = isBareCrash ? this.all.slice(0, MOST_COMPARED) : [];

    const near = [...this.onLine(place), ...unplaced, ...this.concerning(place), ...anywhere];
    const found = this.take(this.mostTelling(near, observed));
    return found ?? (this.links.isCore(rule) ? this.at(place) : undefined);
  }

  /** A finding that may be behind an error that no signature knows. A warning counts only if it is of the provider. */
  behindUnknown(observed: Observed, place: EventPlace): Finding | undefined {
    const serious = this.concerning(place).filter(
      (finding) => finding.severity === "error" || this.isOfProviderSetup(finding, observed),
    );
    return this.take(this.mostTelling(serious, observed));
  }

  /** The findings about an address, and those that hold for every import. */
  concerning({ address }: EventPlace): Finding[] {
    return [...(address === undefined ? [] : this.about(address)), ...this.about("", MOST_COMPARED)];
  }

  /** Whether a finding says that the provider is not set up as the configuration has it. */
  private isOfProviderSetup({ rule }: Finding, observed: Observed): boolean {
    const classes = observed.classes.filter((each) => each === "provider");
    return this.links.liesBehind(rule, false, { ...observed, rule: undefined, classes });
  }

  private mostTelling(findings: readonly Finding[], observed: Observed): Finding | undefined {
    const fitting = findings.filter(
      ({ rule, severity }) =>
        severity !== "info" && (rule === observed.rule || this.links.liesBehind(rule, severity === "error", observed)),
    );
    // A provider that looks in the wrong place explains more than anything that it then fails to find.
    const preferences: ((finding: Finding) => boolean)[] = [
      ({ rule, severity }) => rule === observed.rule && severity === "error",
      (finding) => this.isOfProviderSetup(finding, observed) && !this.isBackground(finding),
      ({ rule }) => rule === observed.rule,
      ({ rule, severity }) => severity === "error" && !this.links.isCore(rule),
      ({ severity }) => severity === "error",
      (finding) => !this.isBackground(finding),
    ];
    return preferences.flatMap((isPreferred) => fitting.find(isPreferred) ?? [])[0] ?? fitting[0];
  }

  private isBackground({ rule }: Finding): boolean {
    return this.links.inRuns(rule).isBackground === true;
  }

  private about(address: string, most?: number): Finding[] {
    return (this.byAddress.get(address) ?? []).slice(0, most).map(({ finding }) => finding);
  }

  /** The errors on a line. A block may have many instances, so those about the event's address come first. */
  private onLine(place: EventPlace): Finding[] {
    const key = placeKey(place);
    if (key === undefined) return [];
    const ofAddress = place.address === undefined ? [] : this.about(place.address);
    const own = ofAddress.filter((each) => each.severity === "error" && placeKey(each) === key);
    return own.length > 0 ? own : (this.errorsByPlace.get(key)?.slice(0, MOST_COMPARED) ?? []);
  }

  private take(finding: Finding | undefined): Finding | undefined {
    if (finding) this.used.add(finding);
    return finding;
  }
}
