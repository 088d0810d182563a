import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";

/** Import IDs of the provider for Microsoft Entra ID, azuread. */
export const azuread = definePack({ name: "azuread", provider });
