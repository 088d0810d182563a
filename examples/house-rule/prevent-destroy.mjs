// A rule with a fix. Use it with: tfcustoms check --pack ./prevent-destroy.mjs --fix
import { definePack, defineRule, setArgument, valueOf } from "@tfcustoms/core";

export const preventDestroy = defineRule({
  name: "prevent-destroy",
  severity: "warning",
  types: ["aws_db_instance", "aws_dynamodb_table"],
  why: "A database that is replaced loses its data.",
  fix: "Set prevent_destroy in its lifecycle block, as --fix does.",
  resource(resource) {
    if (valueOf(resource.get("lifecycle.prevent_destroy")) === "true") return undefined;
    return {
      message: "Nothing keeps a plan from destroying it.",
      edits: setArgument(resource, "lifecycle.prevent_destroy", true),
    };
  },
});

export default definePack({ name: "safety", rules: [preventDestroy] });
