import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { AWS, open } from "./support/hcl.js";
import { folder, run } from "./support/run.js";

const resource = (address, ...lines) =>
  `resource "${address.replace(".", '" "')}" {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const refreshed = (ids) =>
  Object.entries(ids)
    .map(([address, id]) => `${address}: Refreshing state... [id=${id}]\n`)
    .join("");
const error = (address, heading, detail = "") =>
  `\nError: ${heading}\n\n  with ${address},\n  on generated.tf line 1:\n  (source code not available)\n\n${detail}\n`;

/** The tidied file with single spaces, after checking that a second run changes nothing. */
function tidied(generated, { log, main = AWS, ...options } = {}) {
  const once = (text) => open({ "main.tf": main, "generated.tf": text }, options).tidy({ file: "generated.tf", log });
  const { changes, left } = once(generated);
  const text = changes[0] ? new TextDecoder().decode(changes[0].content) : generated;
  expect(once(text).changes).toEqual([]);
  return { text: text.replace(/(?<=\S) +/g, " "), left: left.map(({ message }) => message).join("\n") };
}

describe("short", () => {
  test("a zero stays where the default is another, and so does another region", () => {
    const lines = ['cidr_block = "10.0.0.0/16"', "enable_dns_support = false", 'region = "us-east-1"'];
    const generated = resource(
      "aws_vpc.a",
      ...lines,
      "ipv6_netmask_length = 0",
      'instance_tenancy = "default"',
      "tags_all = {}",
    );
    expect(tidied(generated).text).toBe(resource("aws_vpc.a", ...lines));
  });

  test("an empty string is not left to a default", () => {
    expect(tidied(resource("aws_route53_zone.a", "comment = null", 'name = "a"')).text).toContain('comment = ""');
  });

  test("a null whose default the apply would send is listed, unless the plan shows that it does not", () => {
    const generated = resource("aws_cognito_user_pool.a", "deletion_protection = null", 'name = "a"');
    const planned = (line) => `  # aws_cognito_user_pool.a will be imported\n${line}\n    }\n`;
    expect(tidied(generated).left).toContain('the first apply may set it to its default, "INACTIVE"');
    const log = planned('      + deletion_protection = "INACTIVE"');
    expect(tidied(generated, { log }).left).toContain("the first apply sets it");
    expect(tidied(generated, { log: planned('        name = "a"') }).left).toBe("");
  });

  test("a block of defaults goes only where the provider plans no change without it", () => {
    const target = (...lines) => resource("aws_scheduler_schedule.a", "target {", '  arn = "a"', ...lines, "}");
    const retries = ["  retry_policy {", "    maximum_retry_attempts = 185", "  }"];
    expect(tidied(target(...retries)).text).toBe(target());
    const allow = resource("aws_wafv2_web_acl.a", "default_action {", "  allow {}", "}");
    expect(tidied(allow).text).toBe(allow);
  });

  test("defaults stay for another major version than the one that was asked", () => {
    const main = `terraform {\n  required_providers {\n    aws = { version = "~> 4.0" }\n  }\n}\n${AWS}`;
    const { text, left } = tidied(resource("aws_vpc.a", "enable_dns_support = true", "ipv4_ipam_pool_id = null"), {
      main,
    });
    expect(text).toBe(resource("aws_vpc.a", "enable_dns_support = true"));
    expect(left).toContain("not known for this provider release");
  });

  test("what terraform query wrote keeps its import blocks", () => {
    const imports =
      'import {\n  to = aws_vpc.a\n  provider = aws\n  identity = {\n    id = "vpc-0123456789"\n    region = null\n  }\n}\n';
    const generated = resource("aws_vpc.a", "provider = aws", "tags = null", "timeouts {", "  create = null", "}");
    const subnet = resource("aws_subnet.a", 'vpc_id = "vpc-0123456789"');
    expect(tidied(generated + imports + subnet).text).toBe(
      resource("aws_vpc.a", "provider = aws") + imports + resource("aws_subnet.a", "vpc_id = aws_vpc.a.id"),
    );
  });
});

test("an import for which nothing was generated is listed", () => {
  const main = `${AWS}import {\n  to = aws_vpc.b\n  id = "vpc-1"\n}\n`;
  expect(tidied(resource("aws_vpc.a"), { main }).left).toBe("No configuration was generated for this import.");
});

test("Azure's rules become blocks, and a parent is linked by its name", () => {
  const group = 'resource_group_name = "shop"';
  const rule = 'security_rule = [{ name = "web", priority = 100, description = "", source_port_ranges = [] }]';
  const generated =
    resource("azurerm_resource_group.a", 'name = "shop"', "managed_by = null") +
    resource("azurerm_network_security_group.a", group, rule);
  const { text } = tidied(generated, { main: 'provider "azurerm" {\n  features {}\n}\n' });
  expect(text).toContain("resource_group_name = azurerm_resource_group.a.name");
  expect(text).toContain('security_rule {\n    name = "web"\n    priority = 100\n  }');
});

