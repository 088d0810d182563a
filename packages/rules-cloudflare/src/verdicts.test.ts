import { inspect, memory } from "@tfcustoms/core";
import { testRule } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { cloudflare } from "./index.js";

const of = (provider, type, body, id, expect = undefined) => ({
  name: `${provider} ${type} ${id}`,
  hcl: `resource "cloudflare_${type}" "a" {\n${body}\n}\n`,
  to: `cloudflare_${type}.a`,
  id,
  provider,
  expect,
});
const ZONE = 'zone_id = "023e"\nname = "www1"';
const ACCOUNT = 'account_id = "f037"\nname = "logs"';

testRule(test, "core/id-format", {
  pack: cloudflare,
  flagged: [
    of("5.22.0", "dns_record", ZONE, "372e", { suggestedId: "023e/372e" }),
    of("4.52.8", "record", ZONE, "372e", { suggestedId: "023e/372e" }),
    of("5.22.0", "dns_record", ZONE, "zones/023e/372e", { suggestedId: "023e/372e" }),
    of("5.22.0", "dns_record", ZONE, "example.com/372e", { message: /domain/, suggestedId: "023e/372e" }),
    of("5.22.0", "workers_kv", 'account_id = "f037"\nkey_name = "cfg/a"', "f037/0f2a/cfg/a", {
      suggestedId: "f037/0f2a/cfg%2Fa",
    }),
    of("5.22.0", "dns_record", ZONE, "023e/www1", { severity: "warning" }),
    of("5.22.0", "zone", 'name = "example.com"', "example.com", { severity: "warning" }),
    of("5.22.0", "dns_record", ZONE, "023e/www", { severity: "warning" }),
    of("5.22.0", "d1_database", ACCOUNT, "f037/db", { severity: "warning" }),
    of("5.22.0", "workers_kv_namespace", ACCOUNT, "f037/cache", { severity: "warning" }),
    of("4.52.8", "tunnel", ACCOUNT, "f037/logs", { severity: "warning" }),
    of("4.52.8", "access_application", ZONE, "023e/372e", { message: /reads the ID of the account/ }),
    of("5.22.0", "ruleset", ZONE, "372e", { suggestedId: "zones/023e/372e" }),
    of("5.22.0", "ruleset", ZONE, "zone/023e/372e", { suggestedId: "zones/023e/372e" }),
    of("4.52.8", "ruleset", ZONE, "zones/023e/372e", { suggestedId: "zone/023e/372e" }),
    of("5.22.0", "ruleset", ZONE, "accounts/f037/372e", { severity: "warning" }),
    of("5.22.0", "zero_trust_access_application", ACCOUNT, "f037/372e", { suggestedId: "accounts/f037/372e" }),
    of("5.22.0", "r2_bucket", ACCOUNT, "f037/logs", { suggestedId: "f037/logs/default" }),
    of("5.22.0", "workers_kv", 'account_id = "f037"\nnamespace_id = "0f2a"\nkey_name = "a/b"', "f037/0f2a/a/b", {
      suggestedId: "f037/0f2a/a%2Fb",
    }),
  ],
  clear: [
    of("5.22.0", "ruleset", ZONE, "zones/023e/372e"),
    of("4.52.8", "zero_trust_access_application", ACCOUNT, "f037/372e"),
    of("4.52.8", "r2_bucket", ACCOUNT, "f037/logs"),
  ],
});

testRule(test, "core/id-mismatch", {
  pack: cloudflare,
  flagged: [of("5.22.0", "dns_record", ZONE, "372e/023e", { suggestedId: "023e/372e" })],
  clear: [of("5.22.0", "dns_record", ZONE, "023e/372e")],
});

testRule(test, "core/not-importable", {
  pack: cloudflare,
  flagged: [
    of("5.1.0", "hyperdrive_config", ACCOUNT, "f037/372e"),
    of("5.16.0", "leaked_credential_check", ZONE, "023e"),
  ],
  clear: [
    of("5.2.0", "hyperdrive_config", ACCOUNT, "f037/372e"),
    of("5.17.0", "leaked_credential_check", ZONE, "023e"),
  ],
});

testRule(test, "core/replace-after-import", {
  pack: cloudflare,
  flagged: [of("5.22.0", "d1_database", `${ACCOUNT}\nprimary_location_hint = "weur"`, "f037/372e")],
  clear: [
    of("5.22.0", "d1_database", ACCOUNT, "f037/372e"),
    of("5.4.0", "d1_database", `${ACCOUNT}\nprimary_location_hint = "weur"`, "f037/372e"),
  ],
});

test.each(["023e", "www1", "TODO", "www.example.com"])(
  "%s is not taken for the part that Cloudflare assigned",
  (id) => {
    const required =
      'terraform {\n  required_providers {\n    cloudflare = { source = "cloudflare/cloudflare" }\n  }\n}\n';
    const { hcl, to } = of("", "dns_record", ZONE, id);
    const files = memory({ "main.tf": `${required}${hcl}import {\n  to = ${to}\n  id = "${id}"\n}\n` });
    const { findings } = inspect(files, { packs: [cloudflare] }).check();
    expect(findings.map(({ rule, suggestedId }) => [rule, suggestedId])).toEqual([["core/id-format", undefined]]);
  },
);
