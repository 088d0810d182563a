// V8 only skims a function when it reads a file, and parses it again at the first call. Node's compile cache is written
// in between, and so keeps none of that second pass. A function in parentheses is compiled with its file instead. That
// pays only for code that runs, so the build checks an example, and puts parentheses around the functions that ran.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import type { Profiler } from "node:inspector";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import MagicString from "magic-string";
import ts from "typescript";

const EXAMPLE = fileURLToPath(new URL("../../examples/shop/mended", import.meta.url));

/** What V8 saw of each file while the command checked the example. */
function coverageOfCheck(command: string): Profiler.ScriptCoverage[] {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tfcustoms-build-"));
  try {
    execFileSync(process.execPath, [command, "check"], { cwd: EXAMPLE, env: { NODE_V8_COVERAGE: folder } });
    const [name = ""] = fs.readdirSync(folder);
    return (JSON.parse(fs.readFileSync(path.join(folder, name), "utf8")) as Profiler.TakePreciseCoverageReturnType)
      .result;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** A strict script with parentheses around the functions that start at some offsets. A method cannot have any. */
export function withParentheses(code: string, starts: ReadonlySet<number>): string {
  const file = ts.createSourceFile("script.js", code, ts.ScriptTarget.Latest);
  const edited = new MagicString(code);
  const wrap = (node: ts.Node, before: string, after: string): void => {
    edited.prependRight(node.getStart(file), before).appendLeft(node.end, after);
  };
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    const isExpression = ts.isArrowFunction(node) || ts.isFunctionExpression(node);
    if (isExpression && starts.has(node.getStart(file))) wrap(node, "(", ")");
  };
  visit(file);

  // A declaration has to become a variable. It holds from the start of the file, so it moves to just after "use strict".
  const [directive, ...statements] = file.statements;
  for (const statement of statements.filter(ts.isFunctionDeclaration)) {
    const start = statement.getStart(file);
    if (!directive || !statement.name || !starts.has(start)) continue;
    wrap(statement, `var ${statement.name.text}=(`, ");");
    if (start > directive.end) edited.move(start, statement.end, directive.end);
  }
  return edited.toString();
}

/** Has V8 compile at once what a check runs, in the files beside the built command. */
export function compileCheckEagerly(command: string): void {
  const folder = `${pathToFileURL(fs.realpathSync(path.dirname(command))).href}/`;
  for (const { url, functions } of coverageOfCheck(path.resolve(command))) {
    if (!url.startsWith(folder)) continue;
    const starts = functions.flatMap(({ ranges: [whole] }) => (whole?.count ? [whole.startOffset] : []));
    const file = fileURLToPath(url);
    fs.writeFileSync(file, withParentheses(fs.readFileSync(file, "utf8"), new Set(starts)));
  }
}
