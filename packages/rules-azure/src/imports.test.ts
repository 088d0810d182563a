import { formatGenerated, inspect, memory } from "@tfcustoms/core";
import { describe, expect, test } from "vitest";
import { azure, azuread } from "./index.js";

const SUBSCRIPTION = "aaaaaaaa-0000-4000-8000-000000000002";
const OTHER = "aaaaaaaa-0000-4000-8000-000000000009";
const GROUP = `/subscriptions/${SUBSCRIPTION}/resourceGroups/shop`;
const NETWORK = `${GROUP}/providers/Microsoft.Network/virtualNetworks/main`;
const ACCOUNT = `${GROUP}/providers/Microsoft.Storage/storageAccounts/st`;
const VAULT = `${GROUP}/providers/Microsoft.KeyVault/vaults/kv`;
const NAMED = { name: "main", resource_group_name: "shop" };

const block = (header, args) =>
  `${header} {\n${Object.entries(args)
    .map(([name, value]) => `${name} = "${value}"\n`)
    .join("")}}\n`;

function open(hcl, { version = "4.74.0", settings = { subscription_id: SUBSCRIPTION }, name = "azurerm" } = {}) {
  const lock = block(`provider "registry.terraform.io/hashicorp/${name}"`, { version });
  const files = { "main.tf": block(`provider "${name}"`, settings) + hcl, ".terraform.lock.hcl": lock };
  return inspect(memory(files), { packs: [azure, azuread], engine: "terraform@1.15.5" });
}

const check = (type, args, id, options) =>
  open(`${block(`resource "${type}" "a"`, args)}import {\nto = ${type}.a\nid = "${id}"\n}\n`, options).check().findings;

const idOf = (type, args, options) => open(block(`resource "${type}" "a"`, args), options).ids().ids[0].id;

describe("a misspelt ID", () => {
  test.each([
    [NETWORK.replace("resourceGroups", "resourcegroups"), "error", '"resourcegroups" for "resourceGroups"'],
    [`/${NETWORK}`, "error", "doubled slash"],
    [`C:/Program Files/Git${NETWORK}`, "error", "Git Bash"],
    [`https://portal.azure.com/#@example.com/resource${NETWORK}/overview`, "error", "portal"],
    [`https://management.azure.com${NETWORK}?api-version=2024-05-01`, "error", "URL of the API"],
    [`${NETWORK}/`, "warning", "ends with a slash"],
    [NETWORK.slice(1), "warning", "leading slash"],
  ])("%s is mended", (id, severity, words) => {
    const findings = check("azurerm_virtual_network", NAMED, id);
    expect(findings).toMatchObject([{ severity, suggestedId: NETWORK, message: expect.stringContaining(words) }]);
    expect(findings[0].edit).toBeDefined();
  });

  test("of another type says which", () => {
    const [{ message }] = check("azurerm_route_table", NAMED, NETWORK);
    expect(message).toMatch(/"virtualNetworks" where routeTables belongs.*an ID of azurerm_virtual_network\./);
  });

  test("needs a GUID for its subscription", () => {
    expect(check("azurerm_virtual_network", NAMED, NETWORK.replace(SUBSCRIPTION, "***"))).toMatchObject([
      { severity: "error" },
    ]);
  });
});

describe("an ID that imports and is then replaced", () => {
  test("names another parent", () => {
    const id = `${ACCOUNT}2/blobServices/default/containers/a`;
    expect(check("azurerm_storage_container", { name: "a", storage_account_id: ACCOUNT }, id)).toMatchObject([
      { rule: "core/id-mismatch" },
    ]);
  });

  test("is a container's Resource Manager ID, where the resource names its account", () => {
    const id = `${ACCOUNT}/blobServices/default/containers/a`;
    const findings = check("azurerm_storage_container", { name: "a", storage_account_name: "st" }, id);
    expect(findings).toMatchObject([{ rule: "core/replace-after-import", severity: "warning" }]);
  });

  test("has a name in another case, unless a data source may answer with that spelling", () => {
    const id = NETWORK.replace("shop", "SHOP");
    const through = (group) => {
      const network = block('resource "azurerm_virtual_network" "a"', { name: "main", resource_group_name: group });
      const data = block('data "azurerm_resource_group" "a"', { name: "shop" });
      return open(`${data}${network}import {\nto = azurerm_virtual_network.a\nid = "${id}"\n}\n`).check().findings;
    };
    expect(through("shop")).toMatchObject([{ rule: "core/id-mismatch", suggestedId: NETWORK }]);
    expect(through("${data.azurerm_resource_group.a.name}")).toEqual([]);
  });

  test("is no scope that only differs in case", () => {
    const id = `${GROUP.toLowerCase()}/providers/Microsoft.Authorization/roleAssignments/${OTHER}`;
    expect(check("azurerm_role_assignment", { scope: GROUP }, id)).toEqual([]);
  });
});

