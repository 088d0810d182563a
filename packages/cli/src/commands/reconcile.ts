import { InputError, inspect } from "@tfcustoms/core";
import { rewritingCommand } from "../rewriting-command.js";

export const reconcile = rewritingCommand({
  name: "reconcile",
  usage: "reconcile --plan FILE",
  summary: "edit the configuration until the imported objects are no longer updated or replaced",
  flags: [],
  words: 0,
  examples: ["tfcustoms reconcile --plan plan.json --dry-run", "tfcustoms reconcile --plan plan.json"],
  rewrite(invocation, project) {
    if (!invocation.has("plan"))
      throw new InputError("reconcile needs --plan FILE. `terraform show -json PLANFILE > plan.json` makes the file.");
    return inspect(project.files, project.options).reconcile();
  },
});
