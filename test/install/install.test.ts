import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folder, ROOT } from "../support/run.js";

const MINUTES = 10 * 60_000;
const PACKAGES = fs.readdirSync(path.join(ROOT, "packages"));
const BROKEN = path.join(ROOT, "examples/shop/broken");
const FAULTS = ["core/target-key", "core/id-format", "core/provider-scope"];
const tool = (name) => path.join(ROOT, "node_modules/.bin", name);

// npm hands its scripts its own settings, which name this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?:config_(?:local_)?prefix|package|lifecycle)/.test(name)),
);
const sh = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

const store = fs.mkdtempSync(path.join(os.tmpdir(), "tfcustoms-tarballs-"));
const tarballs = {};
afterAll(() => fs.rmSync(store, { recursive: true }));
beforeAll(() => {
  for (const name of ["root", ...PACKAGES]) {
    const destination = path.join(store, name);
    fs.mkdirSync(destination);
    sh(
      name === "root" ? ROOT : path.join(ROOT, "packages", name),
      "npm",
      "pack",
      "--ignore-scripts",
      "--pack-destination",
      destination,
    );
    tarballs[name] = path.join(destination, fs.readdirSync(destination)[0]);
  }
}, MINUTES);

/** An empty project outside the checkout, with these installed. */
function project(specifiers, files = {}) {
  const directory = folder({ "package.json": "{}", ...files });
  sh(directory, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...specifiers);
  return directory;
}

/** Runs the main job by import and by require, compiled from TypeScript so that the types are tested too. */
function expectLibrary(directory, imports, options) {
  const source = `${imports}
    declare const console: { log(text: string): void };
    const report: Report = inspect(disk(${JSON.stringify(BROKEN)}), ${options}).check();
    // @ts-expect-error A verdict is no number.
    const wrong: number = report.verdict;
    console.log(report.findings.map(({ rule }) => rule).join());`;
  for (const name of ["job.mts", "job.cts"]) fs.writeFileSync(path.join(directory, name), source);
  sh(directory, tool("tsc"), "--strict", "--module", "node20", "--lib", "es2023", "job.mts", "job.cts");
  for (const name of ["job.mjs", "job.cjs"]) expect(sh(directory, process.execPath, name).trim()).toBe(FAULTS.join());
}

function expectCommand(directory, flags = [], faults = FAULTS) {
  const command = path.join(directory, "node_modules/.bin/tfcustoms");
  const { status, stdout, stderr } = spawnSync(command, ["check", "--chdir", BROKEN, "--format", "json", ...flags], {
    cwd: directory,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, ""]);
  expect(JSON.parse(stdout).findings.map(({ rule }) => rule)).toEqual(faults);
}

const FROM_ROOT = 'import { inspect, type Report } from "tfcustoms"; import { disk } from "tfcustoms/node";';
const FROM_SCOPED =
  'import { inspect, type Report } from "@tfcustoms/core"; import { disk } from "@tfcustoms/core/node"; import { aws } from "@tfcustoms/rules-aws";';

describe("installs", { timeout: MINUTES }, () => {
  test("the root's tarball alone", () => {
    const directory = project([tarballs.root]);
    expect(fs.readdirSync(path.join(directory, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "tfcustoms",
    ]);
    expectLibrary(directory, FROM_ROOT, "{}");
    expectCommand(directory);
  });

  test.skipIf(!fs.existsSync(path.join(ROOT, ".git")))("a git URL", () => {
    const directory = project([`git+${pathToFileURL(ROOT).href}`]);
    expectLibrary(directory, FROM_ROOT, "{}");
    expectCommand(directory);
  });

  test("the scoped tarballs together", () => {
    const directory = project(PACKAGES.map((name) => tarballs[name]));
    const imports = `${FROM_SCOPED} import { google } from "@tfcustoms/rules-google"; import { akeyless } from "@tfcustoms/rules-akeyless";`;
    expectLibrary(directory, imports, "{ packs: [aws, google, akeyless] }");
    expectCommand(directory);
  });

  test("core alone with one pack", () => {
    expectLibrary(project([tarballs.core, tarballs["rules-aws"]]), FROM_SCOPED, "{ packs: [aws] }");
  });

  test("a third party's pack, built on core, under the root's bundle", () => {
    const directory = project([tarballs.root, tarballs.core, "./acme"], {
      "acme/package.json": JSON.stringify({
        name: "acme",
        version: "1.0.0",
        type: "module",
        exports: { import: "./index.js" },
      }),
      "acme/index.js": `import { definePack, defineRule } from "@tfcustoms/core";
        const rule = defineRule({ name: "buckets", severity: "info", why: "We count them.", types: ["aws_s3_bucket"], import: () => ({ message: "One." }) });
        export default definePack({ name: "acme", rules: [rule] });`,
    });
    expectCommand(directory, ["--pack", "acme"], [...FAULTS, "acme/buckets"]);
    expectLibrary(
      directory,
      `${FROM_ROOT} import { definePack } from "@tfcustoms/core";`,
      '{ packs: [definePack({ name: "typed" })] }',
    );
  });

  test.each(["root", ...PACKAGES])("publint and are-the-types-wrong pass on %s", (name) => {
    expect(sh(store, tool("publint"), "--strict", tarballs[name])).not.toContain("Errors");
    if (name !== "cli")
      expect(
        sh(store, tool("attw"), tarballs[name], "--format", "ascii", "--exclude-entrypoints", "config.schema.json"),
      ).toContain("No problems found");
  });
});
