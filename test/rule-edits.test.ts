import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { applyFixes } from "../packages/core/src/node/index.js";
import { definePack, fixReport, formatSarif, memory, planFixes, setArgument, setKey } from "../src/index.js";
import { open } from "./support/hcl.js";
import { folder } from "./support/run.js";

const house = (edit) => {
  const resource = (each) => {
    const edits = edit(each);
    return edits && { message: "It lacks something.", edits };
  };
  return { packs: [definePack({ name: "house", rules: [{ name: "a", severity: "warning", why: "", resource }] })] };
};
const protect = house((each) => setArgument(each, "lifecycle.prevent_destroy", true));
const BLOCK = (name, ...lines) =>
  `resource "terraform_data" "${name}" {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const PROTECTED = ["lifecycle {", "  prevent_destroy = true", "}"];
const textOf = ({ content }) => new TextDecoder().decode(content);

test("all instances of a block ask for one edit, which is made once", () => {
  const files = { "main.tf": BLOCK("a", "count = 2") };
  const report = JSON.parse(JSON.stringify(open(files, protect).check()));
  expect(planFixes(memory(files), report).map(textOf)).toEqual([
    BLOCK("a", "count = 2", "", ...PROTECTED).replace("\n  \n", "\n\n"),
  ]);
});

test.each([
  ["only one instance asks for", (each) => each.key === 0 && setKey(each, "input", "a", 1)],
  ["the instances disagree on", (each) => setKey(each, "input", "a", each.key)],
])("an edit that %s is left", (_, edit) => {
  const files = { "main.tf": BLOCK("a", "count = 2") };
  const { changes, left } = fixReport(memory(files), open(files, house(edit)).check());
  expect([changes, left[0].message]).toEqual([[], expect.stringContaining("is not made")]);
});

test("a module that another root calls too is edited only if that root asks for the same", () => {
  const root = (name) =>
    `terraform {\n  backend "local" {}\n}\nmodule "m" {\n  source = "../m"\n  name = "${name}"\n}\n`;
  const files = {
    "a/main.tf": root("a"),
    "b/main.tf": root("b"),
    "m/main.tf": `variable "name" {}\n${BLOCK("a", "input = var.name")}`,
  };
  const onlyA = house(
    (each) => each.get("input").value === "a" && setArgument(each, "lifecycle.prevent_destroy", true),
  );
  expect(planFixes(memory(files), open(files, onlyA).checkAll())).toEqual([]);
  expect(planFixes(memory(files), open(files, protect).checkAll())).toHaveLength(1);
});

test("SARIF has the edits", () => {
  const sarif = JSON.parse(formatSarif(open(BLOCK("a"), protect).check()));
  const [{ replacements }] = sarif.runs[0].results[0].fixes[0].artifactChanges;
  expect(replacements.map(({ insertedContent }) => insertedContent.text).join("")).toBe(
    PROTECTED.map((line) => `  ${line}\n`).join(""),
  );
  expect(replacements[0].deletedRegion).toEqual({ startLine: 2, startColumn: 1, endLine: 2, endColumn: 1 });
});

test("a file that has changed since the check is not edited", () => {
  const report = open(BLOCK("a"), protect).check();
  expect(() => planFixes(memory({ "main.tf": BLOCK("b") }), report)).toThrow("main.tf is not as it was");
});

test("where one file cannot be written, none is", () => {
  const files = { "a.tf": BLOCK("a"), "b.tf": BLOCK("b") };
  const directory = folder(files);
  const { renameSync } = fs;
  const failing = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (to.endsWith("b.tf")) throw Object.assign(new Error(), { code: "EACCES" });
    renameSync(from, to);
  });
  expect(() => applyFixes(directory, open(files, protect).check())).toThrow(
    "b.tf cannot be written: permission is denied",
  );
  failing.mockRestore();
  const read = (name) => [name, fs.readFileSync(path.join(directory, name), "utf8")];
  expect(Object.fromEntries(fs.readdirSync(directory).map(read))).toEqual(files);
});
