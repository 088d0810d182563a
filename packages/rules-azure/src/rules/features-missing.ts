import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";

/** A provider configuration, mostly an implied one, has no `features` block. */
export const featuresMissing = defineRule({
  name: "features-missing",
  severity: "error",
  concerns: "provider",
  summary: "An azurerm configuration has no features block",
  why: "Every azurerm configuration needs a `features` block. Where the root module has only aliased ones, a resource that names none gets an empty default configuration.",
  fix: "Add `features {}` to the provider block, or give the resource or its module one of the aliased configurations.",
  example: `provider "azurerm" {}`,
  logs: [
    says(
      /Insufficient features blocks|"features": required field is not set|The argument "features" is required/,
      "The azurerm configuration that was used has no features block.",
    ),
  ],
});
