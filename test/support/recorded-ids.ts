import fs from "node:fs";
import path from "node:path";
import { lockFile, open } from "./hcl.js";
import { ROOT } from "./run.js";

/** By the name of a set of recorded IDs, its provider's source and settings. */
export const PROVIDERS = {
  aws: ["hashicorp/aws", ""],
  google: ["hashicorp/google", 'project = "acme-prod"\nregion = "us-central1"\nzone = "us-central1-a"'],
  akeyless: ["akeyless-community/akeyless", ""],
  azure: ["hashicorp/azurerm", ""],
  "azure-3.62.1": ["hashicorp/azurerm", ""],
  azuread: ["hashicorp/azuread", ""],
  github: ["integrations/github", ""],
  kubernetes: ["hashicorp/kubernetes", ""],
};

export const recordedIds = (name) =>
  fs
    .readFileSync(path.join(ROOT, `test/conformance/ids/${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/**
 * Imports each row's type by the expression of an ID, with a set's provider. The variables `a` and `b` have no value.
 * By the row's index, it gives the severity of each fault in an ID's form.
 */
export function checkRecordedIds(name, rows) {
  const [source, settings] = PROVIDERS[name];
  const [, local] = source.split("/");
  const header = `terraform {\nrequired_providers {\n${local} = { source = "${source}" }\n}\n}\nprovider "${local}" {\n${settings}\n}\n`;
  const blocks = rows.map(
    ({ type, expression }, n) => `resource "${type}" "r${n}" {}\nimport {\nto = ${type}.r${n}\nid = ${expression}\n}\n`,
  );
  const { findings } = open({
    "main.tf": `${header}variable "a" {}\nvariable "b" {}\n${blocks.join("")}`,
    ".terraform.lock.hcl": lockFile(source, recordedIds(name)[0].provider),
  }).check();
  const faults = findings.filter(({ rule, severity }) => rule === "core/id-format" && severity !== "info");
  return new Map(faults.map(({ address, severity }) => [Number(/\d+$/.exec(address)[0]), severity]));
}
