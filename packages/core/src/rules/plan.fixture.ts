import { formatKey } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import { inspect } from "../inspect.js";
import type { Options } from "../load/options.js";
import type { Report } from "../report/report.js";
import { memory } from "../source/files.js";

type Values = Readonly<Record<string, unknown>>;

/** One entry of a plan. By default it is an update of an imported object. */
interface Change {
  readonly actions?: readonly string[];
  readonly imported?: boolean;
  readonly before?: Values | null;
  readonly after?: Values | null;
  readonly unknown?: Values;
  readonly sensitive?: Values;
  readonly forcedBy?: readonly string[];
  readonly reason?: string;
}

/** A plan as `show -json` prints it, from changes by their addresses. */
export function planOf(changes: Readonly<Record<string, Change>>, variables: Values = {}): string {
  const entries = Object.entries(changes).map(([address, change]) => {
    const { module = [], resource } = parseAddress(address) ?? {};
    const { type = "", name, key } = resource ?? {};
    const { actions = ["update"], imported = true, before = {}, after = {}, unknown, sensitive, forcedBy } = change;
    return {
      type,
      name,
      index: key,
      module_address: module.map((step) => `module.${step.name}${formatKey(step.key)}`).join("."),
      mode: "managed",
      provider_name: `registry.terraform.io/hashicorp/${type.split("_", 1)[0] ?? ""}`,
      action_reason: change.reason,
      change: {
        actions,
        importing: imported ? { id: "x" } : undefined,
        before,
        after,
        after_unknown: unknown,
        before_sensitive: sensitive,
        replace_paths: forcedBy?.map((path) => [path]),
      },
    };
  });
  const given = Object.entries(variables).map(([name, value]) => [name, { value }] as const);
  return JSON.stringify({
    terraform_version: "1.15.5",
    resource_changes: entries,
    variables: Object.fromEntries(given),
  });
}

/** Checks a plan, beside a configuration or alone. */
export const checkPlan = (changes: Parameters<typeof planOf>[0], hcl = "", options: Options = {}): Report =>
  inspect(memory(hcl ? { "main.tf": hcl } : {}), { ...options, plan: planOf(changes) }).check();
