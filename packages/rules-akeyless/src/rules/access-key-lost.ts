import { defineRule } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** An API key's secret is not there after an import. */
export const accessKeyLost = defineRule({
  name: "access-key-lost",
  severity: "info",
  summary: "The import cannot read an access key",
  types: ["akeyless_auth_method_api_key"],
  why: "Akeyless shows an access key only when it creates one, so the import cannot read it.",
  fix: "Give whatever refers to access_key its value from somewhere else.",
  links: [sourcePath("resource_auth_method_api_key.go")],
  example: `resource "akeyless_auth_method_api_key" "ci" {
  name = "ci"
}

import {
  to = akeyless_auth_method_api_key.ci
  id = "ci"
}`,
  import: ({ address }) => ({ message: `${address}.access_key will be null after the import.` }),
});
