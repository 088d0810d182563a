import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { AWS } from "../../../../test/support/hcl.js";
import { folder, run, runJson } from "../../../../test/support/run.js";

const KEY = 'GET /$(touch planted) `touch planted` "a"';
const ROUTE = `aws_apigatewayv2_route.r[${JSON.stringify(KEY)}]`;
const MAIN = `${AWS}resource "aws_apigatewayv2_route" "r" {
  for_each = toset([${JSON.stringify(KEY)}])
  api_id = aws_apigatewayv2_api.shop.id
  route_key = each.key
}
resource "aws_apigatewayv2_api" "shop" {
  name = "shop"
  protocol_type = "HTTP"
}
`;
/** Records its arguments, and prints the file that is named after its subcommand. */
const FAKE_AWS = '#!/bin/sh\nprintf "%s\\n" "$@" >>calls\ncat "$2"\n';
const GENERATE = ["generate", "--out", "imports.tf", "--ids", "ids.json", "--script", "queries.sh"];

async function ask(files) {
  const directory = folder({ "main.tf": MAIN, "bin/aws": FAKE_AWS, "get-routes": "r0ute12\r\n", ...files });
  fs.chmodSync(path.join(directory, "bin/aws"), 0o755);
  await run(directory, GENERATE);
  const env = { PATH: `${path.join(directory, "bin")}${path.delimiter}${process.env.PATH}` };
  const again = () => spawnSync("bash", ["queries.sh"], { cwd: directory, env, encoding: "utf8" });
  const read = (name) => fs.readFileSync(path.join(directory, name), "utf8");
  return { ...again(), again, read, directory };
}

describe.skipIf(process.platform === "win32")("the script of queries", () => {
  test("asks about a child with its parent's answer, and passes text as text", async () => {
    const { status, read, directory, again } = await ask({ "get-apis": "None\na1b2c3d4e5\n" });
    expect(status).toBe(0);
    expect(read("calls")).toContain("--api-id\na1b2c3d4e5\n");
    expect(read("calls")).toContain(`RouteKey=='${KEY}'`);
    expect(fs.existsSync(path.join(directory, "planted"))).toBe(false);
    const calls = read("calls");
    expect(again().status).toBe(0);
    expect(read("calls")).toBe(calls);
    const { imports, status: last } = await runJson(directory, GENERATE);
    expect(imports).toContainEqual({ address: ROUTE, id: "a1b2c3d4e5/r0ute12" });
    expect(last).toBe(0);
  });

  test.each([
    ["a1b2c3d4e5\tf1b2c3d4e5\n", "is ambiguous"],
    ["a1b2c3d4e5\nf1b2c3d4e5\n", "is ambiguous"],
    ["None\n", "Nothing was found"],
    ['a"b\n', "does not look like an ID"],
    [undefined, "failed"],
  ])("stops on %j, and goes on with the answer of a person", async (printed, words) => {
    const { status, stderr, read, directory, again } = await ask(printed === undefined ? {} : { "get-apis": printed });
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(read("calls")).not.toContain("get-routes");

    const mine = '\r\n\t"aws_apigatewayv2_api.shop" : "f1b2c3d4e5"\r\n}';
    fs.writeFileSync(path.join(directory, "ids.json"), `\uFEFF{${mine}`);
    expect(again().status).toBe(0);
    expect(read("ids.json")).toContain(mine);
    expect(JSON.parse(read("ids.json").slice(1))[ROUTE]).toBe("r0ute12");
  });

  test("never takes the only row of a list of candidates", async () => {
    const { status, stderr } = await ask({ "main.tf": `${AWS}resource "aws_kms_key" "k" {}\n`, "list-keys": "1234\n" });
    expect([status, stderr]).toEqual([1, expect.stringContaining("These are the candidates")]);
  });

  test("leaves a file of answers in UTF-16 alone", async () => {
    const { directory, again } = await ask({ "get-apis": "a1b2c3d4e5\n" });
    const bytes = Buffer.from("\uFEFF{}", "utf16le");
    fs.writeFileSync(path.join(directory, "ids.json"), bytes);
    expect(again().stderr).toContain("UTF-8");
    expect(fs.readFileSync(path.join(directory, "ids.json"))).toEqual(bytes);
  });

  test("does not replace a script of the user's", async () => {
    expect((await run(folder({ "main.tf": MAIN, "queries.sh": "mine" }), GENERATE)).status).toBe(2);
  });
});
