import { defineRule, holds } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** An imported secret without a `value` is emptied. */
export const secretValueErased = defineRule({
  name: "secret-value-erased",
  severity: "warning",
  summary: "The apply erases or overwrites the secret's value",
  types: ["akeyless_static_secret"],
  affects: { provider: ">= 1.4.1" },
  why: "The import reads the secret into state. The configuration has no value, so the next apply sends an empty one.",
  fix: "Set value, or add it to ignore_changes.",
  links: [sourcePath("resource_static_secret.go")],
  example: `resource "akeyless_static_secret" "db" {
  path = "/apps/db"
}

import {
  to = akeyless_static_secret.db
  id = "/apps/db"
}`,
  import({ resource }) {
    const type = resource.get("type");
    const isGeneric = type.kind === "absent" || holds(type, (name) => name === "generic");
    return (
      isGeneric &&
      resource.get("value").kind === "absent" &&
      !resource.ignores("value") && {
        message: `${resource.address} sets no value, so the next apply empties the secret.`,
      }
    );
  },
});
