import { describe, expect, test } from "vitest";
import { faults, importBlock, open, PROBE, stateOf } from "./support/hcl.js";
import { folder, run, runJson } from "./support/run.js";

const QUEUES = 'variable "queues" {}\nresource "terraform_data" "q" {\n  for_each = toset(var.queues)\n}\n';
const into = (key) => importBlock(`terraform_data.q["${key}"]`, "x");
const FILES = { "env/dev.tfvars": 'queues = ["a"]', "env/prod.tfvars": 'queues = ["a", "b"]' };

describe("the variables files of a root module", () => {
  const found = (paths, directory = "stacks/app") => {
    const files = Object.fromEntries(
      Object.entries(paths).map(([path, names]) => [path, names.replace(/\w+/g, "$& = 1\n")]),
    );
    const main = `variable "a" {}\nvariable "b" {\n  default = 1\n}\n${PROBE}`;
    const others = { ".git/HEAD": "", "stacks/db/main.tf": PROBE, "stacks/app/main.tf": main };
    const { basis } = open({ ...files, ...others }, { directory }).check();
    return Object.fromEntries((basis[0].environments ?? []).map(({ name, varFiles }) => [name, varFiles.join(" ")]));
  };

  test("are found in it, with what all of them share", () => {
    expect(
      found({ "stacks/app/dev.tfvars": "a", "stacks/app/prod.tfvars": "a", "stacks/app/common.tfvars": "b" }),
    ).toEqual({
      dev: "common.tfvars dev.tfvars",
      prod: "common.tfvars prod.tfvars",
    });
  });

  test("are found below it, in a folder for each", () => {
    expect(
      found({ "stacks/app/envs/dev/terraform.tfvars": "a", "stacks/app/envs/prod/terraform.tfvars": "a" }),
    ).toEqual({
      dev: "envs/dev/terraform.tfvars",
      prod: "envs/prod/terraform.tfvars",
    });
  });

  test("are found beside it, without those of other root modules", () => {
    expect(
      found({ "variables/prod/app.tfvars": "a", "variables/prod/db.tfvars": "a", "variables/prod/common.tfvars": "b" }),
    ).toEqual({
      prod: "../../variables/prod/common.tfvars ../../variables/prod/app.tfvars",
    });
  });

  test.each(["terragrunt.hcl", "terragrunt.hcl.json"])("are not those of a unit below it, with a %s", (name) => {
    const main = `variable "a" {}\n${PROBE}`;
    const { basis } = open({ "main.tf": main, "dev/dev.tfvars": "a = 1", [`dev/${name}`]: "" }).check();
    expect(basis[0].environments).toBeUndefined();
  });

  test("are not examples, backend settings, or files that set none of its variables", () => {
    expect(
      found({ "stacks/app/example.tfvars": "a", "stacks/app/backend.tfvars": "a", "stacks/app/dev.tfvars": "z" }),
    ).toEqual({});
  });
});

describe("a fault", () => {
  test("in every environment is a finding", () => {
    expect(open({ "main.tf": QUEUES + into("c"), ...FILES }).check().findings).toMatchObject([
      { severity: "error", environments: ["dev", "prod"] },
    ]);
  });

  test("in some is a note that names them", () => {
    expect(open({ "main.tf": QUEUES + into("b"), ...FILES }).check()).toMatchObject({
      verdict: "clear",
      findings: [{ severity: "info", message: expect.stringMatching(/^In dev this is blocked/) }],
    });
  });

  test("in some is named in the summary, and the plan that is suggested is for another", async () => {
    const { stdout } = await run(folder({ "main.tf": QUEUES + into("b"), ...FILES }), ["check"]);
    expect(stdout).toContain("1 import: 1 clear. The notes name faults in dev.");
    expect(stdout).toContain("Next: terraform plan -var-file=env/prod.tfvars");
  });

  test("in the only one where the import is active is a finding", () => {
    const switched =
      'import {\n  for_each = length(var.queues) > 1 ? [1] : []\n  to = terraform_data.q["c"]\n  id = "x"\n}\n';
    expect(open({ "main.tf": QUEUES + switched, ...FILES }).check().findings).toMatchObject([
      { severity: "error", environments: ["prod"] },
    ]);
  });

  test("in any that the settings list is a finding, and one can be chosen", async () => {
    const environments = { one: { varFiles: ["env/dev.tfvars"] }, two: { varFiles: ["env/prod.tfvars"] } };
    const directory = folder({
      "main.tf": QUEUES + into("b"),
      ...FILES,
      "tfcustoms.config.json": JSON.stringify({ environments }),
    });
    expect(await runJson(directory, ["check"])).toMatchObject({ status: 1, findings: [{ environments: ["one"] }] });
    expect((await run(directory, ["check", "--environment", "two"])).status).toBe(0);
    expect((await run(directory, ["check", "--environment", "three"])).stderr).toContain("There are one and two.");
  });

  test("that destroys an object of the state in hand stays one", () => {
    const hcl = `variable "queues" {}\nresource "acme_queue" "q" {\n  for_each = toset(var.queues)\n}\n`;
    const state = stateOf({ 'acme_queue.q["b"]': { id: "x" } });
    const switched = `import {\n  for_each = length(var.queues) > 0 ? [1] : []\n  to = acme_queue.q["a"]\n  id = "x"\n}\n`;
    expect(open({ "main.tf": hcl + switched, ...FILES }, { state }).check().verdict).toBe("risky");
  });
});

describe("workspaces", () => {
  const byMap = 'locals {\n  all = { dev = ["a"], prod = ["a", "b"] }\n  own = local.all[terraform.workspace]\n}\n';
  const queues = 'resource "terraform_data" "q" {\n  for_each = toset(local.own)\n}\n';

  test("that a map names are all that there are", () => {
    expect(open(byMap + queues + into("a")).check().findings).toEqual([]);
    expect(faults(open(byMap + queues + into("c")).check())).toEqual(["error core/target-key"]);
  });

  test("that a comparison names are not, so a fault needs proof in any other", () => {
    const compared = 'locals {\n  own = terraform.workspace == "dev" ? ["a"] : [terraform.workspace]\n}\n';
    expect(open(compared + queues + into("prod")).check().verdict).toBe("clear");
  });
});

test("id picks no environment, and names the candidates", () => {
  const hcl =
    'variable "env" {}\nvariable "team" {}\nresource "aws_iam_user" "a" {\n  name = var.env\n}\nresource "aws_iam_user" "b" {\n  name = var.team\n}\n';
  const files = { "main.tf": hcl, "dev.tfvars": 'env = "d"\nteam = "t"', "prod.tfvars": 'env = "p"\nteam = "t"' };
  expect(open(files).ids().ids).toMatchObject([
    {
      id: null,
      needs: [{ fix: 'Choose among dev (dev.tfvars) and prod (prod.tfvars), as with the option environment: "dev".' }],
    },
    { id: "t" },
  ]);
  expect(open(files, { environment: "prod" }).ids().ids[0].id).toBe("p");
});
