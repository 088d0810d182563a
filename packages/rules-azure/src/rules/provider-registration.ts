import { defineRule } from "@tfcustoms/core";

/** The provider registers resource providers before it reads anything. */
export const providerRegistration = defineRule({
  name: "provider-registration",
  severity: "error",
  concerns: "provider",
  summary: "The provider may not register resource providers",
  why: "Before 5.0.0, every plan and import first registers some 60 resource providers in the subscription. That needs write access, which the import itself does not.",
  fix: 'Set resource_provider_registrations = "none" in the provider block. In version 3, set skip_provider_registration = true.',
  example: `provider "azurerm" {
  features {}
}`,
  logs: [
    {
      text: /ensuring Resource Providers are registered|necessary permissions to register Resource Providers|Cannot register providers/i,
      explain: () => ({ message: "The provider stopped while it registered resource providers, before any import." }),
    },
  ],
});
