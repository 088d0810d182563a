/** The ways in which a log reaches us: wrapped by pipelines, cut by terminals, garbled by code pages, pasted. */

const ESCAPE = "\x1b";

export const plain = (log: string): string => log.replace(new RegExp(`${ESCAPE}\\[[\\d;]*m`, "g"), "");

const eachLine =
  (change: (line: string, index: number) => string) =>
  (log: string): string =>
    log.split("\n").map(change).join("\n");

const prefixed = (prefix: (second: string) => string) =>
  eachLine((line, index) => prefix(String(10 + (index % 50))) + line);

const unboxed = (log: string): string =>
  plain(log)
    .replace(/^[╷╵]$/gm, "")
    .replace(/^│ ?/gm, "");

const cutAt = (width: number) => eachLine((line) => line.match(new RegExp(`.{1,${width}}`, "gu"))?.join("\n") ?? "");

const trimmed = eachLine((line) => line.trimEnd());

const garbled = (edges: Record<string, string>) => (log: string) =>
  log.replace(/[│╷╵├─]/g, (edge) => edges[edge] ?? edge);

const cp437 = garbled({ "│": "Γöé", "╷": "Γò╖", "╵": "Γò╡", "├": "Γö£", "─": "ΓöÇ" });
const actions = prefixed((second) => `2026-03-12T09:41:${second}.1204003Z `);
const crlf = (log: string): string => log.replaceAll("\n", "\r\n");

/** Shapes that keep each line whole, and so suit JSON and debug logs too. */
export const LINE_SHAPES: Record<string, (log: string) => string | Uint8Array> = {
  plain,
  crlf,
  "doubled carriage returns": (log) => log.replaceAll("\n", "\r\r\n"),
  "UTF-16": (log) => Buffer.from(`\uFEFF${crlf(cp437(log))}`, "utf16le"),
  "colours without their escape": (log) => log.replaceAll(ESCAPE, ""),
  "colours in caret notation": (log) => log.replaceAll(ESCAPE, "^["),
  "code page 437": cp437,
  "code page 1252": garbled({ "│": "â”‚", "╷": "â•·", "╵": "â•µ", "├": "â”œ", "─": "â”€" }),
  "Latin-1": (log) => Buffer.from(log).toString("latin1"),
  "question marks": garbled({ "│": "?", "╷": "?", "╵": "?", "├": "?", "─": "?" }),
  "ASCII bars": garbled({ "│": "|", "╷": "", "╵": "", "├": "|", "─": "-" }),
  "GitHub Actions": (log) => actions(`##[group]Run ./ci.sh\n##[endgroup]\n${log}`),
  "gh run view": (log) => prefixed(() => "plan\tRun the plan\t")(actions(log)),
  GitLab: (log) =>
    prefixed((second) => `2026-03-12T09:41:${second}.120400Z 01O `)(
      `section_start:1773308467:step_script\r${ESCAPE}[0K\n${log}`,
    ),
  Azure: (log) => crlf(actions(cp437(log))),
  Jenkins: (log) => prefixed((second) => `[2026-03-12T09:41:${second}.120Z] `)(log.replaceAll(ESCAPE, "")),
  "Jenkins' clock": prefixed((second) => `09:41:${second}  `),
  Terragrunt: prefixed((second) => `09:41:${second}.120 STDERR [dev/audit] tofu: `),
  "old Terragrunt": prefixed(() => "[/srv/live/dev/audit] "),
  "Terragrunt's key-value format": prefixed(
    (second) => `time=2026-03-12T09:41:${second}Z level=stderr prefix=dev binary=terraform msg=`,
  ),
  "Cloud Build": prefixed(() => 'Step #2 - "plan": '),
  "Docker Compose": prefixed(() => "infra-1  | "),
  "a level before each line": prefixed((second) => `09:41:${second} [INFO] `),
  "a quote in Markdown": prefixed(() => "> "),
  "an indented block": prefixed(() => "    "),
  Atlantis: (log) =>
    `Ran Plan for dir: \`.\` workspace: \`default\`\n\n<details><summary>Show Output</summary>\n\n\`\`\`diff\n${plain(log)}\n\`\`\`\n</details>\n`,
  "a bug report": (log) =>
    `### Expected Behavior\n\nIt is imported.\n\n### Actual Behavior\n\n\`\`\`\n${plain(log)}\`\`\`\n\nI have no idea what this is about.\n`,
  "a log shipper": eachLine((line) => JSON.stringify({ log: `${line}\n`, stream: "stderr" })),
};

/** Shapes that only the output for people takes. */
export const TEXT_SHAPES: Record<string, (log: string) => string> = {
  unboxed,
  "unboxed in Actions": (log) => actions(unboxed(log)),
  "without indentation": (log) => plain(log).replace(/^(│ )? +/gm, "$1"),
  "an unknown prefix": (log) => prefixed((second) => `runner#4 (+${second}s) ~ `)(`\n${log}`),
  "selected from the word Error": (log) => plain(log).replace(/^│ (?=Error: )/m, ""),
  "double spacing": (log) => plain(log).replaceAll("\n", "\n\n"),
  "cut at 60": (log) => cutAt(60)(plain(log)),
  "cut at 80": (log) => cutAt(80)(plain(log)),
  "cut at 50, unboxed": (log) => cutAt(50)(unboxed(log)),
  "cut at 72 and trimmed, unboxed": (log) => trimmed(cutAt(72)(unboxed(log))),
  "cut at 64 and trimmed": (log) => trimmed(cutAt(64)(plain(log))),
  "cut at 80 after a prefix": (log) => cutAt(80)(actions(plain(log))),
  "cut at 57 before a prefix": (log) => actions(cutAt(57)(cp437(plain(log)))),
  "in one JSON string": (log) =>
    `fatal: [runner]: FAILED! => ${JSON.stringify({ changed: false, stderr: `\n${plain(log)}` })}`,
};
