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

/** A plan as `show -json` prints it, from changes by the addresses of root resources. */
export function planOf(changes: Readonly<Record<string, Change>>): string {
  const entries = Object.entries(changes).map(([address, change]) => {
    const [type = "", name] = address.split(".");
    const { actions = ["update"], imported = true, before = {}, after = {}, unknown, sensitive, forcedBy } = change;
    return {
      type,
      name,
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
  return JSON.stringify({ terraform_version: "1.15.5", resource_changes: entries });
}

/** Checks a plan, beside a configuration or alone. */
export const checkPlan = (changes: Parameters<typeof planOf>[0], hcl = "", options: Options = {}): Report =>
  inspect(memory(hcl ? { "main.tf": hcl } : {}), { ...options, plan: planOf(changes) }).check();
