import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";

/** The provider cannot sign in. */
export const credentials = defineRule({
  name: "credentials",
  severity: "error",
  concerns: "provider",
  summary: "The azurerm provider cannot sign in",
  why: "An import reads the object from Azure, so the provider must sign in where the import runs. Without other credentials it asks the Azure CLI.",
  fix: "Run `az login`, or set ARM_TENANT_ID, ARM_CLIENT_ID and a secret, certificate or OIDC token, in the shell that runs the import.",
  example: `provider "azurerm" {
  features {}
}`,
  logs: [
    says(/unable to build authorizer for Resource Manager API/, "The provider found no way to sign in."),
    says(/building account: could not acquire access token/, "The provider's credentials did not get it a token."),
  ],
});
