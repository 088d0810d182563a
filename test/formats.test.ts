import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import { formatDiagram, formatGithub, formatMarkdown, formatSarif, quote } from "../src/index.js";
import { AWS, importBlock, open } from "./support/hcl.js";
import { folder, ROOT, run } from "./support/run.js";

const BROKEN = path.join(ROOT, "examples/shop/broken");
const HOSTILE =
  'x\x1b[2J\r\n::error::forged ##[error]forged\u202E ``` <img src=x> [a](http://b) @team "]; click n0 %0A';
const FILE = "a,b: c\n::warning::forged.tf";
const hostile = {
  [FILE]: `${AWS}resource "aws_cloudwatch_log_group" "a" {\n  for_each = toset([${quote(HOSTILE)}])\n  name = each.key\n}\n${importBlock(`aws_cloudwatch_log_group.a[${quote(HOSTILE)}]`, `${HOSTILE}2`)}`,
};
const files = { "main.tf": `module "m" {\n  source = ${quote(`./${FILE}`)}\n}\n`, [`${FILE}/main.tf`]: hostile[FILE] };

describe("SARIF", () => {
  const schema = JSON.parse(
    fs.readFileSync(
      createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"),
      "utf8",
    ),
  );
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

  test("is valid, with paths from the repository's root and the fixes", async () => {
    const directory = folder({ ".git/HEAD": "" });
    fs.cpSync(path.dirname(BROKEN), path.join(directory, "my infra"), { recursive: true });
    const log = JSON.parse(
      (await run(path.join(directory, "my infra"), ["check", "--chdir", "broken", "--format", "sarif"])).stdout,
    );
    expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
    const [, result] = log.runs[0].results;
    expect(result.locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: "my%20infra/broken/imports.tf" },
      region: { startLine: 8 },
    });
    expect(result.fixes[0].artifactChanges[0].replacements[0].insertedContent.text).toBe(
      '"corner-shop-checkout/AllowApi"',
    );
  });

  test("is valid for hostile names, and for a finding without a place", () => {
    for (const report of [open(files).check(), open(files).check({ address: "?", id: "x" })]) {
      expect(validate(JSON.parse(formatSarif(report))), JSON.stringify(validate.errors)).toBe(true);
    }
  });
});

describe("users' text stays text", () => {
  const report = open(files).check();

  test.each([
    ["check"],
    ["check", "--format", "json"],
    ["check", "--format", "markdown"],
    ["providers"],
    ["id"],
    ["graph"],
    ["graph", "--format", "dot"],
    ["id", HOSTILE],
  ])("%s %s %s", async (...args) => {
    const { stdout, stderr } = await run(folder(files), args);
    expect(stdout + stderr).toContain("x");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202E]|##\[/u);
    expect(stdout + stderr).not.toMatch(/^\s*::/m);
  });

  test("an annotation is one line, with its properties escaped", () => {
    const lines = formatGithub({ findings: report.findings.slice(0, 1) }).split("\n");
    expect(lines).toHaveLength(2);
    expect(lines[0]).toMatch(
      /^::warning file=a%2Cb%3A c[^,:]*,line=10,endLine=10,col=8,endColumn=\d+,title=core\/id-mismatch::/,
    );
    expect(lines[0]).toContain("%250A");
  });

  test("Markdown has no HTML, link or mention outside code", () => {
    const prose = formatMarkdown(report).replace(/(?<![\\`])(`+)(?!`).*?(?<!`)\1(?!`)/g, "");
    expect(prose).toContain("img");
    expect(prose).not.toMatch(/(?<!\\)<img|(?<!\\)\]\(|@team|http:\/\//);
  });

  test("a diagram's labels cannot end early", () => {
    const diagram = open(files).diagram();
    for (const line of formatDiagram(diagram, "mermaid")
      .split("\n")
      .filter((each) => each.includes('"')))
      expect(line).toMatch(/^ {2}n\d+[[({]+"[^"]*"[\])}]+:::\w+$/);
    for (const line of formatDiagram(diagram, "dot")
      .split("\n")
      .filter((each) => each.includes("label")))
      expect(line).toMatch(/^ {2}n\d+ \[label="(?:[^"\\]|\\.)*", shape/);
  });
});

test("a comment stays within GitHub's limit", () => {
  const hcl = Array.from({ length: 1000 }, (_, n) => importBlock(`terraform_data.r${n}`, "x")).join("");
  const comment = formatMarkdown(open(hcl).check());
  expect(comment.length).toBeLessThan(65_536);
  expect(comment).toMatch(/… and \d+ more/);
});

test("a diagram marks the path to each fault, and no other", async () => {
  const { nodes, edges } = JSON.parse((await run(BROKEN, ["graph", "--format", "json"])).stdout);
  const name = (id) => nodes.find((node) => node.id === id).lines[0];
  const marked = edges
    .filter(({ verdict }) => verdict === "risky")
    .map(({ from, to }) => `${name(from)} > ${name(to)}`);
  expect(marked).toEqual([
    "root module > aws_ecr_repository.standby",
    "provider aws > aws_ecr_repository.standby",
    "aws_ecr_repository.standby > risky: core/provider-scope",
  ]);
});
