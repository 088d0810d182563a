import type { Import } from "../model/import.js";
import type { ProviderConfig } from "../model/provider-config.js";
import type { Analysis } from "../analysis/analysis.js";

/** The provider configurations that matter to a job. The command configures more than its own, by version. */
export function providersInUse(
  { via, providers, inputs: { engine } }: Analysis,
  imports: readonly Import[],
): ProviderConfig[] {
  const own = imports.map(({ provider }) => provider);
  if (via === "block" || engine.has("commandDropsUnknownSettings")) return [...new Set(own)];
  if (engine.has("commandEvaluatesState")) return [...new Set([...own, ...providers.expandAll(providers.used())])];
  return [...new Set([...own, ...providers.defaults()])];
}
