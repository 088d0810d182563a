import { describe, expect, test } from "vitest";
import { parseFile } from "../config/parse-file.js";
import { memory } from "../source/files.js";
import { addBlock, addItems, remove, removeArgument, setArgument, setKey } from "./edit-body.js";
import { appendItems, removeEntries, removeItems, replaceValue } from "./edit-expression.js";
import { newFile, planChanges } from "./plan-changes.js";
import { showing } from "./text-edit.js";
import { code, jsonencode } from "./write-hcl.js";

function plan(text, makers, path = "main.tf") {
  const parsed = parseFile(path, text, path.includes("tfvars") ? "values" : "config");
  const target = parsed.body.blocks[0] ?? parsed;
  const proposals = makers.map((make) => ({ edits: make(target, parsed) }));
  return planChanges(memory({ [path]: text }), proposals);
}
const edited = (text, ...makers) => new TextDecoder().decode(plan(text, makers).changes[0]?.content);
const block = (...lines) => `resource "a_b" "c" {\n${lines.map((line) => line && `  ${line}`).join("\n")}\n}\n`;
const first = (body) => body.attributes[0].expression;

describe("arguments", () => {
  test("a new one realigns its neighbours and their comments", () => {
    expect(edited(block("a  = 1   # one", "bb = 222 # two"), (b) => setArgument(b, "longer", true))).toBe(
      block("a      = 1   # one", "bb     = 222 # two", "longer = true"),
    );
  });

  test("a removed one does too", () => {
    expect(edited(block("a    = 1", "long = 2 # gone"), (b) => removeArgument(b, "long"))).toBe(block("a = 1"));
  });

  test("lines that were not aligned stay as they are", () => {
    expect(edited(block("a=1", "bb   = 2"), (b) => setArgument(b, "ccc", 3))).toBe(block("a=1", "bb   = 2", "ccc = 3"));
  });

  test("a block on one line is opened", () => {
    const text = block("lifecycle { ignore_changes = [a] }");
    expect(edited(text, (b) => setArgument(b, "lifecycle.prevent_destroy", true))).toBe(
      block("lifecycle {", "  ignore_changes  = [a]", "  prevent_destroy = true", "}"),
    );
  });

  test("two changes share the block and the map that both need", () => {
    const result = edited(
      'resource "a_b" "c" {}\n',
      (b) => setArgument(b, "lifecycle.prevent_destroy", true),
      (b) => addItems(b, "lifecycle.ignore_changes", [code("tags")]),
      (b) => setKey(b, "tags", "Team", "x"),
      (b) => setKey(b, "tags", "a b", "${y}"),
    );
    expect(result).toBe(
      block(
        ...["tags = {", '  Team  = "x"', '  "a b" = "$${y}"', "}"],
        ...["lifecycle {", "  ignore_changes  = [tags]", "  prevent_destroy = true", "}"],
      ),
    );
  });

  test("a map that is not written out is merged", () => {
    expect(edited(block("tags = var.tags"), (b) => setKey(b, "tags", "A", "x"))).toBe(
      block('tags = merge(var.tags, { A = "x" })'),
    );
  });

  test("text of several lines is a heredoc, except where that would add carriage returns", () => {
    const set = (b) => setArgument(b, "a", "x\n  y\n");
    expect(edited(block("a = 1"), set)).toBe(block("a = <<-EOT", "  x", "    y", "EOT"));
    expect(edited(block("a = 1").replaceAll("\n", "\r\n"), set)).toContain('a = "x\\n  y\\n"\r\n');
  });

  test("jsonencode takes several lines", () => {
    expect(edited(block('a = "{}"'), (b) => replaceValue(first(b), jsonencode({ A: [{ b: 1 }] })))).toBe(
      block("a = jsonencode({", "  A = [", "    {", "      b = 1", "    },", "  ]", "})"),
    );
  });
});

