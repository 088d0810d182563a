import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { AWS, importBlock, open, stateOf } from "./support/hcl.js";
import { folder, run } from "./support/run.js";

const data = (name, body = "") => `resource "terraform_data" "${name}" {\n${body}}\n`;
const call = (name, body = "", source = "./mod") => `module "${name}" {\n  source = "${source}"\n${body}}\n`;
const removed = (from) => `removed {\n  from = ${from}\n\n  lifecycle {\n    destroy = false\n  }\n}\n`;
const BUILT_IN = 'provider["terraform.io/builtin/terraform"]';

const oldState = (addresses, version?) =>
  stateOf(
    Object.fromEntries(addresses.map((each, index) => [each, { id: `id${index}`, $provider: BUILT_IN }])),
    version,
  );

/** Generates in `new`, from a state that lies in `old`. */
function handOver(files, addresses, wanted = {}, version?) {
  const fromState = { name: "old/terraform.tfstate", content: oldState(addresses, version) };
  return open(files, { directory: "new" }).generate({ fromState, ...wanted });
}

const editsOf = ({ oldSide }) => oldSide.edits.map(({ action, file, line }) => `${action} ${file}:${line}`);

describe("modules", () => {
  const twoCalls = { "old/main.tf": call("a") + call("b"), "old/mod/main.tf": data("x") + data("y") };
  const objects = ["a", "b"].flatMap((name) => [`module.${name}.terraform_data.x`, `module.${name}.terraform_data.y`]);

  test("one of two calls goes as a whole, and the shared resources stay", () => {
    const generated = handOver({ ...twoCalls, "new/main.tf": call("a", "", "../old/mod") }, objects);
    expect([generated.oldSide.hcl, editsOf(generated)]).toEqual([removed("module.a"), ["delete old/main.tf:1"]]);
  });

  const partly = { "new/main.tf": data("x") };
  const map = { "module.a.terraform_data.x": "terraform_data.x" };

  test.each([
    ["another call", twoCalls, "module.b calls its module too"],
    ["other roots, maybe", { "old/main.tf": call("a", "", "../mod"), "mod/main.tf": data("x") + data("y") }, "outside"],
    [
      "the new root",
      { ...twoCalls, "old/main.tf": call("a"), "new/more.tf": call("c", "", "../old/mod") },
      "the new configuration calls",
    ],
    ["calls out of sight", {}, "out of sight"],
  ])("a resource is not deleted from a module that is shared with %s", (_, files, because) => {
    const { oldSide } = handOver({ ...files, ...partly }, objects.slice(0, 2), { map });
    expect(oldSide).toMatchObject({
      hcl: "",
      edits: [{ action: "by-hand", message: expect.stringContaining(because) }],
    });
    expect(oldSide.commands).toEqual([expect.stringMatching(/state rm module\.a\.terraform_data\.x$/)]);
  });

  test("it is deleted from a module that only one call uses", () => {
    const generated = handOver({ ...twoCalls, "old/main.tf": call("a"), ...partly }, objects.slice(0, 2), { map });
    expect(generated.oldSide.hcl).toBe(removed("module.a.terraform_data.x"));
    expect(editsOf(generated)).toEqual(["delete old/mod/main.tf:1"]);
  });

  test("a call with a provider configuration of its own needs state rm", () => {
    const object = { id: "a", name: "a", $provider: 'module.a.provider["registry.terraform.io/hashicorp/aws"]' };
    const fromState = stateOf({ "module.a.aws_cloudwatch_log_group.g": object });
    const hcl = `${AWS}resource "aws_cloudwatch_log_group" "g" {\n  name = "a"\n}\n`;
    const { oldSide } = open(hcl).generate({ fromState, map: { "module.a": "" } });
    expect(oldSide).toMatchObject({ hcl: "", commands: ["terraform state rm module.a"], runInOldRoot: true });
  });
});

