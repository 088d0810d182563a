import { listed } from "../source/wording.js";
import {
  isComputed,
  isEmpty,
  isSet,
  isZero,
  keptBodies,
  lists,
  membersAt,
  namesIn,
  pathOf,
  type DraftBody,
  type Member,
} from "./draft.js";
import type { GeneratedResource } from "./generated-resource.js";
import type { Lessons } from "./lessons.js";
import type { Objection } from "./read-objection.js";
import type { Supplier } from "./supply.js";

type Group = readonly string[];

/** Makes the arguments of one block a combination that the provider accepts. */
class Combination {
  constructor(
    private readonly generated: GeneratedResource,
    private readonly body: DraftBody,
    private readonly learnt: readonly Objection[],
    private readonly supplier: Supplier,
    private readonly namesAnother: (member: Member) => boolean,
  ) {}

  mend(): void {
    this.resolveConflicts();
    for (const [first = "", ...partners] of this.groups("needs")) this.completePartners(first, partners);
    for (const group of this.groups("oneOf")) this.completeGroup(group);
    const requiredByLog = this.groups("required").map(([path]) => path);
    for (const argument of this.body.arguments) {
      const isRequired = requiredByLog.includes(argument.name) || lists(this.body.schema?.required, argument.name);
      if (isRequired && !isSet(argument) && argument.value === null)
        this.supplier.supplyRequired(this.generated, argument);
    }
  }

  private groups(kind: Objection["kind"]): Group[] {
    // A schema's `required` is one list of names, and no list of groups.
    const declared = kind === "required" ? [] : (this.body.schema?.[kind] ?? []);
    return [...declared.map(namesIn), ...this.learnt.filter((each) => each.kind === kind).map(({ paths }) => paths)];
  }

  private setAt(path: string): Member[] {
    return membersAt(this.body, path).filter(isSet);
  }

  private leave(message: string, fix: string): void {
    const within = this.body.parent ? ` This is in the block ${pathOf(this.body)}.` : "";
    this.generated.left.push(this.generated.remark(message + within, fix));
  }

  /** The pairs of paths that are both set, and cannot be. */
  private clashes(): (readonly [string, string])[] {
    const isPresent = (path: string): boolean => this.setAt(path).length > 0;
    const firstWithRest = ([first = "", ...rest]: Group) => rest.map((other) => [first, other] as const);
    const pairs = [
      ...this.groups("conflicts").flatMap((group) =>
        isPresent(group[0] ?? "") ? firstWithRest(group.filter(isPresent)) : [],
      ),
      ...this.groups("onlyOne").flatMap((group) =>
        group.filter(isPresent).flatMap((_, index, all) => firstWithRest(all.slice(index))),
      ),
    ];
    return [...new Map(pairs.map((pair) => [[...pair].sort().join(), pair])).values()];
  }

  /** Which of some paths in conflict is to go first. Each stands in the list once for every conflict that it has. */
  private firstToDrop(paths: readonly string[]): string | undefined {
    const canGo = (path: string): boolean => this.setAt(path).every((member) => isEmpty(member) || isComputed(member));
    const holdsNothing = (path: string): number => Number(this.setAt(path).every(isEmpty));
    const conflicts = (path: string): number => paths.filter((each) => each === path).length;
    const namesNoResource = (path: string): number => Number(!this.setAt(path).some(this.namesAnother));
    const isNested = (path: string): number => Number(this.setAt(path).some(({ kind }) => kind === "body"));
    const [first] = [...new Set(paths)]
      .filter(canGo)
      .sort(
        (a, b) =>
          holdsNothing(b) - holdsNothing(a) ||
          conflicts(b) - conflicts(a) ||
          namesNoResource(b) - namesNoResource(a) ||
          isNested(b) - isNested(a) ||
          b.length - a.length,
      );
    return first;
  }

  /** Of two that conflict, an empty one goes, or else one that the provider reads back from the other. */
  private resolveConflicts(): void {
    for (let clashes = this.clashes(); clashes.length > 0; clashes = this.clashes()) {
      const path = this.firstToDrop(clashes.flat());
      if (path === undefined) {
        const fix = "Delete the one that follows from the other.";
        for (const pair of clashes) this.leave(`${listed([...pair].sort())} conflict, and both hold a value.`, fix);
        return;
      }
      for (const member of this.setAt(path)) member.drop = "invalid";
    }
  }