test("a secret in another subscription needs a provider there", () => {
  const args = { name: "db", key_vault_id: VAULT.replace(SUBSCRIPTION, OTHER) };
  const findings = check("azurerm_key_vault_secret", args, "https://kv.vault.azure.net/secrets/db/0a1b");
  expect(findings).toMatchObject([{ severity: "error", fix: `Use a provider configuration for ${OTHER}.` }]);
});

describe("a built ID", () => {
  test.each([
    ["3.87.0", "serverfarms"],
    ["3.88.0", "serverFarms"],
    ["5.2.0", "serverFarms"],
  ])("of a service plan in %s has %s", (version, word) => {
    expect(idOf("azurerm_service_plan", NAMED, { version })).toBe(`${GROUP}/providers/Microsoft.Web/${word}/main`);
  });

  test("follows the arguments of version 5", () => {
    const zone = `${GROUP}/providers/Microsoft.Network/privateDnsZones/shop.internal`;
    expect(idOf("azurerm_private_dns_a_record", { name: "db", private_dns_zone_id: zone }, { version: "5.2.0" })).toBe(
      `${zone}/A/db`,
    );
  });

  test("has the host names of the provider's cloud", () => {
    const options = { settings: { environment: "china" } };
    expect(idOf("azurerm_storage_queue", { name: "jobs", storage_account_name: "st" }, options)).toBe(
      "https://st.queue.core.chinacloudapi.cn/jobs",
    );
  });

  test("looks up a subscription that nothing names, also for a child", () => {
    const hcl = `${block('resource "azurerm_mssql_server" "a"', NAMED)}resource "azurerm_mssql_database" "a" {\nname = "db"\nserver_id = azurerm_mssql_server.a.id\n}\n`;
    expect(open(hcl, { settings: {} }).generate().text).toMatch(
      /\$\{data\.azurerm_client_config\.\w+\.subscription_id\}\/resourceGroups\/shop\/.*\/servers\/main\/databases\/db"/,
    );
  });
});

describe("explain", () => {
  const explain = (type, args, error) =>
    open(block(`resource "${type}" "a"`, args)).explain(
      `${type}.a: Creating...\n\nError: ${error}\n\n  with ${type}.a,\n`,
    );
  const exists = (id) =>
    `a resource with the ID "${id}" already exists - to be managed via Terraform this resource needs to be imported into the State.`;

  test("takes a secret's version from the error", () => {
    const id = "https://kv.vault.azure.net/secrets/db/0a1b";
    expect(
      JSON.stringify(explain("azurerm_key_vault_secret", { name: "db", key_vault_id: VAULT }, exists(id))),
    ).toContain(`id = \\"${id}\\"`);
  });

  test("takes a role assignment's name from Azure's error", () => {
    const error = `unexpected status 409 (409 Conflict) with error: RoleAssignmentExists: The role assignment already exists. The ID of the existing role assignment is ${OTHER.replaceAll("-", "")}.`;
    expect(JSON.stringify(explain("azurerm_role_assignment", { scope: GROUP }, error))).toContain(
      `/roleAssignments/${OTHER}\\"`,
    );
  });

  test("builds the ID of a role definition, whose error quotes one that crashes the provider", () => {
    const explained = explain(
      "azurerm_role_definition",
      { scope: GROUP, role_definition_id: OTHER },
      exists(`|${GROUP}`),
    );
    expect(JSON.stringify(explained)).toContain(`/roleDefinitions/${OTHER}|${GROUP}\\"`);
  });
});

