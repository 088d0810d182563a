import vm from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { AWS } from "./support/hcl.js";
import { ROOT } from "./support/run.js";

const SCOPED = `
  import { inspect as core, memory } from "@tfcustoms/core";
  import { akeyless } from "@tfcustoms/rules-akeyless";
  import { aws } from "@tfcustoms/rules-aws";
  import { google } from "@tfcustoms/rules-google";
  const inspect = (files) => core(files, { packs: [aws, google, akeyless] });`;

test.each([
  ["core and the packs", SCOPED],
  ["the root bundle", 'import { inspect, memory } from "./dist/index.js";'],
])("%s run from a browser bundle, with none of Node's globals", async (_, imports) => {
  const hcl = `${AWS}resource "aws_lambda_permission" "a" {
    function_name = regex("[a-z]+", yamldecode(base64decode("bjogZW5yaWNoMQ=="))["false"])
    statement_id  = substr(md5(file("x.txt")), 0, 4)
  }
  import {
    to = aws_lambda_permission.a
    id = "wrong"
  }\n`;
  const contents = `${imports}
    const files = memory({ "main.tf": new TextEncoder().encode(${JSON.stringify(hcl)}), "x.txt": "x" });
    globalThis.result = JSON.stringify(inspect(files).check());`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    platform: "browser",
    write: false,
    logLevel: "silent",
  });
  // What every browser has and a bare context lacks, with the kind of array that the encoder makes.
  const context = vm.createContext({ TextDecoder, TextEncoder, Uint8Array, atob, btoa });
  vm.runInContext(outputFiles[0].text, context);
  expect(JSON.parse(context.result), context.result).toMatchObject({
    failures: [],
    findings: [{ suggestedId: "enrich/9dd4" }],
  });
});