describe("some instances of a block", () => {
  const counted = [0, 1, 2].map((index) => `terraform_data.q[${index}]`);
  const takeIndex = (index, count = 3) =>
    handOver({ "old/main.tf": data("q", `  count = ${count}\n`), "new/main.tf": data("a") }, counted, {
      map: { [counted[index]]: "terraform_data.a" },
    }).oldSide;

  test("the indexes above one that leaves are moved down, the lowest first", () => {
    const { commands, edits, hcl } = takeIndex(0);
    expect([hcl, ...commands]).toEqual([
      "",
      "terraform -chdir=old state rm 'terraform_data.q[0]'",
      "terraform -chdir=old state mv 'terraform_data.q[1]' 'terraform_data.q[0]'",
      "terraform -chdir=old state mv 'terraform_data.q[2]' 'terraform_data.q[1]'",
    ]);
    expect(edits[0].message).toContain("set `count = 2`, and write `[1, 2][count.index]`");
  });

  test("the last index moves no other", () => {
    expect(takeIndex(2)).toMatchObject({
      commands: { length: 1 },
      edits: [{ message: "In terraform_data.q, set `count = 2`." }],
    });
  });

  test("a count that is lowered already is not lowered again, and one that disagrees with state is left to a person", () => {
    expect(takeIndex(0, 2)).toMatchObject({ commands: { length: 3 }, edits: [] });
    expect(takeIndex(0, 5)).toMatchObject({ commands: { length: 1 }, edits: [{ action: "by-hand" }] });
  });

  test("a key is filtered out in the block, and what is made from the block is named", () => {
    const old = data("q", '  for_each = toset(["a", "b"])\n') + data("child", "  for_each = terraform_data.q\n");
    const generated = handOver(
      { "old/main.tf": old, "new/main.tf": data("q", '  for_each = toset(["a"])\n') },
      ["q", "child"].flatMap((name) => [`terraform_data.${name}["a"]`, `terraform_data.${name}["b"]`]),
    );
    expect(editsOf(generated)).toEqual(["replace-reference old/main.tf:5", "drop-instances old/main.tf:1"]);
    expect(generated.oldSide.edits[1].message).toContain('if !contains(["a"], key)');
  });
});

