import { defineRule } from "@tfcustoms/core";
import { listed } from "@tfcustoms/core/kit";
import { helmSourcePath } from "../links.js";

const UNREAD = ["repository", "values", "set", "set_list", "set_sensitive"];

/** The first apply after an import upgrades the release. */
export const helmValuesUnread = defineRule({
  name: "helm-values-unread",
  severity: "info",
  summary: "The apply that imports a Helm release also upgrades it",
  types: ["helm_release"],
  why: "Helm does not record where a chart came from, and the import does not read a release's values into its arguments.",
  fix: "Compare the configuration with `helm get values`, and pin version to the installed chart's, before you apply.",
  links: [helmSourcePath("helm/resource_helm_release.go")],
  example: `resource "helm_release" "redis" {
  name       = "redis"
  chart      = "redis"
  repository = "https://charts.example.com"
}

import {
  to = helm_release.redis
  id = "default/redis"
}`,
  import({ resource }) {
    const unread = UNREAD.filter((name) => resource.names().includes(name) && !resource.ignores(name));
    return (
      unread.length > 0 && {
        message: `The import does not read ${listed(unread)}, so the next apply runs helm upgrade with the configured values.`,
      }
    );
  },
});
