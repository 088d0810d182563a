import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { AWS, importBlock, open, PROBE, stateOf } from "./support/hcl.js";
import { folder, run, runJson } from "./support/run.js";

const locals = (...lines) => `locals {\n${lines.join("\n")}\n}\n${PROBE}`;
const range = (count, line) => Array.from({ length: count }, (_, n) => line(n));

describe("input past a limit is refused, with its place and exit status 2", () => {
  test.each([
    [
      "100,000 nested brackets",
      { "main.tf": locals(`a = ${"[".repeat(1e5)}${"]".repeat(1e5)}`) },
      /main\.tf:2: .*nest/,
    ],
    ["100,000 nested blocks", { "main.tf": "a {\n".repeat(1e5) }, /main\.tf:\d+: .*nest/],
    [
      "count = 1e9",
      { "main.tf": `resource "a_b" "c" {\n  count = 1e9\n}\n${PROBE}` },
      /main\.tf:2: .*500000 instances/,
    ],
    [
      "a setproduct bomb",
      { "main.tf": locals("r = range(1000)", "a = setproduct(local.r, local.r, local.r)") },
      /main\.tf:3: .*limit/,
    ],
    [
      "string doubling",
      { "main.tf": locals('a0 = "x"', ...range(60, (n) => `a${n + 1} = "\${local.a${n}}\${local.a${n}}"`)) },
      /main\.tf:\d+: .*limit/,
    ],
    [
      "a module that calls itself",
      { "main.tf": 'module "a" {\n  source = "./a"\n}\n', "a/main.tf": 'module "b" {\n  source = "../"\n}\n' },
      /a\/main\.tf:1: .*cycle/,
    ],
    [
      "modules that double",
      Object.fromEntries(
        range(40, (n) => [
          n === 0 ? "main.tf" : `m${n}/main.tf`,
          ["a", "b"].map((name) => `module "${name}" {\n  source = "${n === 0 ? "." : ".."}/m${n + 1}"\n}\n`).join(""),
        ]),
      ),
      /limit of 100000 calls/,
    ],
  ])("%s", async (_, files, message) => {
    const { status, stderr } = await run(folder(files), ["check"]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  test("a file that is too large", async () => {
    const directory = folder({ "main.tf": "" });
    fs.truncateSync(path.join(directory, "main.tf"), 40 * 2 ** 20);
    expect((await run(directory, ["check"])).stderr).toContain("main.tf cannot be read: it is over the limit of 32 MB");
  });

  test("in a recursive check, the other roots are still checked", async () => {
    const report = await runJson(folder({ "bad/main.tf": "a {\n".repeat(1e3), "good/main.tf": PROBE }), [
      "check",
      "--recursive",
    ]);
    expect(report).toMatchObject({ status: 2, failures: [{ root: "bad" }], imports: [{ root: "good" }] });
  });
});

describe("cycles, links and devices", () => {
  test.each([2, 500])("a cycle of %i locals is one finding", (length) => {
    const { findings } = open(locals(...range(length, (n) => `a${n} = local.a${(n + 1) % length}`))).check();
    expect(findings).toMatchObject([{ rule: "core/expression", message: expect.stringContaining("cycle") }]);
  });

  test("a long chain of locals is no cycle", () => {
    const hcl = locals(...range(20_000, (n) => `a${n} = local.a${n + 1}`), 'a20000 = "end"');
    expect(open(hcl).graph.evaluate("local.a0").value).toBe("end");
  });

  test("a module that reaches itself through a link", async () => {
    const directory = folder({ "main.tf": 'module "a" {\n  source = "./self"\n}\n' });
    fs.symlinkSync(".", path.join(directory, "self"));
    for (const flags of [[], ["--recursive"]]) {
      const { status, stdout, stderr } = await run(directory, ["check", ...flags]);
      expect([status, stdout + stderr]).toEqual([2, expect.stringContaining("cycle")]);
    }
  });

  test("a file that is a link to itself", async () => {
    const directory = folder({ "main.tf": PROBE });
    fs.symlinkSync("loop.tf", path.join(directory, "loop.tf"));
    expect((await run(directory, ["check"])).stderr).toContain(
      "loop.tf cannot be read: its symbolic links form a cycle",
    );
  });

  test.skipIf(process.platform === "win32")(
    "file() on a pipe or a device is unknown, and a pipe as a .tf file is refused",
    async () => {
      const hcl = ["pipe", "/dev/zero"].map(
        (name, n) =>
          `resource "terraform_data" "r${n}" {}\nimport {\n  to = terraform_data.r${n}\n  id = file("${name}")\n}\n`,
      );
      const directory = folder({ "main.tf": hcl.join("") });
      execFileSync("mkfifo", [path.join(directory, "pipe")]);
      expect(await runJson(directory, ["check"])).toMatchObject({
        complete: false,
        imports: [{ id: null }, { id: null }],
      });
      fs.renameSync(path.join(directory, "pipe"), path.join(directory, "pipe.tf"));
      expect((await run(directory, ["check"])).stderr).toContain("not a regular file");
    },
  );
});

describe("files as people save them", () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const utf16 = (text) => Buffer.from(`\uFEFF${crlf(text)}`, "utf16le");
  const SAVED = { "a BOM": (text) => `\uFEFF${text}`, CRLF: crlf, "UTF-16": utf16 };
  const clean = {
    "main.tf": `terraform {\n  cloud {}\n}\n${AWS}variable "a" {}\nvariable "b" {}\nresource "aws_cloudwatch_log_group" "a" {\n  name = "\${var.a}-\${var.b}"\n}\n${importBlock("aws_cloudwatch_log_group.a", "größe")}${PROBE}`,
    "terraform.tfvars": 'a = "é"\n',
    "my state.json": stateOf({ "terraform_data.probe": { id: "probe" } }),
    "план.json": JSON.stringify({ resource_changes: [] }, undefined, 2),
    "vars.json": JSON.stringify(
      { data: [{ attributes: { key: "b", value: "ü", category: "terraform" } }] },
      undefined,
      2,
    ),
  };
  const check = (changed) => {
    const files = Object.entries({ ...clean, ...changed }).map(([name, content]) => [`my 基盤/${name}`, content]);
    return runJson(folder(Object.fromEntries(files)), [
      "check",
      "--chdir",
      "my 基盤",
      "--state",
      "my state.json",
      "--plan",
      "план.json",
      "--remote-vars",
      "vars.json",
    ]);
  };
  const isEngines = (name) => /\.tf(vars)?$/.test(name);

  test.each(Object.keys(clean).flatMap((name) => Object.keys(SAVED).map((way) => [name, way])))(
    "%s with %s",
    async (name, way) => {
      const [wanted, report] = [await check({}), await check({ [name]: SAVED[way](clean[name]) })];
      expect(wanted.findings[0].suggestedId).toBe("é-ü");
      if (isEngines(name) && way === "UTF-16")
        expect(report.findings[0]).toMatchObject({
          rule: "core/syntax",
          file: name,
          message: expect.stringContaining("UTF-16"),
        });
      else expect(report).toEqual(wanted);
    },
  );

  test("what the engine refuses for its encoding is said", () => {
    const messageOf = (files) => open(files).check().findings[0]?.message;
    expect(messageOf({ "a.tf.json": Buffer.from("\uFEFF{}") })).toContain("byte order mark");
    expect(messageOf({ "a.tf": Buffer.from('locals {\n  a = "caf\xE9"\n}\n', "latin1") })).toContain("not UTF-8");
    expect(messageOf({ "a.tf": Buffer.from("# caf\xE9\n", "latin1") })).toBeUndefined();
  });

  const state = stateOf({ "terraform_data.probe": { id: "probe" } });

  test.each([
    ["state", "PK\x03\x04\x14\x00", /binary plan file.*terraform state pull/],
    ["plan", "PK\x03\x04\x14\x00", /binary plan file.*terraform show -json/],
    ["state", '{ "encrypted_data": "AAAA", "encryption_version": "v0" }', /encrypted by OpenTofu.*tofu state pull/],
    ["state", state.slice(0, 150), /cut short.*terraform state pull/],
    ["state", "", /is empty.*terraform state pull/],
    ["state", '{ "planned_values": {} }', /is a plan.*the option plan/],
    [
      "state",
      '{ "version": 3, "backend": { "type": "s3" }, "modules": [] }',
      /backend's settings.*terraform state pull/,
    ],
    ["state", '{ "version": 5 }', /version 5/],
    ["plan", state, /not a plan.*terraform show -json/],
    ["remoteVars", '{ "errors": [] }', /no list of variables/],
  ])("the wrong file as %s is answered with the command for the right one (%#)", (option, content, message) => {
    expect(() => open(PROBE, { [option]: content }).check()).toThrow(message);
  });

  test("what show -json prints of a state works as one", () => {
    const resources = [{ mode: "managed", type: "terraform_data", name: "probe", values: { id: "probe" } }];
    expect(
      open(PROBE, { state: JSON.stringify({ format_version: "1.0", values: { root_module: { resources } } }) }).check()
        .imports[0].managed,
    ).toBe(true);
  });
});
