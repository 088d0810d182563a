import { expect, test } from "vitest";
import { types } from "./declare-type.js";

const declareType = (type: string, version: string) => types.type(type, version, "hashicorp/aws");

function refuses(type: string, version: string, id: string): boolean {
  const grammar = declareType(type, version)?.id;
  return grammar?.parse(id) === undefined || grammar.validate?.(id)?.severity === "error";
}

test("between two releases that disagree, the forms of both are accepted", () => {
  const parses = (version: string) =>
    ["f:1", "f,1"].map((id) => !refuses("aws_lambda_provisioned_concurrency_config", version, id));
  expect([parses("4.67.0"), parses("5.20.0"), parses("6.46.0")]).toEqual([
    [true, false],
    [true, true],
    [false, true],
  ]);
});

test("a known boundary decides between two releases", () => {
  expect(["6.9.0", "6.10.0"].map((version) => refuses("aws_secretsmanager_secret", version, "billing"))).toEqual([
    false,
    true,
  ]);
  const importable = (version: string) => !declareType("aws_lb_target_group_attachment", version)?.notImportable;
  expect(["5.100.0", "6.33.0", "6.34.0"].map(importable)).toEqual([false, false, true]);
});

test("identities exist from version 6", () => {
  expect(declareType("aws_iam_role", "6.46.0")?.identity).toEqual({ required: ["name"], optional: ["account_id"] });
  expect(declareType("aws_lb_listener", "6.10.0")?.identity).toEqual({ required: ["arn"], optional: [] });
  expect(declareType("aws_iam_role", "5.100.0")?.identity).toBe(false);
});

test("a type that no release has is not declared", () => {
  expect([declareType("aws_nothing", "6.46.0"), declareType("constructor", "6.46.0")]).toEqual([undefined, undefined]);
});

test("no attribute is derived that the schema lacks", () => {
  expect(declareType("aws_iam_policy_attachment", "6.46.0")?.attributes).not.toHaveProperty("region");
  expect(declareType("aws_s3tables_table_bucket", "6.46.0")?.attributes).not.toHaveProperty("id");
});

test("secrets and harmless arguments are those of each type", () => {
  const database = declareType("aws_db_instance", "5.31.0");
  expect(database?.sensitive).toContain("password");
  expect(database?.harmless).toContain("skip_final_snapshot");
  expect(database?.harmless).not.toContain("deletion_protection");
  // A layer is replaced for this argument, which most types keep in state alone.
  expect(declareType("aws_lambda_layer_version", "6.46.0")?.harmless).not.toContain("skip_destroy");
});
