import { spawnSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { AWS } from "./support/hcl.js";
import { folder, ROOT } from "./support/run.js";

const SCOPED = `
  import { inspect as core, memory } from "@tfcustoms/core";
  import { akeyless } from "@tfcustoms/rules-akeyless";
  import { aws } from "@tfcustoms/rules-aws";
  import { google } from "@tfcustoms/rules-google";
  const inspect = (files) => core(files, { packs: [aws, google, akeyless] });`;
const BUNDLED = 'import { inspect, memory } from "./dist/index.js";';

const HCL = `${AWS}resource "aws_lambda_permission" "a" {
    function_name = regex("[a-z]+", yamldecode(base64decode("bjogZW5yaWNoMQ=="))["false"])
    statement_id  = substr(md5(file("x.txt")), 0, 4)
  }
  import {
    to = aws_lambda_permission.a
    id = "wrong"
  }\n`;
const CHECK = `
  const files = memory({ "main.tf": new TextEncoder().encode(${JSON.stringify(HCL)}), "x.txt": "x" });
  globalThis.result = JSON.stringify(inspect(files).check());`;

async function bundle(contents, options = {}) {
  const stdin = { contents, resolveDir: ROOT };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    platform: "browser",
    write: false,
    logLevel: "silent",
    ...options,
  });
  return outputFiles[0].text;
}

test.each([
  ["core and the packs", SCOPED],
  ["the root bundle", BUNDLED],
])("%s run from a browser bundle, with none of Node's globals", async (_, imports) => {
  // What every browser has and a bare context lacks, with the kind of array that the encoder makes.
  const context = vm.createContext({ TextDecoder, TextEncoder, Uint8Array, atob, btoa });
  vm.runInContext(await bundle(imports + CHECK), context);
  expect(JSON.parse(context.result), context.result).toMatchObject({
    failures: [],
    findings: [{ suggestedId: "enrich/9dd4" }],
  });
});

const CHROMIUM = process.env.CHROMIUM ?? "chromium";
const isInstalled = spawnSync(CHROMIUM, ["--version"]).status === 0;

// `.ci/run` installs Chromium and names it, so the test cannot be skipped there.
test.runIf(isInstalled || process.env.CHROMIUM)("the root bundle runs in Chromium", async () => {
  const directory = folder({
    "check.js": await bundle(`${BUNDLED}${CHECK}\ndocument.body.textContent = result;`),
    "index.html": '<!doctype html><meta charset="utf-8"><body><script src="check.js"></script>',
  });
  const flags = [
    ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
    ...["--disable-component-update", "--disable-sync", `--user-data-dir=${path.join(directory, "profile")}`],
    // Chromium refuses to start as root with its sandbox.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const page = pathToFileURL(path.join(directory, "index.html")).href;
  const { stdout, stderr } = spawnSync(CHROMIUM, [...flags, "--dump-dom", page], { encoding: "utf8" });
  expect(stdout, stderr).toContain('"suggestedId":"enrich/9dd4"');
});

test.each(["./dist/index.js", "./packages/core/dist/index.js"])(
  "definePack alone costs under 5 kB from %s",
  async (from) => {
    const code = await bundle(`export { definePack, defineRule } from "${from}";`, {
      minify: true,
      globalName: "bundled",
    });
    expect(gzipSync(code).length).toBeLessThan(5000);
    const { definePack } = vm.runInNewContext(`${code}; bundled`);
    expect(definePack({ name: "a" })).toEqual({ name: "a", apiVersion: 1 });
  },
);

test("an export that is bundled without inspect is still set up", async () => {
  const code = await bundle('export { known, valueOf } from "./dist/index.js";', { globalName: "bundled" });
  const context = { TextDecoder, TextEncoder, Uint8Array, atob, btoa };
  expect(vm.runInNewContext(`${code}; bundled.valueOf(bundled.known("a"))`, context)).toBe("a");
});
