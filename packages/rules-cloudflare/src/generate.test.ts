import { inspect, memory } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { cloudflare } from "./index.js";

function open(hcl, version = "5.22.0") {
  const required = `cloudflare = { source = "cloudflare/cloudflare", version = "${version}" }`;
  const files = memory({ "main.tf": `terraform {\nrequired_providers {\n${required}\n}\n}\n${hcl}` });
  return inspect(files, { packs: [cloudflare] });
}

const resource = (type, ...lines) => `resource "cloudflare_${type}" "a" {\n${lines.join("\n")}\n}\n`;
const importing = (type, id) => `import {\nto = cloudflare_${type}.a\nid = "${id}"\n}\n`;
const ACCOUNT = 'account_id = "f037"';

const ZONE_WITH_SETTING =
  resource("zone", 'name = "shop.example"') +
  resource("zone_setting", "zone_id = cloudflare_zone.a.id", 'setting_id = "ssl"');

test("a zone's name in place of its ID does not spread to its children", () => {
  const { findings } = open(
    ZONE_WITH_SETTING + importing("zone", "shop.example") + importing("zone_setting", "023e/ssl"),
  ).check();
  expect(findings).toMatchObject([{ address: "cloudflare_zone.a", fix: expect.stringMatching(/^Write it as/) }]);
});

test("nor is it taken as an answer", () => {
  const answers = JSON.stringify({ "cloudflare_zone.a": "shop.example" });
  expect(() => open(ZONE_WITH_SETTING).generate({ answers })).toThrow(/no ID of its type/);
});

test("a script's id is its name", () => {
  const hcl =
    resource("workers_script", ACCOUNT, 'script_name = "edge"') +
    resource("workers_cron_trigger", ACCOUNT, "script_name = cloudflare_workers_script.a.id");
  expect(
    open(hcl)
      .generate()
      .imports.map(({ id }) => id),
  ).toEqual(["f037/edge", "f037/edge"]);
});

test("a route of version 4 needs no virtual network", () => {
  const { ids } = open(resource("tunnel_route", ACCOUNT, 'network = "10.0.0.0/8"'), "4.52.8").ids();
  expect(ids[0].id).toBe("f037/10.0.0.0/8/");
});

const stored = (type, attributes) => ({
  mode: "managed",
  type: `cloudflare_${type}`,
  name: "a",
  provider: 'provider["registry.terraform.io/cloudflare/cloudflare"]',
  instances: [{ attributes }],
});

test("an old state hands its objects to renamed types, where it has their IDs", () => {
  const resources = [
    stored("record", { id: "372e", zone_id: "023e" }),
    stored("tunnel_route", { id: "9a1c", account_id: "f037", network: "10.0.0.0/8" }),
  ];
  const fromState = JSON.stringify({ version: 4, resources });
  const project = open(
    resource("dns_record", 'zone_id = "023e"') + resource("zero_trust_tunnel_cloudflared_route", ACCOUNT),
  );
  const { imports, leftOut } = project.generate({ fromState, map: project.generate({ fromState }).proposedMap });
  expect(imports).toEqual([{ address: "cloudflare_dns_record.a", id: "023e/372e" }]);
  expect(leftOut).toMatchObject([{ address: "cloudflare_zero_trust_tunnel_cloudflared_route.a" }]);
  const map = { "cloudflare_tunnel_route.a": "cloudflare_dns_record.a" };
  expect(() => project.generate({ fromState, map })).toThrow(/no resource of the same type/);
});
