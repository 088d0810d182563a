/** A provider's objection to a combination of arguments. Paths have no indexes: `ttl.enabled`. */
export interface Objection {
  readonly kind: "conflicts" | "onlyOne" | "oneOf" | "needs" | "required";
  /** For `conflicts` and `needs`, the argument at fault comes first. */
  readonly paths: readonly string[];
}

/** Drops the indexes of the SDK, `a.0.b`, and of the framework, `a[0].b`, `a[*].b` or `a[Value(…)].b`. */
function plainPath(path: string): string {
  const steps = path.replace(/\[Value\(.*\)\]|\[[^\]]{0,20}\]/g, "").split(".");
  const resolved: string[] = [];
  for (const step of steps.map((each) => each.trim())) {
    if (step === "<") resolved.pop();
    else if (!/^\d*$/.test(step)) resolved.push(step);
  }
  return resolved.join(".");
}

/** The wordings of the plugin SDK and of the framework's validators. Each group of a pattern holds paths. */
const WORDINGS: readonly (readonly [Objection["kind"], RegExp])[] = [
  ["conflicts", /"([\w.]{1,300})": conflicts with ([\w.]{1,300})/],
  ["onlyOne", /only one of `([\w., ]{1,9000})` can be specified/],
  ["oneOf", /: one of `([\w., ]{1,9000})` must be specified/],
  ["needs", /"([\w.]{1,300})": all of `([\w., ]{1,9000})` must be specified/],
  ["required", /The argument "([\w.]{1,300})" is required/],
  ["conflicts", /Attribute "([\w.[\]]{1,300})" cannot be specified when "([\w.[\]]{1,300})" is specified/],
  ["needs", /Attribute "(?=[\w.[\]]{1,300}" must be specified when "([\w.[\]]{1,300})" is specified)([\w.[\]]{1,300})/],
  ["onlyOne", /These attributes cannot be configured together: \[([\w.,[\]* ]{1,3000})\]/],
  ["onlyOne", /Exactly one of these attributes must be configured: \[([\w.,[\]* ]{1,3000})\]/],
  ["oneOf", /At least one of these attributes must be configured: \[([\w.,[\]* ]{1,3000})\]/],
];

/** What one error of a provider's validation, on one line, says about which arguments go together. */
export function readObjection(error: string): Objection | undefined {
  for (const [kind, wording] of WORDINGS) {
    const groups = wording.exec(error)?.slice(1);
    if (!groups) continue;
    const paths = [...new Set(groups.flatMap((group) => group.split(",")).map(plainPath))];
    // The framework has one wording for too many and for none.
    return { kind: kind === "onlyOne" && error.startsWith("Missing") ? "oneOf" : kind, paths };
  }
  return undefined;
}
