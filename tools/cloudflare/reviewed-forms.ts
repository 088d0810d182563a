const inEitherPlace = (rest: string): string[] => [`account/{account_id}/${rest}`, `zone/{zone_id}/${rest}`];

/** Types that share an importer, and its forms. */
const REVIEWED: readonly (readonly [types: string, forms: readonly string[]])[] = [
  ["access_ca_certificate zero_trust_access_short_lived_certificate", inEitherPlace("{application_id}")],
  [
    "access_keys_configuration zero_trust_key_access_key_configuration zero_trust_access_organization",
    ["{account_id}"],
  ],
  ["access_policy zero_trust_access_policy", [...inEitherPlace("{application_id}/{id}"), "account/{account_id}/{id}"]],
  ["access_rule", [...inEitherPlace("{id}"), "user/{user_id}/{id}"]],
  ["api_shield", ["{zone_id}"]],
  ["api_shield_operation custom_hostname page_rule", ["{zone_id}/{id}"]],
  [
    "authenticated_origin_pulls",
    [
      "{zone_id}/{authenticated_origin_pulls_certificate}/{hostname}",
      "{zone_id}/{authenticated_origin_pulls_certificate}",
      "{zone_id}",
    ],
  ],
  ["authenticated_origin_pulls_certificate", ["{zone_id}/{type}/{id}"]],
  ["custom_hostname_fallback_origin", ["{zone_id}/{origin}"]],
  ["custom_pages", inEitherPlace("{type}")],
  // The policy is its own ID or the word `default`, and no attribute holds just that.
  [
    "device_settings_policy zero_trust_device_profiles fallback_domain zero_trust_local_fallback_domain",
    ["{account_id}/{policy}"],
  ],
  ["hostname_tls_setting", ["{zone_id}/{hostname}/{setting}"]],
  ["magic_firewall_ruleset zero_trust_gateway_certificate zero_trust_risk_score_integration", ["{account_id}/{id}"]],
  ["pages_domain", ["{account_id}/{project_name}/{domain}"]],
  ["split_tunnel zero_trust_split_tunnel", ["{account_id}/{policy}/{mode}"]],
  ["tunnel_route zero_trust_tunnel_route", ["{account_id}/{network=[^/]+/[0-9]+}/{virtual_network_id=[^/]*}"]],
  ["workers_kv", ["{account_id}/{namespace_id}/{key}"]],
  ["zero_trust_access_mtls_certificate", inEitherPlace("{id}")],
  // The URL in the middle of its ID may hold the separator, so its IDs stay unchecked.
  ["observatory_scheduled_test", []],
];

/** The forms in version 4 of the types whose example is missing or wrong, as read from their importers. */
export const REVIEWED_FORMS: ReadonlyMap<string, readonly string[]> = new Map(
  REVIEWED.flatMap(([types, forms]) => types.split(" ").map((type) => [`cloudflare_${type}`, forms] as const)),
);

/** The types of version 4 whose `id` is their `name`. */
export const NAMED_BY_ID: readonly string[] = [
  "cloudflare_pages_project",
  "cloudflare_r2_bucket",
  "cloudflare_worker_script",
  "cloudflare_workers_script",
];
