import { InputError, inspect } from "@tfcustoms/core";
import { rewritingCommand } from "../rewriting-command.js";

/** `tfcustoms tidy`. */
export const tidy = rewritingCommand({
  name: "tidy",
  usage: "tidy FILE",
  summary: "make what -generate-config-out or `terraform query` wrote valid, short and linked",
  flags: ["log"],
  words: 1,
  examples: [
    "tfcustoms tidy generated.tf --log plan.log",
    "terraform show -json tfplan | tfcustoms tidy generated.tf --plan - --dry-run",
  ],
  async rewrite({ words: [file] }, project) {
    if (file === undefined)
      throw new InputError("tidy needs the generated file, as in `tfcustoms tidy generated.tf --log plan.log`.");
    return inspect(project.files, project.options).tidy({ file, log: await project.read("log") });
  },
});
