import { describe, expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { cacheHash } from "./cache.js";
import { findingsOf, generateBlock, IMPORT, MODULE, openUnit, repository, SOURCE } from "./unit.fixture.js";

const include = (more = "", file = "root") =>
  `include "${file}" {\n  path = find_in_parent_folders("${file}.hcl")\n  ${more}\n}\n`;
const named = (expression) => `inputs = { name = ${expression} }\n`;
const extra = (body) => `terraform {\n  extra_arguments "a" {\n    commands = ["plan"]\n    ${body}\n  }\n}\n`;
const DEEP = 'merge_strategy = "deep"';
const SOPS = 'yamldecode(sops_decrypt_file("s.yaml"))';

describe("the ID that the engine gets", () => {
  test.each([
    [
      "a deep merge joins lists and maps",
      '{"a":1,"b":2,"l":["p","u"]}',
      include(DEEP) + named('{ b = 2, l = ["u"] }'),
      { "root.hcl": named('{ a = 1, l = ["p"] }') },
    ],
    [
      "no_merge takes nothing",
      "own",
      include('merge_strategy = "no_merge"') + named('"own"'),
      { "root.hcl": generateBlock("imports.tf", "") },
    ],
    [
      "an include without a label",
      "x",
      "include {\n  path = find_in_parent_folders()\n  expose = true\n}\n" + named("include.locals.a"),
      { "terragrunt.hcl": 'locals {\n  a = "x"\n}\n' },
    ],
    [
      "paths in an included file",
      "live/app ../.. app beside-root",
      include(),
      {
        "root.hcl": named(
          '"${path_relative_to_include()} ${path_relative_from_include()} ${basename(get_terragrunt_dir())} ${file("f")}"',
        ),
        f: "beside-root",
        "live/app/f": "in-unit",
      },
    ],
    [
      "paths in a file that is read",
      "common app",
      named('read_terragrunt_config("../../common/a.hcl").locals.a'),
      {
        "common/a.hcl":
          'locals {\n  a = "${basename(get_terragrunt_dir())} ${basename(get_original_terragrunt_dir())}"\n}\n',
      },
    ],
    [
      "try() gets past a file that fails",
      "x",
      named('try(read_terragrunt_config("a.hcl").locals.a, "x")'),
      { "live/app/a.hcl": "locals {\n  a = local.b\n}\n" },
    ],
    ["what follows an unknown in merge()", "x", `inputs = merge(${SOPS}, { name = "x" })\n`, {}],
    ["what precedes one", null, `inputs = merge({ name = "x" }, ${SOPS})\n`, {}],
    ["a unit's input over unknown ones", "x", include() + named('"x"'), { "root.hcl": `inputs = ${SOPS}\n` }],
    ["an unset variable of the environment", null, named('get_env("UNSET")'), {}],
    ["a function that asks a cloud", null, named("get_aws_caller_identity_arn()"), {}],
    ["a time", null, named("timestamp()"), {}],
    [
      "a dependency in S3",
      null,
      'dependency "a" {\n  config_path = "../a"\n  mock_outputs = { a = "mock" }\n}\n' +
        named("dependency.a.outputs.a"),
      { "live/a/terragrunt.hcl": 'remote_state {\n  backend = "s3"\n}\n' },
    ],
    ["the shell over an input", "shell", named('"input"'), {}, { TF_VAR_name: "shell" }],
    ["env_vars over the shell", "extra", extra('env_vars = { TF_VAR_name = "extra" }'), {}, { TF_VAR_name: "shell" }],
    [
      "a flag over tfvars",
      "flag",
      extra('arguments = ["-var", "name=flag"]'),
      { "live/app/terraform.tfvars": 'name = "auto"' },
    ],
    [
      "a variables file over a flag",
      "file",
      extra('arguments = ["-var=name=flag"]\n    optional_var_files = ["none.tfvars", "a.tfvars"]'),
      { "live/app/a.tfvars": 'name = "file"' },
    ],
    ["an unknown variables file", null, named('"x"') + extra('arguments = ["-var-file=${get_env("E")}.tfvars"]'), {}],
    ["generated tfvars", "made", named('"x"') + generateBlock("a.auto.tfvars", 'name = "made"'), {}],
    [
      "the unit's file over the module's",
      "unit",
      "",
      {
        "modules/app/imports.tf": IMPORT,
        "live/app/imports.tf": IMPORT.replace("var.name", 'file("id")'),
        "live/app/id": "unit",
      },
    ],
    [
      "a template with an unknown in it",
      "x",
      'generate "a" {\n  path = "imports.tf"\n  if_exists = "overwrite"\n  contents = templatefile("t", { id = "x", other = run_cmd("a") })\n}\n',
      { "live/app/t": `locals {\n  a = "\${other}"\n}\n${IMPORT.replace("var.name", '"${id}"')}` },
    ],
    [
      "generate as an argument",
      "x",
      'generate = read_terragrunt_config("a.hcl").generate\n',
      { "live/app/a.hcl": generateBlock("imports.tf", IMPORT.replace("var.name", '"x"')) },
    ],
  ])("%s", (_, id, unit, files, env = {}) => {
    const report = openUnit(unit, files, { env }).check();
    expect(findingsOf(report)).toEqual([]);
    expect(report.imports.map((each) => each.id)).toEqual([id]);
  });
});

test("a finding in a generated file points into its block", () => {
  const unit = generateBlock("imports.tf", '    import {\n      to = terraform_data.${"ap"}x\n      id = "a"\n    }');
  expect(openUnit(unit).check().findings).toMatchObject([
    { rule: "core/target-missing", file: "live/app/terragrunt.hcl", line: 9, column: 12 },
  ]);
});

test("a finding in a template points into that file", () => {
  const unit =
    'generate "a" {\n  path = "imports.tf"\n  if_exists = "overwrite"\n  contents = templatefile("t.tftpl", { id = "a" })\n}\n';
  const template = '\nimport {\n  to = terraform_data.gone\n  id = "${id}"\n}\n';
  expect(openUnit(unit, { "live/app/t.tftpl": template }).check().findings).toMatchObject([
    { file: "live/app/t.tftpl", line: 3, column: 8 },
  ]);
});

test("a finding in a stack's copy points at the original", () => {
  const imports = IMPORT.replace(".app", ".gone").replace("var.name", '"a"');
  const files = {
    "stack/terragrunt.stack.hcl": 'unit "a" {\n  source = "../live/app"\n  path = "a"\n}\n',
    "live/app/imports.tf": imports,
    "stack/.terragrunt-stack/a/imports.tf": imports,
    "stack/.terragrunt-stack/a/terragrunt.hcl": "",
  };
  const { findings } = openUnit("", files, { directory: "stack/.terragrunt-stack/a" }).check();
  expect(findings).toMatchObject([{ rule: "core/target-missing", file: "live/app/imports.tf" }]);
});

test("a remote source is read from the cache, if that holds the same version", () => {
  const copy = `live/app/.terragrunt-cache/${cacheHash("/home/user/project/live/app")}/hash`;
  const check = (ref) =>
    openUnit("", {
      "live/app/terragrunt.hcl": `terraform {\n  source = "git::https://example.com/m.git//app?ref=${ref}"\n}\n`,
      [`${copy}/.terragrunt-source-version`]: cacheHash("ref=v1"),
      [`${copy}/app/main.tf`]: MODULE.replace('"app"', '"other"'),
    }).check();
  expect(findingsOf(check("v1"))).toEqual(["error core/target-missing"]);
  expect(findingsOf(check("v2"))).toEqual([]);
});

describe("a default of get_env", () => {
  const guarded = (forEach) => ({
    "live/app/imports.tf": `import {\n  for_each = ${forEach}\n  to = terraform_data.app\n  id = "a"\n}\n`,
  });
  const unit = named('get_env("STAGE", "local")');

  test("proves no fault", () => {
    const files = guarded("{ prod = [1] }[var.name]");
    expect(findingsOf(openUnit(unit, files).check())).toEqual(["info core/expression"]);
    expect(findingsOf(openUnit(unit, files, { env: { STAGE: "local" } }).check())).toEqual(["error core/expression"]);
  });

  test("hides no import", () => {
    expect(openUnit(unit, guarded('var.name == "local" ? [] : [1]')).check().imports).toHaveLength(1);
  });
});

test("commands and advice say terragrunt", () => {
  const files = {
    "live/app/imports.tf": "",
    "root.hcl": 'remote_state {\n  backend = "s3"\n  generate = { path = "b.tf", if_exists = "overwrite" }\n}\n',
  };
  const answers = { name: "ids", content: '{ "terraform_data.app": "a" }' };
  const generated = openUnit(include() + named('"a"'), files).generate({ commands: true, answers });
  expect(generated.text).toBe("terragrunt import terraform_data.app a\n");
  expect(generated.notes).toEqual(["Run the commands in live/app: Terragrunt has no -chdir."]);
  expect(generated.unchecked[0].fix).toContain("terragrunt state pull");
});

describe("several units", () => {
  const files = repository(include() + named('"a"'), {
    "root.hcl": "",
    "live/terragrunt.hcl": "",
    "live/other/terragrunt.hcl": `${SOURCE}include {\n  path = find_in_parent_folders()\n}\n${named('"b"')}`,
    "live/skipped/terragrunt.hcl": `${SOURCE}exclude {\n  if = true\n  actions = ["all"]\n}\n`,
    "modules/app/imports.tf": IMPORT,
    "live/app/imports.tf": IMPORT,
  });
  const idsByRoot = ({ imports }) => imports.map(({ root, id }) => `${root} ${id}`);

  test("a recursive check finds them, and neither their parent nor their module", () => {
    const report = inspect(memory(files)).checkAll();
    expect(idsByRoot(report)).toEqual(["live/app a", "live/other b"]);
    expect(report.basis).toHaveLength(2);
  });

  test("their module is judged through them", () => {
    const inspection = inspect(memory(files), { directory: "modules/app" });
    expect(idsByRoot(inspection.check())).toEqual(["live/app a", "live/other b"]);
    expect(idsByRoot(inspection.checkAll())).toEqual(["live/app a", "live/other b"]);
    expect(() => inspection.ids()).toThrow("live/app and live/other");
  });

  test("a fault that they share is one finding", () => {
    const broken = { ...files, "modules/app/more.tf": IMPORT.replace(".app", ".gone") };
    expect(inspect(memory(broken)).checkAll().findings).toMatchObject([{ environments: ["live/app", "live/other"] }]);
  });
});

describe("limits", () => {
  const reading = (name) =>
    `locals {\n  a = read_terragrunt_config("${name}.hcl")\n  b = read_terragrunt_config("${name}.hcl")\n}\n`;
  const chain = (length) =>
    Object.fromEntries(
      Array.from({ length: length + 1 }, (_, n) => [`live/app/${n}.hcl`, n < length ? reading(n + 1) : ""]),
    );

  test("files that read one another in a cycle are refused", () => {
    expect(() => openUnit(reading("a"), { "live/app/a.hcl": reading("terragrunt") }).check()).toThrow(
      /a\.hcl:2: .* in a cycle/,
    );
  });

  test("each file of a chain is read once, and one past the limit is refused", () => {
    expect(openUnit(reading(0), chain(30)).check().verdict).toBe("clear");
    expect(() => openUnit(reading(0), chain(40)).check()).toThrow("past the limit of 32");
  });

  test("units that depend on one another are not followed round", () => {
    const depending = (path) =>
      `dependency "a" {\n  config_path = "${path}"\n}\nremote_state {\n  backend = dependency.a.outputs.b\n}\n`;
    const files = {
      "live/a/terragrunt.hcl": depending("../app"),
      "live/app/b.tf": 'terraform {\n  backend "s3" {}\n}\n',
    };
    expect(openUnit(depending("../a"), files).check().verdict).toBe("clear");
  });
});
