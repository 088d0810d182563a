import { compare, parseVersion, type Version } from "./version.js";

/** One comparison of a constraint. */
export interface Clause {
  readonly operator: "=" | "!=" | ">" | ">=" | "<" | "<=";
  readonly version: Version;
}

/** Reads Terraform's constraint syntax, such as `~> 6.0, != 6.2.0`. Undefined where it is malformed. */
export function parseConstraint(text: string): Clause[] | undefined {
  const clauses: Clause[] = [];
  for (const each of text.split(",")) {
    const [, operator = "=", number = ""] = /^(=|!=|>=?|<=?|~>)?\s*(\S+)$/.exec(each.trim()) ?? [];
    const version = parseVersion(number);
    if (!version) return undefined;
    if (operator === "~>") {
      const hasPatch = /^v?\d+\.\d+\.\d/.test(number);
      const limit: Version = hasPatch ? [version[0], version[1] + 1, 0] : [version[0] + 1, 0, 0];
      clauses.push({ operator: ">=", version }, { operator: "<", version: limit });
    } else {
      clauses.push({ operator: operator as Clause["operator"], version });
    }
  }
  return clauses;
}

/** Whether a text is a constraint in Terraform's syntax. */
export const isConstraint = (text: string): boolean => parseConstraint(text) !== undefined;

export function allows(clauses: readonly Clause[], version: Version): boolean {
  return clauses.every(({ operator, version: bound }) => {
    const order = compare(version, bound);
    if (operator === "!=") return order !== 0;
    return order === 0 ? operator.endsWith("=") : operator.startsWith(order > 0 ? ">" : "<");
  });
}

/** Whether a version meets a constraint in Terraform's syntax. */
export function satisfies(version: string, constraint: string): boolean {
  const parsed = parseVersion(version);
  const clauses = parseConstraint(constraint);
  return parsed !== undefined && clauses !== undefined && allows(clauses, parsed);
}
