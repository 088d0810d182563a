import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { findingsOf, IMPORT, MODULE } from "./unit.fixture.js";

const block = (type, path, source, more = "") =>
  `${type} "${path}" {\n  source = "${source}"\n  path = "${path}"\n  ${more}\n}\n`;
const APP = "${get_repo_root()}/units/app";
const app = (path, name, more = "") => block("unit", path, APP, `values = { name = ${name} }\n  ${more}`);

const repository = (stack, files = {}) => ({
  ".git/HEAD": "",
  "live/root.hcl": "",
  "live/prod/terragrunt.stack.hcl": stack,
  "modules/app/main.tf": MODULE,
  "units/app/imports.tf": IMPORT,
  "units/app/terragrunt.hcl": `include {\n  path = find_in_parent_folders("root.hcl")\n}
terraform {\n  source = "\${get_repo_root()}/modules//app"\n}
inputs = { name = "\${values.name}-\${basename(get_terragrunt_dir())}" }\n`,
  ...files,
});
const open = (files, directory = ".") => inspect(memory(files), { directory });
const idsByRoot = ({ imports }) => imports.map(({ root, id }) => `${root} ${id}`).sort();

const NESTED = repository(
  'locals {\n  env = "prod"\n}\n' +
    app("a/app", "local.env") +
    app("flat", '"beside"', "no_dot_terragrunt_stack = true") +
    block("stack", "inner", "../..//stacks/inner", "values = { env = local.env }"),
  { "stacks/inner/terragrunt.stack.hcl": app("app", '"${values.env}-${basename(get_terragrunt_dir())}"') },
);

test.each([
  ["a recursive check", () => open(NESTED).checkAll()],
  ["a check in the stack", () => open(NESTED, "live/prod").check()],
  ["a check in the unit that is copied", () => open(NESTED, "units/app").check()],
  ["a check in the module", () => open(NESTED, "modules/app").check()],
])("%s judges the units that a stack would generate", (_, check) => {
  const report = check();
  expect(idsByRoot(report)).toEqual([
    "live/prod/.terragrunt-stack/a/app prod-app",
    "live/prod/.terragrunt-stack/inner/.terragrunt-stack/app prod-inner-app",
    "live/prod/flat beside-flat",
  ]);
  expect(report).toMatchObject({ findings: [], unchecked: [], basis: { length: 3 } });
});

test("the other commands say how to get a unit", () => {
  expect(() => open(NESTED, "modules/app").ids()).toThrow("after `terragrunt stack generate`");
  expect(() => open(NESTED, "live/prod").ids()).toThrow("that `terragrunt stack generate` puts");
});

test.each(["ids", "generate", "providers", "diagram"])("%s in a unit that several copies share names them", (job) => {
  expect(() => open(NESTED, "units/app")[job]()).toThrow(
    /^Terragrunt runs this unit in .*live\/prod\/flat.* Run this in one of them, after `terragrunt stack generate`\.$/,
  );
});

test("a unit with one copy is read as that copy, with its values and its folder's name", () => {
  const files = repository(app("shop", '"prod"'), {
    "modules/app/main.tf": 'variable "name" {}\nresource "terraform_data" "app" {\n  for_each = toset([var.name])\n}\n',
  });
  const { ids } = open(files, "units/app").ids();
  expect(ids.map(({ address }) => address)).toEqual(['terraform_data.app["prod-shop"]']);
});

test("a fault is one finding, in the file that is copied", () => {
  const files = { ...NESTED, "units/app/imports.tf": IMPORT.replace(".app", ".gone") };
  expect(open(files).checkAll().findings).toMatchObject([
    { rule: "core/target-missing", file: "units/app/imports.tf" },
  ]);
});

test("a fixed ID that every copy imports is noted", () => {
  const files = { ...NESTED, "units/app/imports.tf": IMPORT.replace("var.name", '"a"') };
  expect(findingsOf(open(files).checkAll())).toEqual(["info terragrunt/shared-import"]);
});

