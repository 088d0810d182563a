import { expect } from "vitest";
import { open } from "../support/hcl.js";

export const LOGS = "aws_cloudwatch_log_group";
export const TARGET = `${LOGS}.app`;

/** A log group, whose ID is its name. */
export const logGroup = (name, ...lines) =>
  `resource "${LOGS}" "${name}" {\n${['name = "app"', ...lines].join("\n")}\n}\n`;

export const provider = (...lines) => `provider "aws" {\n${lines.join("\n")}\n}\n`;
export const call = (name, ...lines) => `module "${name}" {\n${[`source = "./${name}"`, ...lines].join("\n")}\n}\n`;
export const importing = (...lines) => `import {\n${lines.join("\n")}\n}\n`;

/** `1.5.7` is Terraform's, and `tofu 1.9.1` OpenTofu's. */
export const engineOf = (version) =>
  version.startsWith("tofu ") ? `opentofu@${version.slice(5)}` : `terraform@${version}`;

/** A report in a few words: "clear", or the verdict and the rules of core that lead to it. */
export function summary({ verdict, findings, failures }) {
  expect(failures).toEqual([]);
  const rules = findings.filter(({ severity }) => severity !== "info").map(({ rule }) => rule.replace("core/", ""));
  return [verdict, ...new Set(rules)].join(" ");
}

const asFiles = (files) => (typeof files === "string" ? { "main.tf": files } : files);

/** What the check says of the command. */
export const ofCommand = (files, version, { address = TARGET, id = "app", provider, ...options } = {}) =>
  summary(open(files, { engine: engineOf(version), ...options }).check({ address, id, provider }));

/** What the check says of the import blocks that the files have. */
export const ofPlan = (files, version, { plan, ...options } = {}) =>
  summary(open(files, { engine: engineOf(version), ...options }).check(plan));

/** What the check says once a block for the address is added. */
export const ofBlock = (files, version, { address = TARGET, id = "app", ...options } = {}) =>
  ofPlan({ ...asFiles(files), "imports.tf": importing(`to = ${address}`, `id = "${id}"`) }, version, options);

/** Holds each version to its answer. `answers` has the versions, separated by commas, for each answer. */
export function expectByVersion(judge, answers) {
  const expected = Object.entries(answers).flatMap(([answer, versions]) =>
    versions.split(", ").map((version) => [version, answer]),
  );
  const actual = expected.map(([version]) => [version, judge(version)]);
  expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(expected));
}
