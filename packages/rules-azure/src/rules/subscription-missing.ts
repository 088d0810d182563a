import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";
import { issue } from "../links.js";

/** The provider names no subscription. Whether the run's environment does, only its log shows. */
export const subscriptionMissing = defineRule({
  name: "subscription-missing",
  severity: "error",
  concerns: "provider",
  summary: "The azurerm configuration names no subscription",
  why: "From 4.0.0 the provider needs a subscription for every plan and import, although the ID names one. From 4.35.0 it takes the Azure CLI's default, unless `use_cli` is false.",
  fix: "Set subscription_id in the provider block, or ARM_SUBSCRIPTION_ID where the import runs.",
  links: [issue(29985)],
  example: `provider "azurerm" {
  features {}
  use_cli = false
}`,
  logs: [
    says(
      /subscription_id`? is a required provider property|subscription ID could not be determined and was not specified/,
      "The azurerm configuration that was used has no subscription.",
    ),
  ],
});
