import { formatIds, formatJson, formatMessage, inspect, parseAddress, formatAddress } from "@tfcustoms/core";
import type { Command } from "../command.js";
import { idOptions } from "../id-options.js";
import { openProject } from "../open-project.js";

export const id: Command = {
  name: "id",
  usage: "id [ADDRESS…]",
  summary: "build import IDs from the configuration and state, or say which part is missing",
  flags: ["from-state", "map", "ids"],
  words: Infinity,
  examples: [
    "tfcustoms id aws_lambda_permission.api",
    "tfcustoms id --given aws.account_id=123456789012",
    "tfcustoms id --from-state old.tfstate",
  ],
  async run(invocation) {
    const format = invocation.choice("format", ["text", "json"]);
    const project = await openProject(invocation);
    const report = inspect(project.files, project.options).ids(await idOptions(invocation, project));
    const { stdout, stderr } = invocation.process;
    const [asked, ...others] = invocation.words.map(parseAddress);
    const [only] = report.ids;
    // The ID of one instance stands alone, or not at all, so that a shell can put it in a command.
    const isSingle = asked !== undefined && others.length === 0 && only?.address === formatAddress(asked);
    if (format === "json") stdout.write(formatJson(report));
    else if (isSingle && only.id !== null) {
      stdout.write(stdout.isTTY ? formatMessage(only.id) : `${only.id}\n`);
      if (report.unchecked.length > 0) stderr.write(formatIds({ ...report, ids: [] }, invocation.terminal(stderr)));
    } else (isSingle ? stderr : stdout).write(formatIds(report, invocation.terminal()));
    return report.complete ? 0 : 1;
  },
};