test.each([
  ["3.8.0", OTHER, `/groups/${OTHER}`],
  ["3.8.0", `https://graph.microsoft.com/v1.0/groups/${OTHER}`, `/groups/${OTHER}`],
  ["2.53.1", `/groups/${OTHER}`, OTHER],
])("azuread %s mends a group's ID %s", (version, id, suggestedId) => {
  expect(check("azuread_group", {}, id, { name: "azuread", version, settings: {} })).toMatchObject([
    { severity: "error", suggestedId },
  ]);
});

test("an ID that is wrong in every variables file that gives it is blocked", () => {
  const files = {
    "main.tf":
      'variable "id" {}\nvariable "size" {}\nresource "azuread_group" "a" {}\nimport {\nto = azuread_group.a\nid = var.id\n}\n',
    ".terraform.lock.hcl": block('provider "registry.terraform.io/hashicorp/azuread"', { version: "3.8.0" }),
    "dev.tfvars": "size = 1\n",
    "prod.tfvars": `size = 2\nid = "${OTHER}"\n`,
  };
  expect(inspect(memory(files), { packs: [azuread] }).check().findings).toMatchObject([
    { rule: "core/id-format", severity: "error" },
  ]);
});

test("a blob's URL with its SAS token is risky, and is not shown", () => {
  const url = "https://st.blob.core.windows.net/old/a.html";
  const args = { name: "a.html", storage_account_name: "st", storage_container_name: "old" };
  const findings = check("azurerm_storage_blob", args, `${url}?sv=2020&sig=zqMARKERqz`);
  expect(findings.find(({ rule }) => rule === "core/id-format")).toMatchObject({
    severity: "warning",
    suggestedId: url,
  });
  expect(JSON.stringify(findings)).not.toContain("zqMARKERqz");
});

describe("a slash at the end of a scope", () => {
  const target = `${ACCOUNT}/blobServices/default`;
  const setting = (slash) => ({ name: "diag", target_resource_id: target + slash });
  const type = "azurerm_monitor_diagnostic_setting";

  test("is part of the ID where the resource has it", () => {
    expect(idOf(type, setting("/"))).toBe(`${target}/|diag`);
    expect(check(type, setting("/"), `${target}/|diag`)).toEqual([]);
    expect(
      check(
        "azurerm_management_lock",
        { name: "a", scope: `${GROUP}/` },
        `${GROUP}//providers/Microsoft.Authorization/locks/a`,
      ),
    ).toEqual([]);
  });

  test.each([
    ["/", ""],
    ["", "/"],
  ])("is risky where the resource has %j and the ID %j", (own, inId) => {
    expect(check(type, setting(own), `${target}${inId}|diag`)).toMatchObject([
      { severity: "warning", suggestedId: `${target}${own}|diag` },
    ]);
  });

  test("does not block a pair of IDs", () => {
    const gateway = `${GROUP}/providers/Microsoft.Network/natGateways/a`;
    const address = `${GROUP}/providers/Microsoft.Network/publicIPAddresses/a`;
    expect(check("azurerm_nat_gateway_public_ip_association", {}, `${gateway}/|${address}`)).toMatchObject([
      { severity: "warning", suggestedId: `${gateway}|${address}` },
    ]);
  });
});

test.each([
  ["azurerm_key_vault", "Microsoft.KeyVault/vaults"],
  ["azurerm_managed_disk", "Microsoft.Compute/disks"],
  ["azurerm_windows_virtual_machine", "Microsoft.Compute/virtualMachines"],
])("%s is replaced for a name in another case", (type, collection) => {
  expect(check(type, NAMED, `${GROUP}/providers/${collection}/MAIN`)).toMatchObject([{ rule: "core/id-mismatch" }]);
});

test("an argument's default is part of the ID", () => {
  expect(idOf("azurerm_security_center_subscription_pricing", {})).toMatch(/\/pricings\/VirtualMachines$/);
  expect(idOf("azurerm_dns_mx_record", { zone_name: "a.example", resource_group_name: "shop" })).toMatch(/\/MX\/@$/);
});

