import { defineRule, holds } from "@tfcustoms/core";
import { JOINED_ARGUMENTS, SEPARATOR } from "../ids/joined.js";
import { sourcePath } from "../links.js";

/** A sync or connector secret whose name holds the ID's separator has no import ID. */
export const separatorInName = defineRule({
  name: "separator-in-name",
  severity: "error",
  summary: "A name holds the separator of the ID",
  types: /^akeyless_(\w+_secret_sync|usc_secret)$/,
  supersedes: ["core/id-mismatch"],
  why: "The provider splits these IDs at every pair of underscores, and has no way to escape one.",
  fix: "Rename the item so that it has no two underscores in a row, or let Terraform create it anew.",
  links: [sourcePath("resource_static_secret_sync.go")],
  example: `resource "akeyless_usc_secret" "db" {
  usc_name    = "/usc/aws"
  secret_name = "DB__PASSWORD"
}

import {
  to = akeyless_usc_secret.db
  id = "/usc/aws__DB__PASSWORD"
}`,
  import({ resource }) {
    const argument = JOINED_ARGUMENTS[resource.type]?.find((name) =>
      holds(resource.get(name), (value) => value.includes(SEPARATOR)),
    );
    return argument
      ? { message: `${argument} holds "${SEPARATOR}", so no ID can name this object.`, at: resource.at(argument) }
      : undefined;
  },
});