test("prune keeps a block that another copy needs", () => {
  const provider = 'provider["terraform.io/builtin/terraform"]';
  const resources = [{ mode: "managed", type: "terraform_data", name: "app", provider, instances: [{}] }];
  const state = JSON.stringify({ version: 4, resources });
  expect(inspect(memory({ ...NESTED, "root.hcl": "" }), { directory: "units/app", state }).prune().changes).toEqual([]);
});

test("a copy that has been generated is read as it is", () => {
  const files = repository(app("a", '"new"') + app("b", '"new"'));
  for (const name of ["imports.tf", "terragrunt.hcl"])
    files[`live/prod/.terragrunt-stack/a/${name}`] = files[`units/app/${name}`];
  files["live/prod/.terragrunt-stack/a/terragrunt.values.hcl"] = 'name = "old"\n';
  expect(idsByRoot(open(files).checkAll())).toEqual([
    "live/prod/.terragrunt-stack/a old-a",
    "live/prod/.terragrunt-stack/b new-b",
  ]);
});

test("a value that is not known spoils only its own unit", () => {
  expect(idsByRoot(open(repository(app("a", 'run_cmd("x")') + app("b", '"b"'))).checkAll())).toEqual([
    "live/prod/.terragrunt-stack/a null",
    "live/prod/.terragrunt-stack/b b-b",
  ]);
});

test.each([
  ["is remote", block("unit", "a", "git::https://example.com/catalog.git//units/app")],
  ["is remote", block("stack", "a", "git::https://example.com/catalog.git//stacks/app")],
  ["is not known", block("unit", "a", '${get_env("CATALOG")}/app')],
  ["names no unit", block("unit", "a", "../gone")],
  ["holds itself", block("stack", "a", "${get_repo_root()}/live/prod")],
  ["does not parse", "unit {{\n"],
])("what cannot be read is unchecked: %s", (reason, stack) => {
  const report = open(repository(stack), "live/prod").check();
  expect(report.findings).toEqual([]);
  expect(report.unchecked).toMatchObject([
    { message: expect.stringContaining(reason), fix: "Run `terragrunt stack generate` in live/prod, and check again." },
  ]);
});

test("a copy whose module is remote says how to download it", () => {
  const unit = 'terraform {\n  source = "git::https://example.com/other.git//app"\n}\n';
  const { unchecked } = open(repository(app("a", '"a"'), { "units/app/terragrunt.hcl": unit }), "live/prod").check();
  expect(unchecked.map(({ fix }) => fix)).toContain("Run `terragrunt stack run init` in live/prod, and check again.");
});

test("a remote unit casts no doubt on a root module beside it", () => {
  const stack = block("unit", "a", "git::https://example.com/catalog.git//units/app");
  const report = open(
    repository(stack, { "other/main.tf": MODULE + IMPORT.replace(".app", ".gone") }),
    "other",
  ).check();
  expect(findingsOf(report)).toEqual(["error core/target-missing"]);
});

test("stacks that multiply past the limit are refused", () => {
  const many = (type, source) => Array.from({ length: 101 }, (_, n) => block(type, `copy${n}`, source)).join("");
  const files = repository(many("stack", "../../inner"), { "inner/terragrunt.stack.hcl": many("unit", APP) });
  expect(() => open(files, "live/prod").check()).toThrow("past the limit of 10000");
});

test("an original that has changed since the stack was generated is unchecked", () => {
  const files = repository(app("app", '"a"'));
  const copy = "live/prod/.terragrunt-stack/app";
  const generated = {
    ...files,
    [`${copy}/terragrunt.hcl`]: files["units/app/terragrunt.hcl"],
    [`${copy}/terragrunt.values.hcl`]: 'name = "a"\n',
    [`${copy}/imports.tf`]: IMPORT,
  };
  const unchecked = (more) =>
    open({ ...generated, ...more }, copy)
      .check()
      .unchecked.map(({ message }) => message)
      .join();
  expect(unchecked({})).not.toContain("since the stack was generated");
  expect(unchecked({ "units/app/imports.tf": IMPORT + IMPORT })).toContain(
    "units/app/imports.tf since the stack was generated",
  );
});
