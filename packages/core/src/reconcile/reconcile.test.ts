import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatJson } from "../format/format-json.js";
import { formatRewrite } from "../format/format-rewrite.js";
import { inspect } from "../inspect.js";
import { planOf } from "../rules/plan.fixture.js";
import { memory } from "../source/files.js";

/** Reconciles some files, and checks that a second run changes nothing more. */
function reconciled(given, changes, { variables = {}, ...options } = {}) {
  const files = typeof given === "string" ? { "main.tf": given } : given;
  const run = (some) => inspect(memory(some), { ...options, plan: planOf(changes, variables) }).reconcile();
  const result = run(files);
  const after = { ...files };
  for (const { file, content } of result.changes)
    after[file] = new TextDecoder("utf-8", { ignoreBOM: true }).decode(content);
  expect(run(after).changes).toEqual([]);
  return { ...result, after, text: after["main.tf"], why: result.left.map(({ message }) => message).join("\n") };
}

const resource = (body, name = "a") => `resource "x_thing" "${name}" {\n${body.replace(/^/gm, "  ")}\n}\n`;
const drift = (before, after) => ({ before, after });
const unchanged = (values) => ({ actions: ["no-op"], before: values, after: values });

describe("a value is edited where it comes from", () => {
  test.each([
    ["a literal", "size = 1", "size = 2"],
    ["the branch that is taken", "size = true ? 1 : 5", "size = true ? 2 : 5"],
    ["the condition, where the other branch is right", "size = !false ? 1 : 2", "size = !true ? 1 : 2"],
    ["a key that lookup lacks", 'size = lookup({ b = 3 }, "a", 1)', 'size = lookup({ b = 3, a = 2 }, "a", 1)'],
    ["an element", "size = element([0, 1], 3)", "size = element([0, 2], 3)"],
    ["a loop", "size = [for each in [{ n = 1 }] : each.n][0]", "size = [for each in [{ n = 2 }] : each.n][0]"],
    ["a number in quotes", 'size = "1"', 'size = "2"'],
  ])("%s", (_, before, after) => {
    expect(reconciled(resource(before), { "x_thing.a": drift({ size: 2 }, { size: 1 }) }).text).toBe(resource(after));
  });

  test("the text of a template, which keeps its interpolation", () => {
    const config = (suffix) => `variable "env" { default = "prod" }\n${resource(`name = "\${var.env}-${suffix}"`)}`;
    const changes = { "x_thing.a": drift({ name: "prod-${b}" }, { name: "prod-a" }) };
    expect(reconciled(config("a"), changes, { variables: { env: "prod" } }).text).toBe(config("$${b}"));
  });

  test("a module's default is overridden in the call", () => {
    const module = `variable "size" { default = 1 }\n${resource("size = var.size")}`;
    const calls = (extra) => `module "a" {\n  source = "./m"\n${extra}}\nmodule "b" {\n  source = "./m"\n}\n`;
    const { after } = reconciled(
      { "main.tf": calls(""), "m/main.tf": module },
      { "module.a.x_thing.a": drift({ size: 2 }, { size: 1 }), "module.b.x_thing.a": unchanged({ size: 1 }) },
    );
    expect(after).toEqual({ "main.tf": calls("  size   = 2\n"), "m/main.tf": module });
  });

  test("an optional attribute is added to the entry of for_each", () => {
    const main = `variable "all" { type = map(object({ size = optional(number, 1) })) }\n${resource("for_each = var.all\nsize     = each.value.size")}`;
    const { after } = reconciled(
      { "main.tf": main, "terraform.tfvars": "all = {\n  a = {}\n  b = {}\n}\n" },
      { 'x_thing.a["a"]': drift({ size: 2 }, { size: 1 }), 'x_thing.a["b"]': unchanged({ size: 1 }) },
      { variables: { all: { a: {}, b: {} } } },
    );
    expect(after["terraform.tfvars"]).toMatch(/a = \{\s+size = 2\s+\}\n {2}b = \{\}/);
  });

  test("the collection of a dynamic block", () => {
    const config = (port) =>
      resource(`dynamic "rule" {\n  for_each = [80, ${port}]\n  content {\n    port = rule.value\n  }\n}`);
    const ports = (...all) => ({ rule: all.map((port) => ({ port })) });
    expect(reconciled(config(443), { "x_thing.a": drift(ports(8443, 80), ports(80, 443)) }).text).toBe(config(8443));
  });

  test("a list keeps its references", () => {
    const config = (rest) => resource(`ids = [x_thing.b.id${rest}]`) + resource("size = 1", "b");
    const changes = {
      "x_thing.a": drift({ ids: ["b", "c"] }, { ids: ["b"] }),
      "x_thing.b": unchanged({ id: "b", size: 1 }),
    };
    expect(reconciled(config(""), changes).text).toBe(config(', "c"'));
  });

  test("neighbouring tags are removed together", () => {
    const changes = { "x_thing.a": drift({ tags: { a: "1" } }, { tags: { a: "1", b: "2", c: "3" } }) };
    expect(reconciled(resource('tags = { a = "1", b = "2", c = "3" }'), changes).text).toBe(
      resource('tags = { a = "1" }'),
    );
  });

  test.each([
    [[], "rule {"],
    [null, "rule = ["],
  ])("objects for which the plan has %j are written as %s", (planned, text) => {
    const changes = { "x_thing.a": drift({ rule: [{ port: 80 }] }, { rule: planned }) };
    expect(reconciled(resource(""), changes).text).toContain(text);
  });

  test("blocks are added and removed", () => {
    const config = (last) => resource(`rule {\n  port = 80\n}\n\nrule {\n  ${last}\n}`).replace("\n  \n", "\n\n");
    const changes = {
      "x_thing.a": drift(
        {
          rule: [
            { port: 80, weight: 0 },
            { name: "b", weight: 0 },
          ],
        },
        { rule: [{ port: 80 }, { port: 81 }] },
      ),
    };
    expect(reconciled(config("port = 81"), changes).text).toBe(config('name = "b"'));
  });
});

