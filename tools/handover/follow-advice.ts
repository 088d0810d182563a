import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** One entry under "Edit the old configuration". */
interface Edit {
  readonly file: string;
  readonly line: number | undefined;
  readonly message: string;
}

/** The numbered steps of the summary, each as its lines. */
function stepsIn(summary: string): string[] {
  const indented = /^Once the imports[^]*?\n\n((?:\n| .*\n)+)/m.exec(summary)?.[1] ?? "";
  return indented.split(/^ {2}\d\. /m).slice(1);
}

/** What stands under a step's sentence, which is indented less. */
const linesUnder = (step: string): string[] =>
  step.split("\n").flatMap((line) => (line.startsWith("       ") ? line.slice(7) : []));

function editsIn(step: string): Edit[] {
  const entries = linesUnder(step)
    .join("\n")
    .split(/\n(?! )/);
  return entries.map((entry) => {
    const [, file = "../old/main.tf", line, message = ""] = /^(?:(\S+):(\d+)\n|-)(.*)$/s.exec(entry) ?? [];
    return { file, line: line === undefined ? undefined : Number(line), message: message.replace(/\s+/g, " ").trim() };
  });
}

/** Changes the lines of one file. */
function applyEdit(lines: string[], { line, message }: Edit): void {
  const address = /^(?:Delete the block of|In) (\S+?)[.,](?: |$)/.exec(message)?.[1] ?? "";
  const header = `"${address.split(".").slice(-2).join('" "')}" {`.replace('"module"', "module");
  const start = line === undefined ? lines.findIndex((text) => text.endsWith(header)) : line - 1;
  const change = (edit: (text: string) => string): void => {
    for (let at = start, end = lines.indexOf("}", start); at <= end; at++) lines[at] = edit(lines[at] ?? "");
  };
  const setting = /set `((count|for_each) = [^`]+)`/.exec(message);
  const index = /write `([^`]+)` for each count\.index/.exec(message)?.[1];

  if (message.startsWith("Delete the block")) lines.splice(start, lines.indexOf("}", start) - start + 1);
  else if (message.startsWith("This refers to")) lines[start] = '  value = "as it was"';
  else if (setting) {
    const [, argument = "", name = ""] = setting;
    change((text) => {
      const [, expression] = text.split(`  ${name} = `);
      if (expression !== undefined) return `  ${argument.replace("ALL", expression)}`;
      return index === undefined ? text : text.replaceAll("count.index", index);
    });
  } else throw new Error(`The advice cannot be followed: ${message}`);
}

/**
 * Does what the printed summary says, word for word, in a folder with the roots `old` and `new`. It returns the number
 * of edits that are left to a person, and makes none of those.
 */
export function followAdvice(summary: string, folder: string, env: NodeJS.ProcessEnv): number {
  let byHand = 0;
  for (const step of stepsIn(summary)) {
    if (step.startsWith("Run these")) {
      const cwd = step.startsWith("Run these in the OLD") ? join(folder, "old") : folder;
      execFileSync("bash", ["-ec", linesUnder(step).join("\n")], { cwd, env, stdio: "pipe" });
    }
    if (step.startsWith("Put these blocks")) writeFileSync(join(folder, "old/removed.tf"), linesUnder(step).join("\n"));
    for (const edit of step.startsWith("Edit the old") ? editsIn(step) : []) {
      if (edit.message.includes("Switch off")) {
        byHand++;
        continue;
      }
      const file = join(folder, "new", edit.file);
      const lines = readFileSync(file, "utf8").split("\n");
      applyEdit(lines, edit);
      writeFileSync(file, lines.join("\n"));
    }
  }
  return byHand;
}
