import { execFile, spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { inspect, memory } from "@tfcustoms/core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cloudflare } from "../index.js";
import { queries } from "./queries.js";

const V4 = "4.52.8";
const V5 = "5.22.0";
const TOKEN = "made-up";
const ACCOUNT = { account_id: "a1" };
const ZONE = { zone_id: "z1" };
const ODD = `-it's "$(touch pwned)" \\(1) \`x\` ;&#`;

const block = (header, args) =>
  `${header} {\n${Object.entries(args)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`)
    .join("")}}\n`;
const resource = (type, args) => block(`resource "cloudflare_${type}" "a"`, args);

function generate(version, hcl, options = { commands: true }) {
  const required = block("required_providers", { cloudflare: { source: "cloudflare/cloudflare", version } });
  const files = memory({ "main.tf": `terraform {\n${required}}\n${hcl}` });
  return inspect(files, { packs: [cloudflare] }).generate(options);
}

/** Three others first, so that the wanted one is on the second page. */
const among = (wanted, other) => [1, 2, 3].map((n) => ({ ...wanted, id: `no${n}`, ...other })).concat(wanted);
const named = (more) => among({ id: "found", name: ODD, ...more }, { name: "other" });
const record = (id, type, name, content) => ({ id, type, name, content });

const PAGED = {
  zones: among({ id: "found", name: "shop.example", account: { id: "a1" } }, { account: { id: "a2" } }).slice(2),
  "zones/z1/dns_records": [
    record("deeper", "A", "www.eu.shop.example", "192.0.2.1"),
    record("second", "A", "www.shop.example", "192.0.2.2"),
    record("www", "A", "www.shop.example", "192.0.2.1"),
    record("apex", "A", "shop.example", "192.0.2.1"),
    record("alias", "CNAME", "*.shop.example", "old.example"),
    record("text", "TXT", "shop.example", '"v=spf1 " "-all"'),
    record("caa", "CAA", "shop.example", "0 issue ca.example"),
  ],
  "accounts/a1/access/apps": named(),
  "zones/z1/access/apps": named({ id: "of-zone" }),
  "accounts/a1/access/policies": named(),
  "zones/z1/access/apps/app1/policies": named({ id: "of-app" }),
  "accounts/a2/access/apps": named({ id: "ab12" }),
  "accounts/a2/access/apps/ab12/policies": named({ id: "cd34" }),
  "accounts/a1/access/groups": named(),
  "accounts/a1/access/service_tokens": named(),
  "accounts/a1/access/identity_providers": among({ id: "found", name: ODD, type: "github" }, { type: "saml" }),
  "accounts/a1/cfd_tunnel": among({ id: "found", name: ODD }, { deleted_at: "2020" }),
  "accounts/a1/storage/kv/namespaces": among({ id: "found", title: ODD }, { title: "other" }),
  "accounts/a1/d1/database": named({ id: undefined, uuid: "found" }),
  "zones/z1/healthchecks": named(),
  "zones/z1/custom_hostnames": among({ id: "found", hostname: "a.example" }, { hostname: "b.example" }),
};

const targeting = (value) => ({ targets: [{ target: "url", constraint: { operator: "matches", value } }] });
const WHOLE = {
  "zones/z1": { name: "shop.example" },
  "zones/z1/rulesets/phases/http_request_firewall_custom/entrypoint": { id: "found" },
  "accounts/a1/rulesets": among({ id: "found", name: ODD, kind: "custom", phase: "p" }, { kind: "managed" }),
  "zones/z1/pagerules": among({ id: "found", ...targeting("shop.example/*") }, targeting("shop.example/a/*")),
  "accounts/a1/teamnet/virtual_networks": among({ id: "found", name: ODD }, { deleted_at: "2020" }),
  "accounts/a1/gateway/lists": named(),
  "accounts/a1/gateway/rules": named(),
  "accounts/a1/rules/lists": named(),
  "zones/z1/workers/routes": among({ id: "found", pattern: "shop.example/*" }, { pattern: "other" }),
  "zones/z1/load_balancers": named(),
  "accounts/a1/load_balancers/pools": named(),
};

/** The mock's answer. It has two items on a page. */
function answer({ pathname, searchParams }) {
  const at = pathname.slice(1);
  const fits = (item) =>
    (searchParams.get("is_deleted") !== "false" || !item.deleted_at) &&
    (!searchParams.has("type") || item.type === searchParams.get("type")) &&
    (item.name ?? "").startsWith(searchParams.get("name.startswith") ?? "");
  if (at in WHOLE) return { result: Array.isArray(WHOLE[at]) ? WHOLE[at].filter(fits) : WHOLE[at] };
  if (!(at in PAGED)) return undefined;
  const page = Number(searchParams.get("page") ?? 1);
  return { result: PAGED[at].filter(fits).slice(page * 2 - 2, page * 2), result_info: { page, per_page: 2 } };
}

const byName = (...types) => types.map((type) => [type, { ...ACCOUNT, name: ODD }]);
const www = (name) => ({ ...ZONE, name, type: "A", content: "192.0.2.1" });
const PROVIDER = { ...ACCOUNT, name: ODD, type: "github" };
const ROUTE = { ...ZONE, pattern: "shop.example/*" };

/** A type, its arguments and what its query prints, where that is not `found`. */
const IN_4 = [
  ["zone", { ...ACCOUNT, zone: "shop.example" }],
  ["record", { ...ZONE, name: "www", type: "A", value: "192.0.2.1" }, "www"],
  ["access_policy", { ...ZONE, application_id: "app1", name: ODD }, "of-app"],
  ["access_identity_provider", PROVIDER],
  ["worker_route", ROUTE],
  ...byName("access_application", "access_policy", "access_group", "access_service_token", "tunnel"),
  ...byName("tunnel_virtual_network", "zero_trust_tunnel_virtual_network", "teams_list", "teams_rule"),
];
const IN_5 = [
  ["zone", { account: { id: "a1" }, name: "shop.example" }],
  ["dns_record", www("WWW"), "www"],
  ["dns_record", www("www.shop.example"), "www"],
  ["dns_record", www("@"), "apex"],
  ["dns_record", www("shop.example"), "apex"],
  ["dns_record", { ...ZONE, name: "*", type: "CNAME", content: "new.example" }, "alias"],
  ["dns_record", { ...ZONE, name: "@", type: "TXT", content: "v=spf1 -all" }, "text"],
  ["dns_record", { ...ZONE, name: "@", type: "CAA" }, "caa\t0 issue ca.example"],
  ["ruleset", { ...ZONE, kind: "zone", phase: "http_request_firewall_custom", name: "any" }],
  ["ruleset", { ...ACCOUNT, kind: "custom", phase: "p", name: ODD }],
  ["page_rule", { ...ZONE, target: "shop.example/*" }],
  ["zero_trust_access_application", { ...ZONE, name: ODD }, "of-zone"],
  ["zero_trust_access_identity_provider", PROVIDER],
  ["workers_kv_namespace", { ...ACCOUNT, title: ODD }],
  ["workers_route", ROUTE],
  ["load_balancer", { ...ZONE, name: ODD }],
  ["healthcheck", { ...ZONE, name: ODD }],
  ["custom_hostname", { ...ZONE, hostname: "a.example" }],
  ...byName("zero_trust_access_policy", "zero_trust_access_group", "zero_trust_access_service_token"),
  ...byName("zero_trust_tunnel_cloudflared", "zero_trust_tunnel_cloudflared_virtual_network", "zero_trust_list"),
  ...byName("zero_trust_gateway_policy", "list", "d1_database", "load_balancer_pool"),
];
const inVersion = (version, cases) =>
  cases.map(([type, args, printed = "found"]) => ({ version, type, args, printed }));
const CASES = [...inVersion(V4, IN_4), ...inVersion(V5, IN_5)];

test("every query has a case", () => {
  expect(new Set(CASES.map(({ type }) => `cloudflare_${type}`))).toEqual(new Set(Object.keys(queries)));
});

test("there is no query for another server, nor one that holds a secret", () => {
  const list = resource("list", { ...ACCOUNT, name: "a" });
  const elsewhere = block('provider "cloudflare"', { base_url: "https://api.example/v4/" });
  expect(generate(V5, elsewhere + list).queries).toMatchObject([{ command: null }]);
  const secret = resource("list", { ...ACCOUNT, name: '${sensitive(format("%s", 4711))}' }).replaceAll('\\"', '"');
  expect(generate(V5, secret).queries).toMatchObject([{ command: null }]);
});

test.each(['sensitive("v=1")', "var.unset"])("a record whose content is %s does not have it printed", (content) => {
  const record = resource("dns_record", { ...ZONE, name: "@", type: "TXT" }).replace("}", `content = ${content}\n}`);
  const [{ command }] = generate(V5, `variable "unset" {}\n${record}`).queries;
  expect(command).toContain("[.id, .modified_on]");
});

const find = (program) => spawnSync("bash", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout?.trim();
const curl = find("curl");

describe.skipIf(!curl || !find("jq"))("against a mock on the loopback interface", () => {
  const server = http.createServer((request, response) => {
    const isAllowed = request.headers.authorization === `Bearer ${TOKEN}`;
    const body = isAllowed ? answer(new URL(request.url, "http://mock")) : undefined;
    response.writeHead(body ? 200 : 403).end(JSON.stringify(body ?? { result: null }));
  });
  let folder;

  beforeAll(async () => {
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    folder = fs.mkdtempSync(path.join(os.tmpdir(), "queries-"));
    // This curl comes first on the path. It can only reach the mock, whatever URL it is given.
    const toMock = `"http://127.0.0.1:${server.address().port}/\${url#https://api.cloudflare.com/client/v4/}"`;
    const wrapper = `#!/usr/bin/env bash\nurl=\${!#}\nexec ${curl} "\${@:1:$#-1}" ${toMock}\n`;
    fs.writeFileSync(path.join(folder, "curl"), wrapper, { mode: 0o755 });
  });

  afterAll(() => {
    server.close();
    fs.rmSync(folder, { recursive: true });
  });

  function run(words, token = TOKEN) {
    const env = { PATH: `${folder}${path.delimiter}${process.env.PATH}`, CLOUDFLARE_API_TOKEN: token };
    return promisify(execFile)("bash", words, { cwd: folder, env });
  }

  test.each(CASES)("$type in $version finds $printed", async ({ version, type, args, printed }) => {
    const [{ command }] = generate(version, resource(type, args)).queries;
    expect((await run(["-c", command])).stdout).toBe(`${printed}\n`);
    expect(fs.existsSync(path.join(folder, "pwned"))).toBe(false);
  });

  test.each(byName("list", "access_group"))("%s fails where the token is refused", async (type, args) => {
    const [{ command }] = generate(V4, resource(type, args)).queries;
    await expect(run(["-c", command], "wrong")).rejects.toMatchObject({ stderr: expect.stringContaining("403") });
  });

  test("the script asks about a policy after its application, and the answers give both IDs", async () => {
    const hcl =
      resource("access_application", { account_id: "a2", name: ODD }) +
      resource("access_policy", {
        account_id: "a2",
        name: ODD,
        application_id: "${cloudflare_access_application.a.id}",
      });
    fs.writeFileSync(path.join(folder, "queries.sh"), generate(V4, hcl, { scriptAnswers: "ids.json" }).script);
    await run(["queries.sh"]);
    const { imports } = generate(V4, hcl, { answers: fs.readFileSync(path.join(folder, "ids.json"), "utf8") });
    expect(imports.map(({ id }) => id)).toEqual(["a2/ab12", "account/a2/ab12/cd34"]);
  });
});
