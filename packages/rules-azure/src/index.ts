import { definePack } from "@tfcustoms/core";

/** Import IDs, scope and known bugs of the Azure providers, azurerm and azuread. */
export const azure = definePack({
  name: "azure",
  provider: {
    sources: ["hashicorp/azurerm", "hashicorp/azuread", "opentofu/azurerm", "opentofu/azuread"],
    type: () => undefined,
  },
});
