// These files are made from the code. After a change, `npm run docs` writes them again.
import fs from "node:fs";
import path from "node:path";
import Ajv from "ajv";
import ts from "typescript";
import { expect, test } from "vitest";
import { SETTINGS_SCHEMA } from "../packages/core/src/load/settings-shape.js";
import { listRules, memory, packs, readSettings } from "../src/index.js";
import { ROOT } from "./support/run.js";

const docs = (name) => path.join(ROOT, "docs", name);
const rules = listRules(packs);
const prose = (text) => text.replace(/`[^`]*`|[<*]/g, (each) => (each.length > 1 ? each : `\\${each}`));

function rulePage({ id, summary, severity, why, fix, example, versions, reportAs, links = [] }) {
  const sections = [
    `# ${id}`,
    `${prose(summary)}\n\nSeverity: ${severity}.${versions ? ` Provider versions: \`${versions}\`.` : ""}`,
    ...(reportAs ? [`It reads logs, and its findings appear as [${reportAs}](../${reportAs}.md).`] : []),
    ...(example ? ["## Example", `\`\`\`hcl\n${example.trim()}\n\`\`\``] : []),
    "## Why",
    prose(why),
    "## Way out",
    prose(fix ?? "It depends on the case, and each finding says."),
    ...(links.length > 0 ? ["## See", links.map((link) => `- <${link}>`).join("\n")] : []),
  ];
  return `${sections.join("\n\n")}\n`;
}

test("each rule has its page, and no page lacks a rule", async () => {
  for (const rule of rules) await expect(rulePage(rule)).toMatchFileSnapshot(docs(`rules/${rule.id}.md`));
  const rows = rules.map(
    ({ id, severity, summary }) => `| [${id}](${id}.md) | ${severity} | ${prose(summary).replaceAll("|", "\\|")} |`,
  );
  const index = [
    "# Rules",
    "",
    "`tfcustoms rules ID` prints the same pages offline.",
    "",
    "| rule | severity | summary |",
    "|---|---|---|",
    ...rows,
    "",
  ];
  await expect(index.join("\n")).toMatchFileSnapshot(docs("rules/README.md"));
  const pages = fs.readdirSync(docs("rules"), { recursive: true }).filter((name) => /[/\\].*\.md$/.test(name));
  expect(pages.filter((name) => !rules.some(({ id }) => `${id}.md` === name.replace("\\", "/")))).toEqual([]);
});

test("each rule has a summary that fits in a line of the list", () => {
  expect(rules.filter(({ summary }) => summary.length > 70).map(({ id }) => id)).toEqual([]);
});

test("the report of the public API is that of the build", async () => {
  const printer = ts.createPrinter({ removeComments: true });
  const files = fs.readdirSync(path.join(ROOT, "dist")).filter((name) => name.endsWith(".d.ts"));
  const sources = files.map((name) =>
    ts.createSourceFile(name, fs.readFileSync(path.join(ROOT, "dist", name), "utf8"), ts.ScriptTarget.Latest),
  );
  const entries = sources
    .filter(({ fileName }) => !fileName.includes("-"))
    .map(({ fileName, statements }) => {
      const names = statements
        .filter(ts.isExportDeclaration)
        .flatMap(({ exportClause }) => exportClause?.elements.map(({ name }) => name.text) ?? []);
      return `## tfcustoms${`/${fileName.replace(".d.ts", "")}`.replace("/index", "")}\n\n${names
        .sort()
        .map((name) => `- ${name}`)
        .join("\n")}\n`;
    });
  const declarations = sources.flatMap((source) =>
    source.statements
      .filter((each) => !ts.isExportDeclaration(each) && !ts.isImportDeclaration(each))
      .map((each) => printer.printNode(ts.EmitHint.Unspecified, each, source)),
  );
  const report = [
    "# The public API\n",
    ...entries,
    `## Declarations\n\n\`\`\`ts\n${declarations.sort().join("\n")}\n\`\`\`\n`,
  ];
  await expect(report.join("\n")).toMatchFileSnapshot(path.join(ROOT, "api-report.md"));
});

test("the schema of tfcustoms.config.json is the reader's, and a validator reads it alike", async () => {
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "tfcustoms.config.json",
    description: "Severities and defaults for tfcustoms. It is data alone, and loads no code.",
    ...SETTINGS_SCHEMA,
  };
  await expect(`${JSON.stringify(schema, undefined, 2)}\n`).toMatchFileSnapshot(path.join(ROOT, "config.schema.json"));
  const validate = new Ajv().compile(schema);
  const values = [
    1,
    "a",
    "terraform@1.5.7",
    "risky",
    "unchecked",
    "cmd",
    ["a"],
    [1],
    { "a/b": "off" },
    { "a/b": "x" },
    { "a/b": 1 },
  ];
  for (const field of [...Object.keys(schema.properties), "other"]) {
    for (const settings of values.map((value) => ({ [field]: value }))) {
      const read = () => readSettings(memory({ "tfcustoms.config.json": JSON.stringify(settings) }), ["a/b"]);
      if (validate(settings)) expect(read, JSON.stringify(settings)).not.toThrow();
      else expect(read, JSON.stringify(settings)).toThrow(field);
    }
  }
});
