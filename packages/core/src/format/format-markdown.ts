import type { Finding, Report } from "../report/report.js";
import { quote } from "../syntax/quote.js";
import { pathFrom, provisosOf, UNLESS_IMPORTED, type Findings, type PipelineOptions } from "./finding-text.js";
import { inert, placeOf, visible } from "./page.js";
import { notChecked, tally } from "./summary.js";

/** GitHub refuses a comment of more than 65,536 characters. */
const ROOM = 55_000;
const HEADINGS = { error: "Blocked", warning: "Risky", info: "Note" } as const;

/** Text that stays text: no markup, HTML, link, mention or reference to an issue. */
const plain = (text: string): string =>
  visible(text)
    .replace(/[\\`*_[\]<>|~&!$]/g, "\\$&")
    .replace(/[@#]|:(?=\/\/)|(?<=www)\./g, "$&\u200B")
    .replace(/^(\d*)([-+=.)])/, "$1\\$2");

function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  return longest > 0 ? `${fence} ${visible(text)} ${fence}` : `${fence}${visible(text)}${fence}`;
}

function section(finding: Finding, options: PipelineOptions): string {
  const { severity, address, rule, message, chain = [], suggestedId, fix } = finding;
  const place = ({ file, line }: Pick<Finding, "file" | "line">): string =>
    file === undefined ? "" : ` at ${code(placeOf({ file: pathFrom(options, file), line }))}`;
  const [advice, ...commands] = fix?.split(/\n {2}/) ?? [];
  const proviso = finding.unlessImported === undefined ? "" : `, ${UNLESS_IMPORTED}`;
  return [
    `#### ${HEADINGS[severity]}${proviso}${address === undefined ? "" : `: ${code(address)}`}`,
    "",
    plain(message),
    "",
    `- ${code(rule)}${place(finding)}`,
    ...chain.map((step) => `- Via ${plain(step.text)}${place(step)}`),
    ...(suggestedId === undefined ? [] : [`- Suggested: ${code(`id = ${quote(suggestedId)}`)}`]),
    ...(advice === undefined ? [] : [`- Fix: ${plain(advice)}`, ...commands.map((each) => `  - ${code(each)}`)]),
    "",
  ].join("\n");
}

const isReport = (result: Findings): result is Report => result.imports !== undefined;

/** A comment for a pull request. */
export function formatMarkdown(result: Findings, options: PipelineOptions = {}): string {
  const { findings, failures = [], unchecked = [] } = result;
  const lines = [isReport(result) ? `### tfcustoms: ${result.verdict}\n\n${tally(result)}\n` : "### tfcustoms\n"];
  let room = ROOM;
  const add = <T>(items: readonly T[], write: (item: T) => string): void => {
    let shown = 0;
    for (const item of items) {
      const text = write(item);
      if (text.length > room) break;
      room -= text.length;
      shown++;
      lines.push(text);
    }
    if (shown < items.length) lines.push(`\n… and ${items.length - shown} more. Run the check to see all.\n`);
  };
  add(failures, ({ root, message }) => `**Failed:** ${plain(root === undefined ? message : `${root}: ${message}`)}\n`);
  add(findings, (finding) => section(finding, options));
  add(provisosOf(findings), (proviso) => `${plain(proviso)}\n`);
  if (unchecked.length > 0) {
    lines.push("<details><summary>Unchecked</summary>\n");
    add(unchecked, ({ message, fix = "" }) => `- ${plain(`${message} ${fix}`.trim())}`);
    lines.push("\n</details>\n");
  }
  if (isReport(result)) lines.push(notChecked(result));
  return `${inert(lines.join("\n").trimEnd())}\n`;
}