describe("a provider without tables", () => {
  const generated = ["a", "b"]
    .map((name) => resource(`acme_db.${name}`, "size = 0", "open = false", 'zone = "z"', "port = 0", "x = null"))
    .join("");

  test("the log's errors mend every resource of the type, and other zeros stay", () => {
    const log =
      error("acme_db.a", "expected size to be at least (1), got 0") +
      error("acme_db.a", "Conflicting configuration arguments", '"open": conflicts with zone');
    expect(tidied(generated, { log, main: "" }).text).toBe(
      ["a", "b"].map((name) => resource(`acme_db.${name}`, 'zone = "z"', "port = 0")).join(""),
    );
  });

  test("two values in conflict are left to a person", () => {
    const log = error("acme_db.a", "Conflicting configuration arguments", '"one": conflicts with two');
    expect(tidied(resource("acme_db.a", "one = 1", "two = 2"), { log, main: "" }).left).toContain(
      "one and two conflict",
    );
  });

  test("the plan shows an empty string, a secret and an ID", () => {
    const change = (name, before, after) => ({
      type: "acme_db",
      name,
      change: { actions: ["update"], importing: {}, before, after, before_sensitive: { key: true } },
    });
    const changes = [
      change("a", { note: "", key: "hunter2" }, { note: "x", key: null }),
      change("b", { id: "db-0123456789" }, {}),
    ];
    const generated =
      resource("acme_db.a", "note = null", "key = null # sensitive", 'peer = "db-0123456789"') + resource("acme_db.b");
    const { text } = tidied(generated, { plan: JSON.stringify({ resource_changes: changes }), main: "" });
    expect(text).toContain(resource("acme_db.a", 'note = ""', "key = var.a_key", "peer = acme_db.b.id"));
  });
});

describe("linked", () => {
  test("a name links only to a thing of the kind that the argument names, in its own service and region", () => {
    const { text } = tidied(
      resource("aws_ecs_cluster.a", 'name = "shop"') +
        resource("aws_db_subnet_group.a", 'name = "shop"') +
        resource("aws_eks_node_group.a", 'cluster_name = "shop"') +
        resource(
          "aws_db_instance.a",
          'db_name = "shop"',
          'db_subnet_group_name = "shop"',
          'option_group_name = "shop"',
        ) +
        resource("aws_db_instance.far", 'db_subnet_group_name = "shop"', 'region = "us-east-1"'),
    );
    expect(text.match(/\w+ = aws_.*/g)).toEqual(["db_subnet_group_name = aws_db_subnet_group.a.name"]);
  });

  test("an ARN of another account, or of an object with a longer name, stays", () => {
    const group = (account, name) => `"arn:aws:logs:eu-west-1:${account}:log-group:${name}:*"`;
    const arns = [group("111111111111", "/app"), group("222222222222", "/app"), group("111111111111", "/app/web")];
    const generated =
      resource("aws_cloudwatch_log_group.a", 'name = "/app"') +
      resource("aws_iam_policy.a", `policy = jsonencode([${arns.join(", ")}])`);
    const { text } = tidied(generated, {
      log: refreshed({ "aws_iam_policy.a": "arn:aws:iam::111111111111:policy/a" }),
    });
    expect(text).toContain(`["\${aws_cloudwatch_log_group.a.arn}:*", ${arns[1]}, ${arns[2]}]`);
  });

  test("two groups that name each other get one reference", () => {
    const group = (name, other) =>
      resource(`aws_security_group.${name}`, `ingress = [{ security_groups = ["${other}"] }]`);
    const log = refreshed({ "aws_security_group.a": "sg-aaaaaaaa", "aws_security_group.b": "sg-bbbbbbbb" });
    expect(tidied(group("a", "sg-bbbbbbbb") + group("b", "sg-aaaaaaaa"), { log }).text.match(/\.id\]/g)).toHaveLength(
      1,
    );
  });

  test("a resource of another file is linked, unless it depends on this one", () => {
    const generated = resource("aws_iam_instance_profile.a", 'role = "app"');
    const role = (...lines) => AWS + resource("aws_iam_role.app", 'name = "app"', ...lines);
    expect(tidied(generated, { main: role() }).text).toContain("aws_iam_role.app.name");
    const main = `${role("description = local.x")}locals {\n  x = aws_iam_instance_profile.a.arn\n}\n`;
    expect(tidied(generated, { main }).text).toBe(generated);
  });

  test("a chain of 5,000 resources takes a bounded stack", () => {
    const numbers = Array.from({ length: 5000 }, (_, n) => n);
    const id = (n) => `db-${10_000_000 + (n % 5000)}`;
    const generated = numbers.map((n) => resource(`acme_db.r${n}`, `next = "${id(n + 1)}"`)).join("");
    const log = refreshed(Object.fromEntries(numbers.map((n) => [`acme_db.r${n}`, id(n)])));
    const [{ content }] = open({ "g.tf": generated }).tidy({ file: "g.tf", log }).changes;
    expect(new TextDecoder().decode(content).match(/\.id$/gm)).toHaveLength(4999);
  });
});