test("a secret's URL lacks its version, whatever else is unknown", () => {
  const settings = { subscription_id: SUBSCRIPTION, environment: "${var.cloud}" };
  const id = "https://kv.vault.azure.net/secrets/a";
  const hcl = `variable "cloud" {}\n${block('resource "azurerm_key_vault_secret" "a"', { name: "a", key_vault_id: VAULT })}`;
  const { findings } = open(`${hcl}import {\nto = azurerm_key_vault_secret.a\nid = "${id}"\n}\n`, { settings }).check();
  expect(findings.find(({ rule }) => rule === "core/id-format")?.fix).toMatch(/the cloud assigns .*version/);
});

test.each(["azurerm_user_assigned_identity.i.principal_id", "data.azuread_group.g.object_id"])(
  "a role for %s is asked for itself, since no answer gives the principal",
  (principal) => {
    const role = { scope: ACCOUNT, role_definition_name: "Reader", principal_id: `\${${principal}}` };
    const hcl =
      block('resource "azurerm_user_assigned_identity" "i"', NAMED) +
      block('data "azuread_group" "g"', { display_name: "crew" }) +
      block('resource "azurerm_role_assignment" "a"', role);
    expect(open(hcl).generate().queries).toEqual([
      {
        address: "azurerm_role_assignment.a",
        command: expect.stringMatching(/^az role assignment list .* --role Reader /),
      },
    ]);
  },
);

describe("a name with odd characters", () => {
  const WEB = "https://st.blob.core.windows.net/web";
  const blob = (name) => ({ name, storage_account_name: "st", storage_container_name: "web" });
  const aboutId = (findings) => findings.filter(({ rule }) => rule.startsWith("core/id-"));

  test("may hold a bar where the ID joins nothing with one", () => {
    const alert = { name: "[shop | api] Slow", resource_group_name: "shop" };
    const id = `${GROUP}/providers/Microsoft.Insights/metricAlerts/${alert.name}`;
    expect(idOf("azurerm_monitor_metric_alert", alert)).toBe(id);
    expect(check("azurerm_monitor_metric_alert", alert, id)).toEqual([]);
  });

  test("is escaped in a URL where it must be, and may be where it need not", () => {
    expect(idOf("azurerm_storage_blob", blob("c#?.pdf"))).toBe(`${WEB}/c%23%3F.pdf`);
    expect(idOf("azurerm_storage_blob", blob("100%.png"))).toBeNull();
    expect(aboutId(check("azurerm_storage_blob", blob("a b"), `${WEB}/a%20b`))).toEqual([]);
    expect(aboutId(check("azurerm_storage_blob", blob("a b"), `${WEB}/a b`))).toEqual([]);
    expect(aboutId(check("azurerm_storage_blob", blob("c#"), `${WEB}/c#`))).toMatchObject([
      { suggestedId: `${WEB}/c%23` },
    ]);
    expect(aboutId(check("azurerm_storage_blob", blob("100%"), `${WEB}/100%`))).toMatchObject([{ severity: "error" }]);
  });

  test("may have an API's revision after it", () => {
    const args = { resource_group_name: "shop", api_management_name: "m", api_name: "orders", operation_id: "get" };
    const id = (api) => `${GROUP}/providers/Microsoft.ApiManagement/service/m/apis/${api}/operations/get`;
    expect(check("azurerm_api_management_api_operation", args, id("orders;rev=1"))).toEqual([]);
    expect(check("azurerm_api_management_api_operation", args, id("carts;rev=1"))).toMatchObject([
      { rule: "core/id-mismatch" },
    ]);
  });

  test("is nothing, and not %00, for an entry without a label", () => {
    const id = "https://shop.azconfig.io/kv/plain?label=";
    expect(check("azurerm_app_configuration_key", { key: "plain" }, `${id}%00`)).toMatchObject([{ suggestedId: id }]);
  });
});

