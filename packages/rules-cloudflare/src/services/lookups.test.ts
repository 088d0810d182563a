import { absent, inspect, known, memory } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { cloudflare } from "../index.js";
import { history } from "../table/history.js";
import { LISTED_TYPES } from "./lists.js";

const resource = (type, name, ...lines) => `resource "cloudflare_${type}" "${name}" {\n${lines.join("\n")}\n}\n`;

function generated(version, ...blocks) {
  const required = `terraform {
  required_providers {
    cloudflare = { source = "cloudflare/cloudflare", version = "${version}" }
  }
}\n`;
  return inspect(memory({ "main.tf": required + blocks.join("") }), { packs: [cloudflare] }).generate().text;
}

const ACCOUNT = 'account_id = "f037"';
const record = (zone, name, type = "A", content = '"192.0.2.1"') =>
  resource("dns_record", "a", `zone_id = ${zone}`, `name = "${name}"`, `type = "${type}"`, `content = ${content}`);

test.each(LISTED_TYPES)("the newest release can run the lookup of $type", ({ type }) => {
  const { lookup, id } = cloudflare.provider.type(type, history.newest, "");
  const [assigned] = history.at(type).assigned;
  const subject = { get: (name) => (name === "zone_id" && "account_id" in id.parts ? absent : known("a")) };
  expect(lookup(subject).yields[assigned]).toBe(`$.${assigned}`);
});

test("resources share one list, and each picks its own item by a name that stays text", () => {
  const text = generated(
    "5.22.0",
    resource("workers_kv_namespace", "a", ACCOUNT, 'title = "a$${b}\\""'),
    resource("workers_kv_namespace", "b", ACCOUNT, 'title = "b"'),
  );
  expect(text.match(/^data /gm)).toHaveLength(1);
  expect(text).toContain(
    'id = "f037/${one([for item in data.cloudflare_workers_kv_namespaces.import_list.result : item.id if item.title == "a$${b}\\""])}"',
  );
});

test("there is no lookup for two resources of one name, for one without a name, or where the list lacks the field", () => {
  const queue = (name) => resource("queue", name, ACCOUNT, 'queue_name = "jobs"');
  expect(generated("5.22.0", queue("a"), queue("b"))).toBe("");
  expect(generated("5.22.0", resource("load_balancer_monitor", "a", ACCOUNT))).toBe("");
  const member = resource("account_member", "a", ACCOUNT, 'email = "ada@example.com"');
  expect([generated("5.8.4", member), generated("5.12.0", member)]).toEqual([
    "",
    expect.stringContaining("item.email"),
  ]);
});

test.each([
  ["4.52.8", "zone", '.rulesets : item.id if item.kind == "zone" && item.phase == "http_request_firewall_custom"])'],
  ["5.22.0", "custom", '&& item.name == "waf"])'],
])("in %s, a ruleset of the kind %s is found", (version, kind, condition) => {
  const lines = ['zone_id = "023e"', 'name = "waf"', `kind = "${kind}"`, 'phase = "http_request_firewall_custom"'];
  expect(generated(version, resource("ruleset", "a", ...lines))).toContain(condition);
});

test.each([
  ["www", "www.example.com"],
  ["@", "example.com"],
  ["example.com", "example.com"],
  ["www.example.com", "www.example.com"],
  ["mail._domainkey", "mail._domainkey.example.com"],
  ["notexample.com", "notexample.com.example.com"],
])("the record %s of a configured zone is looked up as %s", (name, fullName) => {
  const zone = resource("zone", "a", 'account = { id = "f037" }', 'name = "example.com"');
  expect(generated("5.22.0", zone, record("cloudflare_zone.a.id", name))).toContain(`{ exact = "${fullName}" }`);
});

test("the name of a zone that is given by its ID is looked up too", () => {
  const text = generated("5.22.0", record('"023e"', "www"));
  expect(text).toContain('data "cloudflare_zone" "import_parent" {\n  zone_id = "023e"\n}');
  expect(text).toContain('{ exact = format("www.%s", data.cloudflare_zone.import_parent.name) }');
});

test("a text record is found with or without its quotes, and not if it has several strings", () => {
  const withText = (content) => generated("5.22.0", record('"023e"', "@", "TXT", JSON.stringify(content)));
  expect(withText('"v=spf1 -all"')).toContain('if trim(item.content, "\\"") == "v=spf1 -all"');
  expect(withText('"a" "b"')).toBe("");
});
