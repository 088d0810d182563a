import type { RuleEntry } from "../listings/list-rules.js";
import { Page, type TerminalOptions } from "./page.js";

/** One rule's manual, or a line for each of several. */
export function formatRules(rules: readonly RuleEntry[], options?: TerminalOptions): string {
  const page = new Page(options);
  const [rule] = rules;
  if (!rule || rules.length > 1) {
    const width = Math.max(...rules.map(({ id }) => id.length));
    for (const { id, severity, summary } of rules)
      page.line([id.padEnd(width), "bold"], [`  ${severity.padEnd(7)}  `, "dim"], summary);
    return page.toString();
  }
  page.line(
    [rule.id, "bold"],
    [`  ${rule.severity}${rule.versions === undefined ? "" : `, provider ${rule.versions}`}`, "dim"],
  );
  page.gap();
  if (rule.reportAs !== undefined) page.paragraph("", `It reads logs, and its findings appear as ${rule.reportAs}.`);
  page.paragraph("why  ", rule.why);
  if (rule.fix !== undefined) page.paragraph("fix  ", rule.fix);
  if (rule.options !== undefined) page.paragraph("options  ", JSON.stringify(rule.options));
  for (const link of rule.links ?? []) page.line(["see  ", "dim"], link);
  if (rule.example === undefined) return page.toString();
  page.gap();
  for (const line of rule.example.trim().split("\n")) page.line(`    ${line}`);
  return page.toString();
}
