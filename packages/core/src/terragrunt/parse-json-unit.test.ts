import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { findingsOf, IMPORT, repository } from "./unit.fixture.js";

const ROOT = '${find_in_parent_folders("root.hcl")}';

/** The unit has a `terragrunt.hcl` as well, which Terragrunt passes over. */
function check(unit, files = {}) {
  const json = JSON.stringify({ terraform: { source: "../../modules//app" }, ...unit }, null, 2);
  const all = repository('inputs = { name = "native" }\n', { "live/app/terragrunt.hcl.json": json, ...files });
  return inspect(memory(all), { directory: "live/app" }).check();
}

const generate = (contents) => ({ imports: { path: "imports.tf", if_exists: "overwrite", contents } });

test.each([
  ["locals and inputs", { "//": "a comment", locals: { a: "x" }, inputs: { name: "${local.a}" } }, {}],
  ["an include without a label", { include: { path: ROOT } }, { "root.hcl": 'inputs = { name = "x" }\n' }],
  [
    "an include with one",
    { include: { root: { path: ROOT, expose: true } }, inputs: { name: "${include.root.locals.a}" } },
    { "root.hcl": 'locals {\n  a = "x"\n}\n' },
  ],
  [
    "a parent in JSON",
    { include: { path: "${find_in_parent_folders()}" } },
    { "terragrunt.hcl.json": '{ "inputs": { "name": "x" } }' },
  ],
  [
    "a file in JSON that is read",
    { inputs: { name: '${read_terragrunt_config("a.hcl.json").locals.a}' } },
    { "live/app/a.hcl.json": '{ "locals": { "a": "x" } }' },
  ],
  ["generate", { locals: { a: "x" }, generate: generate(IMPORT.replace("var.name", '"${local.a}"')) }, {}],
  [
    "generate from one expression",
    { locals: { all: generate(IMPORT.replace("var.name", '"x"')) }, generate: "${local.all}" },
    {},
  ],
  [
    "extra_arguments",
    {
      terraform: {
        source: "../../modules//app",
        extra_arguments: { a: { commands: ["plan"], env_vars: { TF_VAR_name: "x" } } },
      },
    },
    {},
  ],
])("%s", (_, unit, files) => {
  const report = check(unit, files);
  expect(findingsOf(report)).toEqual([]);
  expect(report.imports).toMatchObject([{ id: "x" }]);
});

test("remote_state names the backend", () => {
  const remote_state = { backend: "s3", generate: { path: "backend.tf", if_exists: "overwrite" }, config: {} };
  expect(check({ remote_state }).basis[0].state).toEqual({ status: "unseen", source: "the s3 backend" });
});

test("a fault points into the file", () => {
  const file = "live/app/terragrunt.hcl.json";
  expect(check({ import: { to: "a.b", id: "c" } }).findings).toMatchObject([{ file, line: 5 }]);
  expect(check({ generate: generate(IMPORT.replace(".app", ".gone")) }).findings).toMatchObject([
    { rule: "core/target-missing", file, line: 9 },
  ]);
});

test("the report rests on the file that Terragrunt reads", () => {
  expect(check({}).basis[0].file).toBe("live/app/terragrunt.hcl.json");
});