describe("the old root", () => {
  const files = { "old/main.tf": data("a") + data("b"), "new/main.tf": data("a") };
  const both = ["terraform_data.a", "terraform_data.b"];

  test.each([
    ["1.6.6", {}, "Terraform 1.6.6", false],
    ["1.7.5", {}, "Terraform 1.7.5", true],
    ["1.5.7", { "old/.terraform-version": "1.9.8" }, "Terraform 1.9.8", true],
  ])("a state of %s, beside %j, gets advice for %s", (version, more, engine, hasBlocks) => {
    const { oldSide } = handOver({ ...files, ...more }, both, {}, version);
    expect([oldSide.engine, oldSide.hcl !== "", oldSide.commands.length === 0]).toEqual([engine, hasBlocks, hasBlocks]);
  });

  test("OpenTofu before 1.10 gets state rm, whatever the new side runs", () => {
    const object = { id: "a", name: "a", $provider: 'provider["registry.opentofu.org/hashicorp/aws"]' };
    const fromState = stateOf({ "aws_cloudwatch_log_group.g": object }, "1.9.1");
    const { oldSide } = open(`${AWS}resource "aws_cloudwatch_log_group" "g" {\n  name = "a"\n}\n`).generate({
      fromState,
    });
    expect(oldSide).toMatchObject({ hcl: "", commands: ["tofu state rm aws_cloudwatch_log_group.g"] });
  });

  test("a pulled state needs it named, and a stranger's folder is not taken for it", () => {
    const fromState = { name: "tmp/pulled.json", content: oldState(both) };
    const inspection = open({ ...files, "tmp/main.tf": data("other") }, { directory: "new" });
    expect(inspection.generate({ fromState }).oldSide).toMatchObject({ root: null, edits: [{ action: "delete" }] });
    expect(editsOf(inspection.generate({ fromState, fromRoot: "old" }))).toEqual(["delete old/main.tf:1"]);
    expect(() => inspection.generate({ fromState, fromRoot: "odl" })).toThrow("holds no Terraform configuration");
    expect(() => inspection.generate({ fromState, fromRoot: "new" })).toThrow("is the new root module");
  });

  test("a workspace's state is changed in that workspace", () => {
    const fromState = { name: "old/terraform.tfstate.d/prod/terraform.tfstate", content: oldState(both, "1.5.7") };
    expect(open(files, { directory: "new" }).generate({ fromState }).oldSide.commands).toEqual([
      "TF_WORKSPACE=prod terraform -chdir=old state rm terraform_data.a",
    ]);
  });

  test("its import blocks and references are listed", () => {
    const more = `${importBlock("terraform_data.a", "id0")}output "a" {\n  value = terraform_data.a.id\n}\n`;
    expect(editsOf(handOver({ ...files, "old/more.tf": more }, both))).toEqual([
      "delete old/main.tf:1",
      "replace-reference old/more.tf:6",
      "delete-import old/more.tf:1",
    ]);
  });

  test("an object whose block is gone, and that nothing takes over, is warned of", () => {
    const { oldSide, complete } = handOver({ ...files, "old/main.tf": "" }, both);
    expect([oldSide.hcl, oldSide.edits, complete]).toEqual([removed("terraform_data.a"), [], false]);
    expect(oldSide.warnings).toEqual([expect.stringMatching(/no block for terraform_data\.b.*DESTROYS/)]);
  });

  test("a move that it has not applied yet holds the advice back", () => {
    const moved = `${data("c")}${data("b")}moved {\n  from = terraform_data.a\n  to = terraform_data.c\n}\n`;
    expect(handOver({ ...files, "old/main.tf": moved }, both)).toMatchObject({ complete: false, oldSide: { hcl: "" } });
  });

  test("it lets go of what an earlier run wrote a block for, and not of another object", () => {
    const again = (id) => handOver({ ...files, "new/imports.tf": importBlock("terraform_data.a", id) }, both);
    expect(again("id0")).toMatchObject({ complete: true, oldSide: { hcl: removed("terraform_data.a") } });
    expect(again("other")).toMatchObject({ complete: false, oldSide: { hcl: "", edits: [] } });
  });

  test("the summary lists what to delete, also when the removed blocks go to a file", async () => {
    const directory = folder({ ...files, "old/terraform.tfstate": oldState(both) });
    const flags = ["--chdir", "new", "--from-state", "../old/terraform.tfstate", "--removed-out"];
    const { stderr } = await run(directory, ["generate", ...flags, "../old/removed.tf"]);
    expect(stderr).toMatch(/\.\.\/old\/main\.tf:1\n +Delete the block of terraform_data\.a\./);
    expect(fs.readFileSync(path.join(directory, "old/removed.tf"), "utf8")).toBe(removed("terraform_data.a"));
    expect((await run(directory, ["generate", ...flags, "removed.tf"])).stderr).toContain("part of the new root");
  });
});

describe("the old object", () => {
  const group = (body) => `${AWS}resource "aws_security_group" "web" {\n  name = "web"\n${body}}\n`;
  const fromState = (more) =>
    stateOf({ "aws_security_group.web": { id: "sg-0a1b2c3d", name: "web", vpc_id: "vpc-0a1b2c3d", ...more } });

  test.each([
    ['  vpc_id = "vpc-0a1b2c3d"\n', { description: "Managed by Terraform" }, "clear"],
    ['  vpc_id = "vpc-0a1b2c3d"\n', { description: "Made by hand" }, "risky"],
    ['  vpc_id = "vpc-9f8e7d6c"\n', {}, "risky"],
    ['  vpc_id = "vpc-9f8e7d6c"\n  lifecycle {\n    ignore_changes = [vpc_id]\n  }\n', {}, "clear"],
  ])("is compared with %j, where it has %j: %s", (body, more, verdict) => {
    expect(open(group(body)).generate({ fromState: fromState(more) }).verdict).toBe(verdict);
  });

  test("in another region than the import would look in, it is left out and not let go", () => {
    const arn = "arn:aws:ec2:us-east-1:111111111111:security-group/sg-0a1b2c3d";
    const pinned = `terraform {\n  required_providers {\n    aws = { version = "5.31.0" }\n  }\n}\n`;
    const { leftOut, oldSide } = open(pinned + group("")).generate({ fromState: fromState({ arn }) });
    expect([leftOut[0]?.needs[0].because, oldSide.hcl]).toEqual([expect.stringContaining("another region"), ""]);
  });
});