describe("lists and objects", () => {
  test.each([
    ["[1, 2, 3]", [0], "[2, 3]"],
    ["[1, 2, 3]", [1, 2], "[1]"],
    ["[1, 2, 3]", [0, 2], "[2]"],
    ["[1, 2, 3,]", [0, 1, 2], "[]"],
    ["[\n    1, # one\n    2, # two\n  ]", [0], "[\n    2, # two\n  ]"],
  ])("%j without %j", (list, indexes, wanted) => {
    const drop = (b) =>
      removeItems(
        first(b),
        indexes.map((index) => first(b).items[index]),
      );
    expect(edited(block(`a = ${list}`), drop)).toBe(block(`a = ${wanted}`));
  });

  test("an item follows a last one that has no comma", () => {
    expect(edited(block("a = [", "  1 # one", "]"), (b) => appendItems(first(b), [2]))).toBe(
      block("a = [", "  1, # one", "  2,", "]"),
    );
  });

  test("a key goes", () => {
    expect(edited(block("a = { x = 1, y = 2 }"), (b) => removeEntries(first(b), ["y"]))).toBe(block("a = { x = 1 }"));
  });
});

describe("files", () => {
  test("removed blocks leave no spare empty line", () => {
    const text = "# about a\na {}\n\nb {}\n\nc {}\n\nd {}\n";
    const without =
      (indexes, options) =>
      (_, { body }) =>
        remove(
          indexes.map((index) => body.blocks[index]),
          options,
        );
    expect(edited(text, without([0, 1], { withComments: true }))).toBe("c {}\n\nd {}\n");
    expect(edited(text, without([1, 3]))).toBe("# about a\na {}\n\nc {}\n");
  });

  test("a file of variables gains one after a last line without an end", () => {
    const { changes } = plan("a = 1", [(file) => setArgument(file, "bb", 2)], "x.tfvars");
    expect(new TextDecoder().decode(changes[0].content)).toBe("a  = 1\nbb = 2\n");
  });

  test("a new file is created", () => {
    const { changes } = planChanges(memory({}), [{ edits: addBlock(newFile("x.tf"), { type: "locals" }) }]);
    expect([changes[0].action, new TextDecoder().decode(changes[0].content)]).toEqual(["create", "locals {}\n"]);
  });

  test("in the JSON syntax a value is replaced, and an addition is left", () => {
    const makers = [(file) => setArgument(file, "a", ["${x}"]), (file) => setArgument(file, "b", 1)];
    const { changes, refused } = plan('{"a": 1}', makers, "x.tfvars.json");
    expect(new TextDecoder().decode(changes[0].content)).toBe('{"a": ["${x}"]}');
    expect(refused.map(({ because }) => because)).toEqual(["the file is in the JSON syntax"]);
  });

  test.each([".terraform/modules/m/main.tf", "data/modules/m/main.tf"])("%s is installed, and stays", (path) => {
    const { body } = parseFile(path, block("a = 1"), "config");
    const files = memory({ [path]: block("a = 1"), "data/modules/modules.json": "{}" });
    expect(planChanges(files, [{ edits: setArgument(body.blocks[0], "a", 2) }]).changes).toEqual([]);
  });
});

describe("conflicts", () => {
  test.each([
    ["two values", (b) => setArgument(b, "a", 2), (b) => setArgument(b, "a", 3)],
    ["two new values", (b) => setArgument(b, "n", 2), (b) => setArgument(b, "n", 3)],
    ["a value and its removal", (b) => setArgument(b, "a", 2), (b) => removeArgument(b, "a")],
    ["a map and a key of it", (b) => setArgument(b, "n", 2), (b) => setKey(b, "n", "k", 3)],
    ["a syntax error", (b) => removeItems(first(b), first(b).items), (b) => appendItems(first(b), [2])],
  ])("%s", (_, one, other) => {
    const { changes, refused } = plan(block("a = [1]"), [one, other]);
    expect([changes, refused.length]).toEqual([[], 2]);
  });

  test("equal edits count once", () => {
    const set = (b) => setArgument(b, "b", 2);
    expect(edited(block("a = 1"), set, set)).toBe(block("a = 1", "b = 2"));
  });
});

test("a diff masks all but what an edit shows, and JSON holds no content", () => {
  const text = block('a = "hunter2" # hunter3', 'b = "hunter4"');
  const { changes } = plan(text, [
    (b) => showing("new", setArgument(b, "b", "x")),
    (b) => setArgument(b, "c", "hunter5"),
  ]);
  expect(JSON.stringify(changes)).not.toMatch(/hunter|content/);
  expect(changes[0].diff[0].lines.filter(({ kind }) => kind === "added").map((line) => line.text)).toEqual([
    '  b = "x"',
    '  c = "…"',
  ]);
});