test("a directory's ID follows from the URL of its share", () => {
  const share = block('resource "azurerm_storage_share" "a"', { name: "docs", storage_account_id: ACCOUNT });
  const args = { name: "a", storage_share_url: "${azurerm_storage_share.a.url}" };
  const { ids } = open(share + block('resource "azurerm_storage_share_directory" "a"', args)).ids();
  expect(ids.map(({ id }) => id)).toContain("https://st.file.core.windows.net/docs/a");
});

describe("an ID that is partly unknown", () => {
  const findings = (type, args, id) =>
    open(`variable "v" {}\n${block(`resource "${type}" "a"`, args)}import {\nto = ${type}.a\nid = "${id}"\n}\n`).check()
      .findings;

  test("is refused for the words after an unknown scope", () => {
    const assignment = (words) =>
      findings("azurerm_role_assignment", { scope: "${var.v}" }, `\${var.v}/providers/${words}/${OTHER}`);
    expect(assignment("Microsoft.Authorization/roleAssignments")).toEqual([]);
    expect(assignment("microsoft.authorization/roleassignments")).toMatchObject([{ rule: "core/id-format" }]);
  });

  test("is risky for a secret whose vault is in another subscription", () => {
    const secret = (key_vault_id) =>
      findings(
        "azurerm_key_vault_secret",
        { name: "db", key_vault_id },
        "https://kv.vault.azure.net/secrets/db/${var.v}",
      );
    expect(secret(VAULT)).toEqual([]);
    expect(secret(VAULT.replace(SUBSCRIPTION, OTHER))).toMatchObject([
      { rule: "core/provider-scope", severity: "warning" },
    ]);
  });
});

const explainLog = (log) => inspect(memory({}), { packs: [azure] }).explain(log).findings;

describe("an entry of App Configuration", () => {
  const STORE = "https://shop.azconfig.io/kv";
  const findings = (id, options) => check("azurerm_app_configuration_key", { key: "a/b" }, id, options);

  test.each(["a%2Fb", "a%2Fb?lable=x", "a%2Fb?label", "a%2Fb?label=x&api-version=1.0"])("is refused as %s", (end) => {
    expect(findings(`${STORE}/${end}`)).toMatchObject([
      { severity: "error", message: expect.stringContaining("must end with ?label=") },
    ]);
  });

  test("has the slashes of its key escaped", () => {
    expect(findings(`${STORE}/a/b?label=x`)).toMatchObject([{ suggestedId: `${STORE}/a%2Fb?label=x` }]);
    expect(findings(`${STORE}/a%2Fb/?label=x`)).toEqual([]);
  });

  test("has no URL for an ID before 3.49.0", () => {
    const store = `${GROUP}/providers/Microsoft.AppConfiguration/configurationStores/shop`;
    const args = { key: "a", configuration_store_id: store };
    expect(findings(`${store}/AppConfigurationKey/a/Label/x`, { version: "3.48.0" })).toEqual([]);
    expect(idOf("azurerm_app_configuration_key", args, { version: "3.48.0" })).toBeNull();
    expect(idOf("azurerm_app_configuration_key", args, { version: "3.49.0" })).toBe(`${STORE}/a?label=`);
  });

  test.each([
    [
      "k?lable=x",
      `exactly one 'label' must be defined in Azure App Configuration Nested Item URL query, but got "lable=x"`,
      "must end with ?label=",
    ],
    [
      "k?label=%00",
      "only 'label=' is accepted for empty label in Azure App Configuration Nested Item URL query",
      "with nothing after it",
    ],
    ["a/b?label=", 'AppConfiguration Nested Item should contain 2 segments, got 3 from "kv/a/b"', "%2F"],
  ])("is explained from the provider's refusal of %s", (end, refusal, words) => {
    expect(explainLog(`Error: parsing "${STORE}/${end}": ${refusal}`)).toMatchObject([
      { rule: "core/id-format", message: expect.stringContaining(words) },
    ]);
  });
});