describe("JSON that is written as text", () => {
  const policy = (actions, more = {}) => JSON.stringify({ Statement: [{ Action: actions, Resource: "b/*", ...more }] });
  const text = (actions, more = "") =>
    `{\n  "Statement": [{\n    "Action": ${actions},\n    "Resource": "\${name}/*"${more}\n  }]\n}\n`;
  const changes = { "x_thing.a": drift({ policy: policy(["a", "b"], { Sid: "S" }) }, { policy: policy(["a"]) }) };
  const mended = text('["a", "b"]', ',\n    "Sid": "S"');

  test("in a heredoc", () => {
    const config = (json) =>
      `locals { name = "b" }\nresource "x_thing" "a" {\n  policy = <<EOT\n${json.replace("{name", "{local.name")}EOT\n}\n`;
    expect(reconciled(config(text('["a"]')), changes).text).toBe(config(mended));
  });

  test("a string keeps its interpolation", () => {
    const files = {
      "main.tf": resource('policy = templatefile("p.tftpl", { name = "b" })'),
      "p.tftpl": '{ "Path": "${name}/*" }',
    };
    const { after } = reconciled(files, {
      "x_thing.a": drift({ policy: '{"Path":"b/${user}/*"}' }, { policy: '{"Path":"b/*"}' }),
    });
    expect(after["p.tftpl"]).toBe('{ "Path": "${name}/$${user}/*" }');
  });

  test("in a template file", () => {
    const files = {
      "main.tf": resource('policy = templatefile("p.json.tftpl", { name = "b" })'),
      "p.json.tftpl": text('["a"]'),
    };
    expect(reconciled(files, changes).after).toEqual({ ...files, "p.json.tftpl": mended });
  });
});

