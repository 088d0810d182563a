import { allows, parseConstraint, type Clause } from "./constraint.js";
import { compare, type Version } from "./version.js";

const LAST = 999;

function versionBefore([major, minor, patch]: Version): Version {
  if (patch > 0) return [major, minor, patch - 1];
  return minor > 0 ? [major, minor - 1, LAST] : [major - 1, LAST, LAST];
}

/** The versions of a provider that may be in use. */
export interface VersionRange {
  /** The one version, where a lock file or a constraint fixes it. */
  readonly exact: string | undefined;
  /** The highest version that the constraints name or border on and allow. */
  readonly newest: string | undefined;
  /** The version or the constraints, for a message. */
  readonly text: string;
  /** Where that was found. */
  readonly source: string;
  /** How much of the range meets a constraint. */
  meets(constraint: string): "all" | "some" | "none";
}

/** Each bound and its neighbours: between them, no comparison changes its answer. */
export function boundaries(clauses: readonly Clause[]): Version[] {
  return clauses.flatMap(({ version: [major, minor, patch] }): Version[] => [
    versionBefore([major, minor, patch]),
    [major, minor, patch],
    [major, minor, patch + 1],
  ]);
}

/** The range that all of these constraints allow. A malformed one allows everything. */
export function versionRange(constraints: readonly string[], source: string): VersionRange {
  const own = constraints.flatMap((each) => parseConstraint(each) ?? []);
  const exact = own.find(({ operator }) => operator === "=")?.version.join(".");
  const answers = new Map<string, "all" | "some" | "none">();
  return {
    exact,
    newest: boundaries(own)
      .filter((version) => allows(own, version))
      .sort(compare)
      .at(-1)
      ?.join("."),
    text: exact ?? ([...new Set(constraints)].join(", ") || "any version"),
    source,
    meets(constraint) {
      let answer = answers.get(constraint);
      if (!answer) {
        const other = parseConstraint(constraint) ?? [];
        const possible = boundaries([...own, ...other]).filter((version) => allows(own, version));
        const meeting = possible.filter((version) => allows(other, version)).length;
        if (meeting === 0) answer = "none";
        else answer = meeting === possible.length ? "all" : "some";
        answers.set(constraint, answer);
      }
      return answer;
    },
  };
}