  /** What was dropped at a path only for being needless, and has a value to come back with. */
  private restorable(path: string): Member[] {
    return membersAt(this.body, path).filter(
      (member) => member.drop !== "invalid" && (member.kind === "body" || member.value !== null),
    );
  }

  /** Takes that back, with the blocks around it, and tells whether there was any. */
  private restore(path: string): boolean {
    const members = this.restorable(path);
    for (const member of members)
      for (let each: Member | undefined = member; each; each = each.parent) each.drop = undefined;
    return members.length > 0;
  }

  private supplySecret(path: string): boolean {
    const [member] = membersAt(this.body, path);
    if (member?.kind !== "argument" || !member.isHidden) return false;
    this.supplier.supplySecret(this.generated, member);
    return true;
  }

  private completePartners(first: string, partners: Group): void {
    const members = this.setAt(first);
    const missing = members.length > 0 ? partners.filter((path) => this.setAt(path).length === 0) : [];
    if (missing.length === 0) return;
    const canReturn = (path: string): boolean => this.restorable(path).length > 0;
    if (members.every(isEmpty) || (members.every(isComputed) && !missing.every(canReturn))) {
      for (const member of members) member.drop = "invalid";
      return;
    }
    const lacking = missing.filter((path) => !this.restore(path) && !this.supplySecret(path));
    if (lacking.length > 0)
      this.leave(
        `${first} needs ${listed(lacking)}, which import did not read.`,
        "Write the value that the object has.",
      );
  }

  private completeGroup(group: Group): void {
    if (group.some((path) => this.setAt(path).length > 0)) return;
    // The provider asks for a member of a group only where the block that declares the group is written.
    if (group.some((path) => path.includes(".")) && group.every((path) => membersAt(this.body, path).length === 0))
      return;
    // A default or a `false` is surely valid, where another zero may not be.
    const isSurelyValid = (path: string): boolean =>
      membersAt(this.body, path).some(
        (each) => each.kind === "argument" && (each.value === false || !isZero(each.value)),
      );
    // A write-only argument is sent only when its version changes, so it would not show that it is wrong.
    const shortestFirst = [...group].sort((a, b) => a.length - b.length);
    const isMended =
      group.filter(isSurelyValid).some((path) => this.restore(path)) ||
      (!this.body.parent && this.supplier.supplyPlaceholder(this.generated, group)) ||
      shortestFirst.some((path) => this.supplySecret(path)) ||
      group.some((path) => this.restore(path));
    if (!isMended)
      this.leave(`One of ${listed(group)} is needed, and import read none.`, "Write the one that the object has.");
  }
}

/** The objections of a log that are about one block, with their paths from there. */
function objectionsAbout(body: DraftBody, lessons: Lessons | undefined): Objection[] {
  const prefix = body.parent ? `${pathOf(body)}.` : "";
  return [...(lessons?.objections.values() ?? [])].flatMap(({ kind, paths }) => {
    const relative = paths.map((path) => path.slice(prefix.length));
    const isHere = paths.every((path) => path.startsWith(prefix)) && relative.some((path) => !path.includes("."));
    return isHere ? { kind, paths: relative } : [];
  });
}

/** Resolves conflicts, missing partners and empty groups, by the provider's schema and by the log. */
export function mendCombinations(
  generated: GeneratedResource,
  lessons: Lessons | undefined,
  supplier: Supplier,
  namesAnother: (member: Member) => boolean,
): void {
  const mend = (body: DraftBody): void => {
    const learnt = objectionsAbout(body, lessons);
    const isAllNull = keptBodies(body).every((each) =>
      each.arguments.every(({ value, isHidden }) => value === null && !isHidden),
    );
    if (body.parent && isAllNull && learnt.some(({ kind }) => kind === "required")) body.drop = "invalid";
    else new Combination(generated, body, learnt, supplier, namesAnother).mend();
    for (const block of body.blocks) if (isSet(block)) mend(block);
  };
  mend(generated.body);
}