describe("an edit changes no other instance", () => {
  test("a shared map gets the key where it is used", () => {
    const config = (tags) =>
      `locals {\n  tags = { a = "1" }\n}\n${resource(`tags = ${tags}`)}${resource("tags = local.tags", "b")}`;
    const changes = {
      "x_thing.a": drift({ tags: { a: "1", b: "2" } }, { tags: { a: "1" } }),
      "x_thing.b": unchanged({ tags: { a: "1" } }),
    };
    expect(reconciled(config("local.tags"), changes).text).toBe(config('merge(local.tags, { b = "2" })'));
  });

  test.each([
    ["behind a function", "size = local.size * 2"],
    ["in a value that is not known", 'name = "${timestamp()}${local.size}"'],
    ["in a count", "count = local.size"],
  ])("a use %s counts", (_, use) => {
    const config = (size) => `locals {\n  size = 1\n}\n${resource(`size = ${size}`)}${resource(use, "b")}`;
    expect(reconciled(config("local.size"), { "x_thing.a": drift({ size: 2 }, { size: 1 }) }).text).toBe(config("2"));
  });

  test("a literal that two instances share is left, with the reason", () => {
    const changes = { "x_thing.a[0]": drift({ size: 2 }, { size: 1 }), "x_thing.a[1]": unchanged({ size: 1 }) };
    const { changes: made, why } = reconciled(resource("count = 2\nsize  = 1"), changes);
    expect(made).toEqual([]);
    expect(why).toContain("would also change size of x_thing.a[1]");
  });

  test("of several environments, only the plan's is edited", () => {
    const main = `variable "env" {}\nvariable "size" { default = 1 }\n${resource("name = var.env\nsize = var.size\nkind = 1")}`;
    const files = { "main.tf": main, "dev.tfvars": 'env = "dev"\n', "prod.tfvars": 'env = "prod"\n' };
    const changes = { "x_thing.a": drift({ name: "prod", size: 2, kind: 2 }, { name: "prod", size: 1, kind: 1 }) };
    const { after, why } = reconciled(files, changes, { variables: { env: "prod", size: 1 } });
    expect(after).toEqual({ ...files, "prod.tfvars": 'env  = "prod"\nsize = 2\n' });
    expect(why).toContain("in the environment dev");
  });

  test("a module that another root module calls is left", () => {
    const call = 'module "m" {\n  source = "../m"\n}\n';
    const files = { ".git/HEAD": "", "a/main.tf": call, "b/main.tf": call, "m/main.tf": resource("size = 1") };
    const { changes, why } = reconciled(
      files,
      { "module.m.x_thing.a": drift({ size: 2 }, { size: 1 }) },
      { directory: "a" },
    );
    expect(changes).toEqual([]);
    expect(why).toContain("the configuration in b calls this module too");
  });

  test("whichever instances differ, each ends with its object's value or its old one", () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(sizes, (live) => {
        const config = `locals {\n  size = 1\n}\n${live.map((_, index) => resource("size = local.size", `r${index}`)).join("")}`;
        const changes = Object.fromEntries(
          live.map((size, index) => [
            `x_thing.r${index}`,
            size === 1 ? unchanged({ size }) : drift({ size }, { size: 1 }),
          ]),
        );
        const { graph } = inspect(memory(reconciled(config, changes).after));
        expect(graph.resources().map((each) => each.get("size").value)).toEqual(live.map(String));
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe("what is never written", () => {
  const SECRET = "planted-Zq81xWv5";
  test.each([
    [
      "a sensitive argument",
      'value = "x"',
      { before: { value: SECRET }, after: { value: "x" }, sensitive: { value: true } },
    ],
    ["a password", 'password = "x"', drift({ password: SECRET }, { password: "x" })],
    ["a key of a map", 'env = { A = "1" }', drift({ env: { A: "1", DB_PASSWORD: SECRET } }, { env: { A: "1" } })],
    [
      "a setting of any name",
      'variables = { A = "1" }',
      drift({ variables: { A: "1", B: SECRET } }, { variables: { A: "1" } }),
    ],
    ["a webhook", 'url = "x"', drift({ url: `https://hooks.slack.com/services/${SECRET}` }, { url: "x" })],
    [
      "JSON that has a URL with a password too",
      "tasks = jsonencode({ cpu = 1 })",
      drift({ tasks: `{"cpu":1,"more":{"url":"pg://a:b@c","token":"${SECRET}"}}` }, { tasks: '{"cpu":1}' }),
    ],
    ["a URL", 'url = "x"', drift({ url: `pg://me:${SECRET}@host` }, { url: "x" })],
    [
      "a pair in JSON",
      'env = jsonencode([{ name = "apiKey", value = "x" }])',
      drift({ env: `[{"name":"apiKey","value":"${SECRET}"}]` }, { env: '[{"name":"apiKey","value":"x"}]' }),
    ],
  ])("a secret in %s", (_, body, change) => {
    const { after, text, why, ...result } = reconciled(resource(body), { "x_thing.a": change });
    expect(JSON.stringify(after) + formatJson(result) + formatRewrite(result, { dryRun: true })).not.toContain(SECRET);
    expect([text, why]).toEqual([resource(body), expect.stringContaining("may be a secret")]);
  });

  test("a hash that the provider stores for a text", () => {
    const { changes, why } = reconciled(resource('script = "echo"'), {
      "x_thing.a": drift({ script: "ab12" }, { script: "cd34" }),
    });
    expect([changes, why]).toEqual([[], expect.stringContaining("does not show what to write")]);
  });

  test("a literal in place of a reference to another object", () => {
    const config = `locals { id = x_thing.b.id }\n${resource("parent = upper(local.id)")}${resource("size = 1", "b")}`;
    const changes = {
      "x_thing.a": drift({ parent: "C" }, { parent: "B" }),
      "x_thing.b": unchanged({ id: "b", size: 1 }),
    };
    expect(reconciled(config, changes).changes).toEqual([]);
  });

  test("a literal in place of a variable that a flag set", () => {
    const config = `variable "size" {}\n${resource("size = var.size")}`;
    const { changes, why } = reconciled(
      config,
      { "x_thing.a": drift({ size: 2 }, { size: 1 }) },
      { variables: { size: 1 } },
    );
    expect([changes, why]).toEqual([[], expect.stringContaining("var.size that no file here gives it")]);
  });
});

test.each([
  ["stays", [80, 443], "rule {\n  port = 80\n}\n\nrule {\n  port = 443\n}"],
  ["is changed", [81, 443], "rule {\n  port = 81\n}\n\nrule {\n  port = 443\n}"],
])("a new block follows one of its type that %s", (_, ports, rules) => {
  const config = (text) => resource(`${text}\n\nlifecycle {\n  prevent_destroy = true\n}`).replace(/ +$/gm, "");
  const changes = { "x_thing.a": drift({ rule: ports.map((port) => ({ port })) }, { rule: [{ port: 80 }] }) };
  expect(reconciled(config("rule {\n  port = 80\n}"), changes).text).toBe(config(rules));
});

test("a password that the import cannot read is ignored", () => {
  const { text } = reconciled(resource('password = "x"'), {
    "x_thing.a": drift({ password: null }, { password: "x" }),
  });
  expect(text).toContain("ignore_changes = [password]");
});

test("a default that the apply would send is left for a person", () => {
  const { changes, left } = reconciled(resource(""), { "x_thing.a": drift({ mode: null }, { mode: "OFF" }) });
  expect([changes, left[0].fix]).toEqual([[], expect.stringContaining("ignore_changes = [mode]")]);
});

test("a BOM, CRLF and comments stay", () => {
  const config = (size) => `\uFEFF# One.\n${resource(`size = ${size} # Two.`)}`.replaceAll("\n", "\r\n");
  const files = { "main.tf": new TextEncoder().encode(config(1)) };
  expect(reconciled(files, { "x_thing.a": drift({ size: 2 }, { size: 1 }) }).text).toBe(config(2));
});
