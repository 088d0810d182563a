import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { AWS, each, group, importing, write, type Input } from "./write-input.js";

/** A root module with nested modules, three providers and a correct import for each instance. */
export const estate: Input = (directory, size) => {
  execFileSync(process.execPath, [fileURLToPath(new URL("make-estate.mjs", import.meta.url)), directory, String(size)]);
};

export const importFiles = (directory: string): string[] =>
  fs.readdirSync(directory).flatMap((name) => (name.endsWith("_imports.tf") ? path.join(directory, name) : []));

export const estateWithoutImports: Input = (directory, size) => {
  estate(directory, size);
  for (const file of importFiles(directory)) fs.rmSync(file);
};

export const manyKeys: Input = (directory, size) => {
  const names = `locals {\n  names = toset(${JSON.stringify(each(size, (n) => `service-${n}`))})\n}\n`;
  const block =
    "import {\n  for_each = local.names\n  to = aws_cloudwatch_log_group.all[each.key]\n  id = each.key\n}\n";
  write(directory, "main.tf", AWS, names, group("all", "for_each = local.names\n  name = each.key"), block);
};

/** A third each of misspelt targets, misspelt keys and IDs of other objects. */
export const manyFaults: Input = (directory, size) => {
  const keyed = group(
    "keyed",
    `for_each = toset(${JSON.stringify(each(size, (n) => `service-${n}`))})\n  name = each.key`,
  );
  const targets = (n: number): string[] => [`servcie_${n}`, `keyed["servcie-${n}"]`, `service_${n}`];
  const imports = each(size, (n) => importing(`aws_cloudwatch_log_group.${targets(n)[n % 3] ?? ""}`, `"other-${n}"`));
  write(
    directory,
    "main.tf",
    AWS,
    keyed,
    each(size, (n) => group(`service_${n}`, `name = "name-${n}"`)),
    imports,
  );
};

export const deepModules: Input = (directory, size) => {
  const call = (n: number, name: string): string =>
    `module "m" {\n  source = "${n === 0 ? "." : ".."}/m${n}"\n  name = ${name}\n}\n`;
  const imports = each(size, (n) =>
    importing(`${"module.m.".repeat(n + 1)}aws_cloudwatch_log_group.a`, `"a${"x".repeat(n)}"`),
  );
  write(directory, "main.tf", AWS, call(0, '"a"'), imports);
  for (let n = 0; n < size; n++) {
    write(
      directory,
      `m${n}/main.tf`,
      'variable "name" {}\n',
      group("a", "name = var.name"),
      n + 1 < size ? call(n + 1, '"${var.name}x"') : "",
    );
  }
};

export const chainOfLocals: Input = (directory, size) => {
  const locals = ["locals {\n", ...each(size, (n) => `  a${n} = lower(local.a${n + 1})\n`), `  a${size} = "end"\n}\n`];
  write(
    directory,
    "main.tf",
    AWS,
    locals,
    group("a", "name = local.a0"),
    importing("aws_cloudwatch_log_group.a", "local.a0"),
  );
};

/** About a kilobyte of attributes. */
const attributes = (n: number) => ({
  id: `group-${n}`,
  name: `group-${n}`,
  arn: `arn:aws:logs:eu-west-1:123456789012:log-group:group-${n}`,
  region: "eu-west-1",
  tags: Object.fromEntries(each(20, (tag) => [`tag-${tag}`, `the value of tag ${tag} on ${n}`])),
});
const RESOURCE = { mode: "managed", type: "aws_cloudwatch_log_group", name: "all" };

function withOneImport(directory: string, count: number): void {
  const all = group("all", `count = ${count}\n  name = "group-\${count.index}"`);
  write(
    directory,
    "main.tf",
    AWS,
    all,
    group("new", 'name = "new"'),
    importing("aws_cloudwatch_log_group.new", '"new"'),
  );
}

/** `size` is in megabytes, here and below. */
export const largeState: Input = (directory, size) => {
  const instances = each(size * 640, (n) => ({ index_key: n, attributes: attributes(n) }));
  const resources = [{ ...RESOURCE, provider: 'provider["registry.terraform.io/hashicorp/aws"]', instances }];
  write(directory, "old.tfstate", JSON.stringify({ version: 4, resources }, undefined, 2));
  withOneImport(directory, instances.length);
};

export const largePlan: Input = (directory, size) => {
  const count = size * 265;
  const resources = each(count, (index) => ({ ...RESOURCE, index, values: attributes(index) }));
  const resource_changes = each(count, (index) => {
    const change = {
      actions: ["no-op"],
      before: attributes(index),
      after: attributes(index),
      importing: index % 10 === 0 ? { id: `group-${index}` } : undefined,
    };
    return { ...RESOURCE, index, provider_name: "registry.terraform.io/hashicorp/aws", change };
  });
  const values = { root_module: { resources } };
  write(directory, "plan.json", JSON.stringify({ planned_values: values, prior_state: { values }, resource_changes }));
  withOneImport(directory, count);
};

const FAILURE = "\nError: Cannot import non-existent remote object\n";

