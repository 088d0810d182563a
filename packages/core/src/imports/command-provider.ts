import type { Address } from "../address/address.js";
import { decodeProviderReference } from "../config/provider-reference.js";
import { parseExpression } from "../syntax/parse-expression.js";
import type { ConfiguredProvider } from "../providers/configured-provider.js";
import { nodeOf } from "./find-target.js";
import { providerNameOf } from "../config/provider-names.js";
import type { Resolution } from "../providers/resolve-provider.js";
import type { Analysis } from "../analysis/analysis.js";

/** What the `-provider` flag names. 0.11 looks from the resource's module upwards, and 0.12 only in the root. */
export function flaggedProvider({ job: { command }, inputs, providers, runs }: Analysis): Resolution | undefined {
  const { engine, root } = inputs;
  if (command?.provider === undefined || !engine.has("providerFlag")) return undefined;
  const named = decodeProviderReference(parseExpression({ path: "", text: command.provider }).expression);
  const address = engine.has("inheritsAliases") ? runs.commandTarget() : undefined;
  return named && providers.resolver.resolve(address ? nodeOf(root, address).node : root, named);
}

/** Old versions of the command take the configuration from a flag, or ignore the one that the resource names. */
export function providerOfCommand(analysis: Analysis, address: Address): ConfiguredProvider | undefined {
  const { inputs, providers } = analysis;
  const flagged = flaggedProvider(analysis);
  if (flagged) return flagged.missing ? undefined : providers.forResolution(flagged);
  if (inputs.engine.has("commandHonoursResourceProvider")) return undefined;
  const { node } = nodeOf(inputs.root, address);
  return providers.forResolution(providers.resolver.resolve(node, providerNameOf(address.resource)));
}
