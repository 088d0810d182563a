import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { AWS, importBlock } from "./support/hcl.js";
import { folder, run } from "./support/run.js";

const MAIN = `${AWS}resource "aws_lambda_permission" "a" {\n  function_name = "enrich"\n  statement_id = "Allow"\n}\n`;
const read = (directory, name) => fs.readFileSync(path.join(directory, name), "latin1");

async function fixed(id, main = MAIN, to = "aws_lambda_permission.a") {
  const directory = folder({ "main.tf": main, "imports.tf": importBlock(to, id) });
  await run(directory, ["check", "--fix"]);
  return /id = "(.*)"/.exec(read(directory, "imports.tf"))[1];
}

test.each(["Allow", "enrich:Allow", "Allow,enrich"])("%s is respelt", async (id) => {
  expect(await fixed(id)).toBe("enrich/Allow");
});

test.each(["Deny", "other:Allow", "other/Allow", "enrich-v2,Allow"])(
  "%s contradicts the configuration, and stays",
  async (id) => {
    expect(await fixed(id)).toBe(id);
  },
);

test("an ID that the cloud assigned is not swapped for a built one", async () => {
  const main = `${AWS}resource "aws_route_table_association" "a" {\n  subnet_id = "subnet-1a"\n  route_table_id = "rtb-2b"\n}\n`;
  expect(await fixed("rtbassoc-3c", main, "aws_route_table_association.a")).toBe("rtbassoc-3c");
});

test("a misplaced ID is moved only if it names the configured object", async () => {
  const main = `provider "google" {\n  project = "shop-prod"\n  region = "us-east1"\n}\nresource "google_compute_address" "a" {\n  name = "a"\n  region = "europe-west1"\n}\n`;
  expect(await fixed("a", main, "google_compute_address.a")).toMatch(/europe-west1.*\/a$/);
  expect(await fixed("b", main, "google_compute_address.a")).toBe("b");
});

test("no suggestion borrows a part from an ID whose parts are swapped", async () => {
  const main = `${AWS}resource "aws_glue_catalog_table" "a" {\n  name = "t"\n  database_name = "d"\n}\n`;
  const directory = folder({ "main.tf": main + importBlock("aws_glue_catalog_table.a", "t:d:123456789012") });
  const { stdout } = await run(directory, ["check"]);
  expect(stdout).toContain("core/id-format");
  expect(stdout).not.toContain("t:d:t");
});

test("no other byte changes, and modes and links stay", async () => {
  const text = (id) =>
    `\xEF\xBB\xBF# caf\xE9\r\nimport {\r\n\tto = aws_lambda_permission.a\r\n\tid =  /* \xC3\xA9 */ "${id}" # \xFF\r\n}`;
  const directory = folder({ "main.tf": MAIN, "shared/imports.txt": Buffer.from(text("Allow"), "latin1") });
  fs.chmodSync(path.join(directory, "shared/imports.txt"), 0o640);
  fs.symlinkSync("shared/imports.txt", path.join(directory, "imports.tf"));
  expect((await run(directory, ["check", "--fix"])).status).toBe(0);
  expect(read(directory, "shared/imports.txt")).toBe(text("enrich/Allow"));
  expect(fs.lstatSync(path.join(directory, "imports.tf")).isSymbolicLink()).toBe(true);
  expect(fs.statSync(path.join(directory, "imports.tf")).mode & 0o777).toBe(0o640);
  expect(fs.readdirSync(path.join(directory, "shared"))).toEqual(["imports.txt"]);
});

test("a dry run shows the diff and writes nothing", async () => {
  const imports = importBlock("aws_lambda_permission.a", "Allow");
  const directory = folder({ "main.tf": MAIN, "imports.tf": imports });
  const { stdout, status } = await run(directory, ["check", "--fix", "--dry-run"]);
  expect(stdout).toContain('-  id = "Allow"\n+  id = "enrich/Allow"');
  expect([status, read(directory, "imports.tf")]).toEqual([1, imports]);
});

test("nothing under .terraform is written", async () => {
  const module = MAIN.replace(AWS, "") + importBlock("aws_lambda_permission.a", "Allow");
  const directory = folder({
    "main.tf": `${AWS}module "m" {\n  source = "acme/m/aws"\n}\n`,
    ".terraform/modules/modules.json": JSON.stringify({ Modules: [{ Key: "m", Dir: ".terraform/modules/m" }] }),
    ".terraform/modules/m/main.tf": module,
  });
  expect((await run(directory, ["check", "--fix"])).stdout).toContain("core/id-format");
  expect(read(directory, ".terraform/modules/m/main.tf")).toBe(module);
});

test("a literal that two roots share stays, where they need different IDs", async () => {
  const imports = importBlock("aws_lambda_permission.a", "Allow");
  const directory = folder({
    "a/main.tf": MAIN,
    "a/imports.tf": imports,
    "b/main.tf": MAIN.replace("enrich", "other"),
  });
  fs.symlinkSync("../a/imports.tf", path.join(directory, "b/imports.tf"));
  await run(directory, ["check", "--recursive", "--fix"]);
  expect(read(directory, "a/imports.tf")).toBe(imports);
});

test("an ID in the JSON syntax is respelt too", async () => {
  const json = (id) => JSON.stringify({ import: [{ to: "aws_lambda_permission.a", id }] });
  const directory = folder({ "main.tf": MAIN, "imports.tf.json": json("Allow") });
  await run(directory, ["check", "--fix"]);
  expect(read(directory, "imports.tf.json")).toBe(json("enrich/Allow"));
});
