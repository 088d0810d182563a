import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { quote } from "../src/index.js";
import { checkRecordedIds, PROVIDERS, recordedIds } from "./support/recorded-ids.js";
import { ROOT, runJson } from "./support/run.js";

const RECORDED = path.join(ROOT, "test/conformance");
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

/** The lines of a file of known misses. A set without misses has no file. */
function knownMisses(name) {
  const file = path.join(ROOT, "test/known-misses", name);
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8").trim().split("\n") : [];
}

test.each(Object.keys(PROVIDERS))(
  "a check of %s IDs refuses no valid one, and accepts only the invalid ones that are listed",
  (name) => {
    const rows = recordedIds(name);
    const faults = checkRecordedIds(
      name,
      rows.map(({ type, id }) => ({ type, expression: quote(id) })),
    );
    const wrong = rows.filter(({ valid }, index) => (faults.get(index) === "error") === valid);
    expect(wrong.filter(({ valid }) => valid)).toEqual([]);
    expect(wrong.map(({ type, id }) => `${type} ${id}`)).toEqual(knownMisses(`ids--${name}.txt`));
  },
);

describe("estate-a", () => {
  const directory = path.join(RECORDED, "estate-a");
  const expected = readJson(path.join(directory, "expected.json"));
  const byAddress = (entries) => new Map(entries.map((entry) => [entry.address, entry]));

  test("IDs from the configuration are right, or missing where only the cloud has them", async () => {
    const ids = byAddress((await runJson(directory, ["id", "--given", "aws.account_id=123456789012"])).ids);
    for (const { address, id, alternatives = [], needs } of expected) {
      expect([id, ...alternatives, ...(["config", "account"].includes(needs) ? [] : [null])], address).toContain(
        ids.get(address).id,
      );
    }
  });

  test("every ID comes from the old state", async () => {
    const { ids, status } = await runJson(directory, ["id", "--from-state", "applied.tfstate"]);
    expect(status).toBe(0);
    for (const { address, id, alternatives = [] } of expected)
      expect([id, ...alternatives], address).toContain(byAddress(ids).get(address).id);
  });

  test("each instance has the provider configuration that state records", async () => {
    const resources = byAddress((await runJson(directory, ["providers"])).resources);
    for (const { address, provider } of expected) expect(resources.get(address).provider).toBe(provider);
  });

  test("generate covers all but the instances that are listed, and its own check finds no fault", async () => {
    const { imports, findings } = await runJson(directory, ["generate"]);
    const left = expected.map(({ address }) => address).filter((address) => !byAddress(imports).has(address));
    expect(left).toEqual(knownMisses("estate-a--generate.txt"));
    expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
  });

  test("its applied state shows no damage", async () => {
    expect(await runJson(directory, ["check", "--state", "applied.tfstate"])).toMatchObject({
      status: 0,
      findings: [],
    });
  });
});