describe("safe", () => {
  test("a function's code gets a placeholder that is ignored, and its token a variable", () => {
    const variables = 'variables = { API_TOKEN = "hunter2", DB_SECRET = "arn:aws:x", MODE = "fast" }';
    const { text } = tidied(
      resource("aws_lambda_function.a", "filename = null", "environment {", `  ${variables}`, "}"),
    );
    expect(text).toContain('filename = "code-not-read-by-import.zip"');
    expect(text).toContain("ignore_changes = [filename]");
    expect(text).toContain('{ API_TOKEN = var.a_api_token, DB_SECRET = "arn:aws:x", MODE = "fast" }');
    expect(text).toContain('variable "a_api_token" {\n  sensitive = true\n}');
  });

  test.each([
    ["DB_PASS", "hunter2", true],
    ["PGPASSWORD", "hunter2", true],
    ["SECRET_KEY_BASE", "hunter2", true],
    ["GH", "ghp_0123456789abcdefghij", true],
    ["ALLOW_CREDENTIALS", "'true'", false],
    ["GOOGLE_APPLICATION_CREDENTIALS", "key.json", false],
    ["TaskToken", "$$.Task.Token", false],
    ["BYPASS", "cache", false],
    ["KEY_NAME", "deploy", false],
    ["SECRET_ID", "prod/db", false],
    ["PRIMARY_KEY", "itemId", false],
  ])("the setting %s = %s is a secret: %s", (name, value, isSecret) => {
    const inMap = resource("aws_lambda_function.a", "environment {", `  variables = { ${name} = "${value}" }`, "}");
    const inPair = resource("acme_app.a", "env {", `  key = "${name}"`, `  value = "${value}"`, "}");
    for (const generated of [inMap, inPair]) expect(tidied(generated).text.includes(value)).toBe(!isSecret);
  });

  test("an argument's name counts only where no pack knows the provider", () => {
    expect(tidied(resource("acme_app.a", 'api_key = "hunter2"')).text).toContain("api_key = var.a_api_key");
    const version = resource("google_secret_manager_secret_version.a", 'secret = "db"');
    expect(tidied(version, { main: "" }).text).toContain('secret = "db"');
  });

  test("an optional password that import does not read is not set", () => {
    expect(tidied(resource("aws_db_instance.a", "password = null # sensitive")).text).toBe(
      'resource "aws_db_instance" "a" {}\n',
    );
  });

  test("a required one is a variable that cannot overwrite it, under a name that is free", () => {
    const { text } = tidied(resource("aws_directory_service_directory.a", "password = null # sensitive"), {
      main: `${AWS}variable "a_password" {}\n`,
    });
    expect(text).toContain("password = var.a_password_2\n");
    expect(text).toContain("ignore_changes = [password]");
  });
});

describe("the command", () => {
  const GENERATED = resource("aws_vpc.a", "# mine", 'cidr_block = "10.0.0.0/16"', "tags       = {}");
  const read = (directory) => fs.readFileSync(path.join(directory, "generated.tf"), "utf8");

  test("a byte order mark, CRLF and comments stay", async () => {
    const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const directory = folder({ "main.tf": AWS, "generated.tf": windows(GENERATED) });
    expect((await run(directory, ["tidy", "generated.tf"])).status).toBe(0);
    expect(read(directory)).toBe(windows(resource("aws_vpc.a", "# mine", 'cidr_block = "10.0.0.0/16"')));
  });

  test("a log that PowerShell wrote is read", async () => {
    const log = Buffer.from(
      `\uFEFF${error("acme_db.a", "expected size to be at least (1), got 0").replaceAll("\n", "\r\n")}`,
      "utf16le",
    );
    const directory = folder({ "generated.tf": resource("acme_db.a", "size = 0"), "plan.log": log });
    await run(directory, ["tidy", "generated.tf", "--log", "plan.log"]);
    expect(read(directory)).not.toContain("size");
  });

  test("a dry run shows the diff and writes nothing", async () => {
    const directory = folder({ "main.tf": AWS, "generated.tf": GENERATED });
    expect((await run(directory, ["tidy", "generated.tf", "--dry-run"])).stdout).toContain("-  tags       = {}");
    expect(read(directory)).toBe(GENERATED);
  });

  test.each([
    ["no file", {}, "generated.tf does not exist"],
    ["a syntax error", { "generated.tf": `${GENERATED}oops {\n` }, "generated.tf:6: "],
    ["UTF-16", { "generated.tf": Buffer.from(`\uFEFF${GENERATED}`, "utf16le") }, "Save it as UTF-8"],
    ["nesting past the limit", { "generated.tf": "a {\n".repeat(1e4) }, "nested more than 256 deep"],
  ])("%s is refused", async (_, files, message) => {
    const { status, stderr } = await run(folder({ "main.tf": AWS, ...files }), ["tidy", "generated.tf"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
