import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";
import { credentials } from "./rules/credentials.js";
import { featuresMissing } from "./rules/features-missing.js";
import { idRefused } from "./rules/id-refused.js";
import { objectExists } from "./rules/object-exists.js";
import { providerRegistration } from "./rules/provider-registration.js";
import { subscriptionMissing } from "./rules/subscription-missing.js";
import { wrongKind } from "./rules/wrong-kind.js";

export { azuread } from "../azuread/src/index.js";

/** Import IDs, scope and known bugs of the Azure provider, azurerm. */
export const azure = definePack({
  name: "azure",
  provider,
  rules: [wrongKind, subscriptionMissing, featuresMissing, providerRegistration, credentials, idRefused, objectExists],
});
