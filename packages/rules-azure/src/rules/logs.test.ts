import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { azure } from "../index.js";
import { credentials } from "./credentials.js";
import { featuresMissing } from "./features-missing.js";
import { providerRegistration } from "./provider-registration.js";
import { subscriptionMissing } from "./subscription-missing.js";
import { wrongKind } from "./wrong-kind.js";

const ERRORS = [
  [credentials, "unable to build authorizer for Resource Manager API: could not configure AzureCli Authorizer"],
  [featuresMissing, 'Insufficient features blocks\n\nAt least 1 "features" blocks are required.'],
  [providerRegistration, "Terraform does not have the necessary permissions to register Resource Providers."],
  [subscriptionMissing, "`subscription_id` is a required provider property when performing a plan/apply operation"],
  [wrongKind, 'the "azurerm_linux_virtual_machine" resource only supports Linux Virtual Machines'],
];

for (const [rule, error] of ERRORS) {
  testRule(test, rule, {
    pack: azure,
    base: { hcl: rule.example, provider: "4.74.0" },
    flagged: [{ name: "in a log", hcl: undefined, log: `Error: ${error}` }],
    clear: [{}],
  });
}
