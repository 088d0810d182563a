import { holds, valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { ProviderConfig } from "../model/provider-config.js";
import type { Problem } from "../pack/rule.js";
import { groupBy } from "../source/group-by.js";

const nameInSource = ({ source }: ProviderConfig): string => source.slice(source.lastIndexOf("/") + 1);

/** Whether two configurations are known to look in one place, as where the environment names it for both. */
function hasSameScope(one: ProviderConfig, other: ProviderConfig): boolean {
  const names = Object.keys(one.declaration?.scopes ?? {});
  return (
    names.length > 0 && names.every((name) => holds(one.scope(name), (place) => place === valueOf(other.scope(name))))
  );
}

/**
 * A module that does not say where a provider comes from gets `hashicorp/NAME`. That is another provider than a
 * namesake which is configured, so the module inherits none of its settings.
 */
export function importsUnderOtherSource(graph: Graph): Problem[] {
  const implied = graph
    .imports()
    // A configuration without an address is out of sight, and so is the module that says which provider it means.
    .filter(
      ({ provider }) => provider.address !== "" && !provider.declaredAt && provider.source.startsWith("hashicorp/"),
    );
  return [...groupBy(implied, ({ provider }) => provider)].flatMap(([provider, [first, ...others]]) => {
    const name = nameInSource(provider);
    const meant = graph
      .providers()
      .find((each) => each.source !== provider.source && nameInSource(each) === name && each.settings().length > 0);
    if (!meant || hasSameScope(provider, meant)) return [];
    return {
      // A remote workspace may hold variables that configure it, and they are out of sight.
      severity: graph.remote ? "unchecked" : "warning",
      address: first.address,
      also: others.map(({ address }) => address),
      at: first.resource.declaredAt,
      message: `${first.address} gets ${provider.source} with an empty configuration, and not the ${meant.source} that is configured. Unless the environment configures it, the import fails or looks in another account.`,
      why: "A module does not inherit required_providers. Without an entry of its own, a provider's name stands for the one under hashicorp/.",
      fix: `Add ${name} = { source = "${meant.source}" } to the required_providers of each module that uses it, and run init.`,
      chain: [{ text: `${meant.source} is configured here`, at: meant.declaredAt }],
    } satisfies Problem;
  });
}
