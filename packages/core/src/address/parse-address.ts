import { parseExpression } from "../syntax/parse-expression.js";
import type { Expression, Reference } from "../syntax/tree.js";
import type { Address, Endpoint, InstanceKey, ModuleStep } from "./address.js";

/** The key that an expression spells out, or null where it is not a literal string or whole number. */
export function literalKey(expression: Expression): InstanceKey | null {
  if (expression.kind === "number") return /^\d{1,15}$/.test(expression.text) ? Number(expression.text) : null;
  return expression.kind === "literal" && typeof expression.value === "string" ? expression.value : null;
}

const nameAt = ({ root, steps }: Reference, position: number): string | undefined => {
  if (position === 0) return root;
  const step = steps[position - 1];
  return step?.kind === "attribute" ? step.name : undefined;
};

/** Reads a reference as a module or resource address. `keyOf` gives each key, or null to refuse the address. */
export function decodeEndpoint(
  expression: Expression,
  keyOf: (key: Expression) => InstanceKey | null = literalKey,
): Endpoint | undefined {
  if (expression.kind !== "reference") return undefined;
  // The root is at position 0, and each step has the position after its index.
  const { steps } = expression;
  let module: readonly ModuleStep[] = [];
  let at = 0;
  while (at <= steps.length) {
    const first = nameAt(expression, at);
    if (first === undefined) return undefined;
    // Three names in a row start with a mode, as in data.aws_vpc.main.
    const prefix = first !== "module" && nameAt(expression, at + 2) !== undefined ? first : undefined;
    if (prefix !== undefined) at++;
    const type = nameAt(expression, at);
    const name = nameAt(expression, at + 1);
    const index = steps[at + 1];
    if (type === undefined || name === undefined) return undefined;
    const key = index?.kind === "index" ? keyOf(index.key) : undefined;
    if (key === null) return undefined;
    at += index?.kind === "index" ? 3 : 2;

    if (first === "module") {
      module = module.concat({ name, key });
      continue;
    }
    const mode = prefix === undefined || prefix === "resource" ? "managed" : prefix;
    if (at <= steps.length || (mode !== "managed" && mode !== "data" && mode !== "ephemeral")) return undefined;
    return { module, resource: { mode, type, name, key } };
  }
  return { module };
}

/** Parses a module or resource address, such as `module.a["x"]` or `aws_vpc.main[0]`. */
export function parseEndpoint(text: string): Endpoint | undefined {
  const { expression, diagnostics } = parseExpression({ path: "address", text });
  return expression && diagnostics.length === 0 ? decodeEndpoint(expression) : undefined;
}

export const isAddress = (endpoint: Endpoint | undefined): endpoint is Address => endpoint?.resource !== undefined;

/** Parses the address of a resource instance. */
export function parseAddress(text: string): Address | undefined {
  const endpoint = parseEndpoint(text);
  return isAddress(endpoint) ? endpoint : undefined;
}

/** The address that was meant, where a shell ate the quotes of its keys or left their backslashes in. */
export function repairAddress(text: string): Address | undefined {
  const unwrapped = text.replace(/^'(.*)'$/s, "$1");
  return parseAddress(
    unwrapped.replace(/\\?\[([^[\]]*)\]/g, (whole, inside: string) => {
      const key = inside.replace(/^[\\`"'“”]+/, "").replace(/(?<![\\`"'“”])[\\`"'“”]+$/, "");
      return /^\d+$/.test(inside) || key === "" ? whole : `[${JSON.stringify(key)}]`;
    }),
  );
}
