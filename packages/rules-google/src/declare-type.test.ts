import { readFileSync } from "node:fs";
import { checkIdLaws } from "@tfcustoms/core/testing";
import { describe, expect, test } from "vitest";
import { declareType } from "./declare-type.js";
import { allSpecs } from "./services/spec-of.js";
import { typeTable } from "./table/rows-around.js";

const NEWEST = "7.33.0";
const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const lines = <Row>(path: string) =>
  read(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
const declared = (type: string, version = NEWEST, source = "hashicorp/google") => declareType(type, version, source);

function isRefused(type: string, id: string, version = NEWEST): boolean {
  const grammar = declared(type, version)?.id;
  return grammar !== undefined && (grammar.parse(id) === undefined || grammar.validate?.(id)?.severity === "error");
}

const recorded = lines<{ type: string; accepted: [string]; refused: string[]; proof?: string }>(
  `../recorded/${NEWEST}.jsonl`,
);
const allTypes = typeTable()
  .keys()
  .flatMap((key) => {
    if (!key.endsWith("_iam")) return [key];
    return ["policy", "binding", "member", "audit_config"]
      .map((kind) => `${key}_${kind}`)
      .filter((type) => declared(type));
  });

describe("the real provider's answers", () => {
  test("every type accepts and refuses as recorded", () => {
    const wrong = recorded.flatMap(({ type, accepted, refused }) => [
      ...accepted.filter((id) => isRefused(type, id)).map((id) => `${type} refuses ${id}`),
      ...refused.filter((id) => !isRefused(type, id)).map((id) => `${type} accepts ${id}`),
    ]);
    expect(wrong).toEqual([]);
  });

  test("documented IDs and common mistakes", () => {
    const rows = lines<{ type: string; id: string; valid: boolean }>("../../../test/conformance/ids/google.jsonl");
    expect(rows.filter(({ type, id, valid }) => isRefused(type, id) === valid)).toEqual([]);
  });
});

test("every grammar obeys the laws", () => {
  const examples = new Map(recorded.map(({ type, accepted }) => [type, accepted[0]]));
  const broken = allTypes.flatMap((type) => {
    const grammar = declared(type)?.id;
    const example = examples.get(type) ?? grammar?.forms[0]?.replace(/\{\w+\}|\*/g, "a1") ?? "";
    try {
      if (grammar) checkIdLaws(grammar, [example], { runs: 5 });
      return [];
    } catch (error) {
      return `${type}: ${String(error).slice(0, 300)}`;
    }
  });
  expect(broken).toEqual([]);
});

test("every spec belongs to a type", () => {
  expect([...allSpecs().keys()].filter((key) => !typeTable().get(key))).toEqual([]);
});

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

  test("google-beta has its own types, unconfirmed", () => {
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

test("the counts in the manual are true", () => {
  const current = allTypes.filter(
    (type) => !typeTable().get(type.replace(/(?<=_iam)_(?:policy|binding|member|audit_config)$/, ""))?.missing,
  );
  const grammars = current.flatMap((type) => declared(type, NEWEST, "hashicorp/google-beta")?.id ?? []);
  const offline = grammars.filter(({ parts }) => Object.values(parts).every((part) => !part?.assigned));
  const counts = [
    grammars.length,
    offline.length,
    recorded.filter(({ proof }) => proof).length,
    recorded.filter(({ proof }) => proof === "proven").length,
  ];
  const printed = [...read("../../../docs/google.md").matchAll(/\| +([\d,]+) \|$/gm)].map(([, count = ""]) =>
    Number(count.replace(",", "")),
  );
  expect(printed).toEqual(counts);
});