export const debugLog: Input = (directory, size) => {
  const line =
    '2026-01-02T10:00:00.000Z [DEBUG] provider.terraform-provider-aws_v6.46.0_x5: HTTP Response Received: http.status_code=200 tf_rpc=ReadResource body="{}"\n';
  write(directory, "run.log", line.repeat((size * 2 ** 20) / line.length), FAILURE);
};

export const oneLineLog: Input = (directory, size) => {
  write(directory, "run.log", "Error: ", "module.a[ ".repeat((size * 2 ** 20) / 10), FAILURE);
};

/** Terragrunt units that share an include and a module. Each has an import, and depends on the next. */
export const terragruntUnits: Input = (directory, size) => {
  const provider = `generate "provider" {\n  path = "provider.tf"\n  if_exists = "overwrite"\n  contents = <<EOF\n${AWS}EOF\n}\n`;
  const backend =
    'remote_state {\n  backend = "s3"\n  config = {}\n  generate = { path = "backend.tf", if_exists = "overwrite" }\n}\n';
  write(directory, "root.hcl", provider, backend);
  const groups = each(20, (n) => group(`log_${n}`, `name = "\${var.name}-${n}"`));
  const block = importing("aws_cloudwatch_log_group.log_0", '"${var.name}-0"');
  write(directory, "modules/app/main.tf", 'variable "name" {}\nvariable "peer" {}\n', groups, block);
  for (let n = 0; n < size; n++) {
    write(
      directory,
      `live/unit-${n}/terragrunt.hcl`,
      'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n',
      'terraform {\n  source = "../../modules//app"\n}\n',
      n + 1 < size ? `dependency "next" {\n  config_path = "../unit-${n + 1}"\n}\n` : "",
      `inputs = { name = "unit-${n}", peer = try(dependency.next.outputs.name, "") }\n`,
    );
  }
};

/** Resource groups with a network and two subnets each, and a correct import for each instance. */
export const azureEstate: Input = (directory, size) => {
  const subscription = "00000000-1111-2222-3333-444444444444";
  const provider = `provider "azurerm" {\n  features {}\n  subscription_id = "${subscription}"\n}\n`;
  const spokes = each(size / 4, (n) => {
    const groupId = `/subscriptions/${subscription}/resourceGroups/rg-${n}`;
    const networkId = `${groupId}/providers/Microsoft.Network/virtualNetworks/vnet-${n}`;
    return [
      `module "spoke_${n}" {\n  source = "./spoke"\n  name = "${n}"\n}\n`,
      importing(`module.spoke_${n}.azurerm_resource_group.this`, `"${groupId}"`),
      importing(`module.spoke_${n}.azurerm_virtual_network.this`, `"${networkId}"`),
      ...["app", "web"].map((tier) =>
        importing(`module.spoke_${n}.azurerm_subnet.tier["${tier}"]`, `"${networkId}/subnets/${tier}"`),
      ),
    ].join("");
  });
  write(directory, "main.tf", provider, spokes);
  write(directory, "spoke/main.tf", AZURE_SPOKE);
};

const AZURE_SPOKE = `variable "name" {}
resource "azurerm_resource_group" "this" {
  name     = "rg-\${var.name}"
  location = "westeurope"
}
resource "azurerm_virtual_network" "this" {
  name                = "vnet-\${var.name}"
  resource_group_name = azurerm_resource_group.this.name
  location            = azurerm_resource_group.this.location
  address_space       = ["10.0.0.0/16"]
}
resource "azurerm_subnet" "tier" {
  for_each             = { app = 1, web = 2 }
  name                 = each.key
  resource_group_name  = azurerm_resource_group.this.name
  virtual_network_name = azurerm_virtual_network.this.name
  address_prefixes     = [cidrsubnet("10.0.0.0/16", 8, each.value)]
}
`;

/** One root module with twenty variables files, on which every name and ID depends. */
export const twentyEnvironments: Input = (directory, size) => {
  const blocks = each(size, (n) => {
    const name = `"\${var.environment}-${n}"`;
    return group(`log_${n}`, `name = ${name}`) + importing(`aws_cloudwatch_log_group.log_${n}`, name);
  });
  write(directory, "main.tf", AWS, 'variable "environment" {}\n', blocks);
  for (let n = 0; n < 20; n++) write(directory, `env/stage${n}.tfvars`, `environment = "stage${n}"\n`);
};

/** Each instance of a module is given the whole map of services, with a type, and searches it. */
export const sharedMap: Input = (directory, size) => {
  write(
    directory,
    "services.yaml",
    each(size, (n) => `service-${n}:\n  name: log-${n}\n`),
  );
  write(
    directory,
    "main.tf",
    AWS,
    'locals {\n  services = yamldecode(file("services.yaml"))\n}\n',
    'module "service" {\n  source = "./service"\n  for_each = local.services\n  key = each.key\n  all = local.services\n}\n',
    "import {\n  for_each = local.services\n  to = module.service[each.key].aws_cloudwatch_log_group.a\n  id = each.value.name\n}\n",
  );
  write(
    directory,
    "service/main.tf",
    'variable "key" {}\nvariable "all" {\n  type = map(object({ name = string }))\n}\n',
    group("a", "name = element(values(var.all)[*].name, index(keys(var.all), var.key))"),
  );
};
