import { formatJson, formatProviders, inspect } from "@tfcustoms/core";
import type { Command } from "../command.js";
import { openProject } from "../open-project.js";

export const providers: Command = {
  name: "providers",
  usage: "providers [ADDRESS]",
  summary: "show which provider configuration manages each instance, where, and why",
  flags: [],
  words: 1,
  examples: ["tfcustoms providers", "tfcustoms providers module.replica.aws_s3_bucket.this"],
  async run(invocation) {
    const format = invocation.choice("format", ["text", "json"]);
    const { files, options } = await openProject(invocation);
    const report = inspect(files, options).providers(invocation.words[0]);
    invocation.process.stdout.write(
      format === "json" ? formatJson(report) : formatProviders(report, invocation.terminal()),
    );
    return 0;
  },
};
