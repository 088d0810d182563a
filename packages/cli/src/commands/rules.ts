import { formatJson, formatRules, InputError, listRules, nearestAmong } from "@tfcustoms/core";
import type { Command } from "../command.js";
import { loadPacks } from "../load-packs.js";

export const rules: Command = {
  name: "rules",
  usage: "rules [ID]",
  summary: "list the rules, those of one pack, or explain one",
  flags: [],
  words: 1,
  examples: ["tfcustoms rules", "tfcustoms rules aws", "tfcustoms rules core/provider-scope"],
  async run(invocation) {
    const format = invocation.choice("format", ["text", "json"]);
    const all = listRules(await loadPacks(invocation));
    const [wanted] = invocation.words;
    const chosen = all.filter(({ id }) => wanted === undefined || id === wanted || id.split("/").includes(wanted));
    if (chosen.length === 0) {
      const nearest = nearestAmong(all.map(({ id }) => id))(wanted ?? "", 6);
      throw new InputError(
        `There is no rule ${wanted ?? ""}. ${nearest ? `Did you mean ${nearest}?` : "`tfcustoms rules` lists them."}`,
      );
    }
    invocation.process.stdout.write(
      format === "json" ? formatJson({ rules: chosen }) : formatRules(chosen, invocation.terminal()),
    );
    return 0;
  },
};
