import { describe, expect, test } from "vitest";
import { types } from "./declare-type.js";

const NEWEST = "7.33.0";
const declared = (type: string, version = NEWEST, source = "hashicorp/google") => types.type(type, version, source);

function isRefused(type: string, id: string, version = NEWEST): boolean {
  const grammar = declared(type, version)?.id;
  return grammar !== undefined && (grammar.parse(id) === undefined || grammar.validate?.(id)?.severity === "error");
}

describe("releases", () => {
  const link = "https://www.googleapis.com/compute/v1/projects/p/zones/z/instances/vm";

  test.each([
    ["4.84.0", false],
    ["6.49.2", false],
    ["6.50.0", false],
    ["7.0.0", true],
    ["7.45.0", true],
  ])("a VM's self link under %s: refused is %s", (version, refused) => {
    expect(isRefused("google_compute_instance", link, version)).toBe(refused);
  });

  test("an importer that came later is given the benefit of the doubt in between", () => {
    expect(declared("google_dataflow_job", "4.30.0")?.notImportable).toBeDefined();
    expect(declared("google_dataflow_job", "4.50.0")?.id).toBeDefined();
  });

  test("between two releases, the form that both accept is built", () => {
    expect(declared("google_compute_project_metadata_item", "6.10.0")?.id?.forms[0]).toBe("{key}");
    expect(declared("google_compute_project_metadata_item")?.id?.forms[0]).toBe("projects/{project}/meta-data/{key}");
  });

  test("identities begin with 7.28.0", () => {
    expect(declared("google_pubsub_topic", "7.13.0")?.identity).toBe(false);
    expect(declared("google_pubsub_topic")?.identity).toEqual({ required: ["name"], optional: ["project"] });
  });

  test("google-beta has its own types", () => {
    expect(declared("google_api_gateway_api", NEWEST, "hashicorp/google-beta")).toMatchObject({
      broken: [],
    });
    expect(declared("google_api_gateway_api")?.broken?.[0]?.because).toMatch(/only google-beta/);
  });

  test("an unknown type has no declaration", () => {
    expect(declared("google_pubsub_topic_iam_audit_config")).toBeUndefined();
    expect(declared("google_pubsub_topic_iam")).toBeUndefined();
  });
});

test("no attribute is derived that the schema lacks", () => {
  expect(declared("google_kms_crypto_key")?.attributes).not.toHaveProperty("project");
});

test("deletion_protection is harmless only where Google does not hold it", () => {
  expect(declared("google_sql_database_instance")?.harmless).toContain("deletion_protection");
  expect(declared("google_compute_instance")?.harmless).not.toContain("deletion_protection");
});

test("a type is lacking only where that is proven", () => {
  const lacks = (type: string, version = NEWEST, source = "hashicorp/google") => types.lacksType(type, version, source);
  expect([lacks("google_logging_log_sink"), lacks("google_api_gateway_api")]).toEqual([true, true]);
  expect(lacks("google_pubsub_topic_iam_member")).toBe(false);
  expect(lacks("google_logging_log_sink", "7.99.0")).toBe(false);
  expect(lacks("google_logging_log_sink", NEWEST, "hashicorp/google-beta")).toBe(false);
});
