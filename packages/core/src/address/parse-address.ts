import { parseExpression } from "../syntax/parse-expression.js";
import type { Expression } from "../syntax/tree.js";
import type { Address, Endpoint, InstanceKey, ModuleStep } from "./address.js";

/** The key that an expression spells out, or null where it is not a literal string or whole number. */
export function literalKey(expression: Expression): InstanceKey | null {
  if (expression.kind === "number") return /^\d{1,15}$/.test(expression.text) ? Number(expression.text) : null;
  return expression.kind === "literal" && typeof expression.value === "string" ? expression.value : null;
}

/** Reads a reference as a module or resource address. `keyOf` gives each key, or null to refuse the address. */
export function decodeEndpoint(
  expression: Expression,
  keyOf: (key: Expression) => InstanceKey | null = literalKey,
): Endpoint | undefined {
  if (expression.kind !== "reference") return undefined;
  const names: { name: string; key: InstanceKey; indexed: boolean }[] = [];
  let last: (typeof names)[number] = { name: expression.root, key: undefined, indexed: false };
  names.push(last);
  for (const step of expression.steps) {
    if (step.kind === "attribute") {
      names.push((last = { name: step.name, key: undefined, indexed: false }));
      continue;
    }
    const key = step.kind === "index" && !last.indexed ? keyOf(step.key) : null;
    if (key === null) return undefined;
    last.key = key;
    last.indexed = true;
  }

  const module: ModuleStep[] = [];
  let at = 0;
  for (; names[at]?.name === "module"; at += 2) {
    const call = names[at + 1];
    if (!call || names[at]?.indexed) return undefined;
    module.push({ name: call.name, key: call.key });
  }
  if (at === names.length) return { module };

  const prefix = names.length - at === 3 ? names[at++] : undefined;
  const type = names[at];
  const name = names[at + 1];
  if (!type || !name || names.length - at !== 2 || type.indexed || prefix?.indexed) return undefined;
  const mode = prefix === undefined || prefix.name === "resource" ? "managed" : prefix.name;
  if (mode !== "managed" && mode !== "data" && mode !== "ephemeral") return undefined;
  return { module, resource: { mode, type: type.name, name: name.name, key: name.key } };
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
