import { inspect, memory, quote } from "../../src/index.js";

export const importBlock = (to, id) => `import {\n  to = ${to}\n  id = ${quote(id)}\n}\n`;

export const lockFile = (source, version) =>
  `provider "registry.terraform.io/${source}" {\n  version = "${version}"\n}\n`;

/** A state of version 4, from attributes by address. */
export function stateOf(objects, version = "1.9.8") {
  const resources = Object.entries(objects).map(([address, { $provider, $sensitive = [], ...attributes }]) => {
    const [, module, data, type, name, key] =
      /^(?:(module\..*)\.(?=(?:data\.)?\w+_\w+\.))?(data\.)?(\w+)\.([\w-]+)(?:\[(.*)\])?$/.exec(address);
    const provider = $provider ?? `provider["registry.terraform.io/hashicorp/${type.split("_")[0]}"]`;
    const sensitive_attributes = $sensitive.map((value) => [{ type: "get_attr", value }]);
    return {
      module,
      mode: data ? "data" : "managed",
      type,
      name,
      provider,
      instances: [{ index_key: key && JSON.parse(key), attributes, sensitive_attributes }],
    };
  });
  return JSON.stringify({ version: 4, terraform_version: version, resources }, undefined, 2);
}

/** Inspects files in memory. A string is `main.tf`. */
export const open = (files, options) =>
  inspect(memory(typeof files === "string" ? { "main.tf": files } : files), options);

/** The faults of a report, without its notes. */
export const faults = ({ findings }) =>
  findings.filter(({ severity }) => severity !== "info").map(({ severity, rule }) => `${severity} ${rule}`);

export const AWS = 'provider "aws" {\n  region = "eu-west-1"\n}\n';

/** A target and a sound import for it, so that a check has a reason to evaluate the rest. */
export const PROBE = `resource "terraform_data" "probe" {}\n${importBlock("terraform_data.probe", "probe")}`;