describe.each(["queue", "topic"])("a Service Bus %s with a slash in its name", (kind) => {
  const type = `azurerm_servicebus_${kind}`;
  const namespace = `${GROUP}/providers/Microsoft.ServiceBus/namespaces/bus`;
  const named = (name) => ({ name, namespace_id: namespace });
  const id = (name) => `${namespace}/${kind}s/${name}`;

  test("gets no ID, and nor do its children", () => {
    const child = block(`resource "${type}_authorization_rule" "a"`, { name: "r", [`${kind}_id`]: `\${${type}.a.id}` });
    expect(open(block(`resource "${type}" "a"`, named("a/b")) + child).ids().ids).toMatchObject([
      { id: null, needs: [{ who: "you", fix: expect.stringContaining("Write ~ for each slash") }] },
      { id: null },
    ]);
  });

  test("is refused by an ID with the slash, and replaced by one with a tilde", () => {
    const [refused] = check(type, named("a/b"), id("a/b"));
    expect(refused).toMatchObject({ severity: "error", message: expect.stringContaining("Write ~ for each slash") });
    expect(refused.suggestedId).toBeUndefined();
    expect(check(type, named("a/b"), id("a~b"))).toMatchObject([{ rule: "core/id-mismatch", severity: "warning" }]);
  });

  test("imports once the name has the tilde too", () => {
    expect(idOf(type, named("a~b"))).toBe(id("a~b"));
    expect(check(type, named("a~b"), id("a~b"))).toEqual([]);
  });

  test("is not what the ID of a child is taken for", () => {
    expect(check(type, named("a"), id("a/authorizationRules/r"))[0].message).toContain(`${type}_authorization_rule`);
  });

  test("is explained from the provider's refusal", () => {
    const refusal = `unexpected segment "b" present at the end of the URI (input "${id("a/b")}")`;
    const log = `${type}.a: Preparing import... [id=${id("a/b")}]\n\nError: parsing "${id("a/b")}": ${refusal}`;
    expect(explainLog(log)).toMatchObject([{ fix: expect.stringContaining("Write ~ for each slash") }]);
  });
});

describe("a child of an object that a lookup finds", () => {
  const lockOn = (scope) => block('resource "azurerm_management_lock" "a"', { name: "keep", scope: `\${${scope}}` });
  const item = (kind) => block(`resource "azurerm_key_vault_${kind}" "a"`, { name: "db", key_vault_id: VAULT });
  const LOCK = "/providers/Microsoft.Authorization/locks/keep";

  test.each([
    ["secret", "resource"],
    ["key", "resource"],
    ["certificate", "resource_manager"],
  ])("has its scope from a %s's name, and the version from the lookup", (kind, stem) => {
    const parent = `azurerm_key_vault_${kind}`;
    const textFor = (attribute) => open(item(kind) + lockOn(`${parent}.a.${attribute}`)).generate().text;
    expect(textFor(`${stem}_versionless_id`)).toContain(`id = "${VAULT}/${kind}s/db${LOCK}"`);
    expect(textFor(`${stem}_id`)).toContain(
      `id = "${VAULT}/${kind}s/db/versions/\${data.${parent}.import_a.version}${LOCK}"`,
    );
  });

  test("is told which attribute is all that it lacks, where the lookup does not give that", () => {
    const role = block('resource "azurerm_role_definition" "a"', { name: "r", scope: GROUP });
    const generated = open(role + lockOn("azurerm_role_definition.a.role_definition_resource_id")).generate();
    const because = "its ID lacks only azurerm_role_definition.a.role_definition_resource_id";
    expect(generated.queries).toEqual([{ address: "azurerm_management_lock.a", command: null, because }]);
    expect(formatGenerated(generated)).toContain(`look it up in the console: ${because}`);
  });

  test("is told why it has no query, where only a lookup has the subscription", () => {
    const role = { scope: "${azurerm_resource_group.a.id}", role_definition_name: "Reader", principal_id: OTHER };
    const hcl =
      block('resource "azurerm_resource_group" "a"', { name: "shop" }) +
      block('resource "azurerm_role_assignment" "a"', role);
    expect(open(hcl, { settings: {} }).generate().queries).toMatchObject([
      { command: null, because: "its query cannot be written, since azurerm names no subscription" },
    ]);
  });
});
