import { firstSet, known, unknown, type Fact, type ProviderConfig, type ScopeDeclaration } from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";

/** A setting as the provider's block, `--given` or the environment has it: `tenant_id`, or else `ARM_TENANT_ID`. */
export function setting(provider: ProviderConfig, name: string): Fact {
  return firstSet(
    nonEmpty(provider.get(name)),
    () => provider.given(`azure.${name}`),
    () => provider.env(`ARM_${name.toUpperCase()}`),
  );
}

/** Without one, the provider takes the Azure CLI's default, which no file of the configuration holds. */
function readSubscription(provider: ProviderConfig): Fact {
  const settle = "Set ARM_SUBSCRIPTION_ID, or pass --given azure.subscription_id=GUID.";
  return firstSet(setting(provider, "subscription_id"), unknown(`${provider.name} names no subscription`, settle));
}

/** Where an azurerm configuration looks for objects. */
export const scopes: Readonly<Record<string, ScopeDeclaration>> = {
  subscription: {
    read: readSubscription,
    lookup: () => ({ data: "azurerm_client_config", attribute: "subscription_id" }),
  },
};

/** The name of the cloud that a configuration uses, such as `public` or `china`. */
export function cloudOf(provider: ProviderConfig): Fact {
  const hasOwnCloud =
    provider.get("metadata_host").kind !== "absent" || provider.env("ARM_METADATA_HOSTNAME").kind === "known";
  if (hasOwnCloud) return unknown(`the host names of ${provider.name} come from its metadata_host`);
  const cloud = firstSet(setting(provider, "environment"), known("public"));
  return cloud.kind === "unknown"
    ? unknown(cloud.because, "Pass --given azure.environment=public, or the cloud's name.")
    : cloud;
}
