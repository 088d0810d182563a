// The recorded estate, whose plan and mended files come from the real engine and provider.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT, run, runJson } from "./support/run.js";

const RECORDED = path.join(ROOT, "test/conformance/reconcile/a");
const { drifts, secrets } = JSON.parse(fs.readFileSync(path.join(RECORDED, "expected.json"), "utf8"));
const ARGS = ["reconcile", "--plan", "plan.json"];

function estate() {
  const directory = folder();
  fs.cpSync(RECORDED, directory, { recursive: true });
  return directory;
}

test("it mends each drift that can be mended, in the file where a person would", async () => {
  const { done, left, status } = await runJson(estate(), ARGS);
  for (const { id, file, changes } of drifts.filter(({ mendable }) => mendable)) {
    const remarks = done.filter(({ address }) => address === changes[0].address);
    expect(
      remarks.map((remark) => remark.file),
      id,
    ).toContain(file);
    expect(
      left.filter(({ address }) => address === changes[0].address),
      id,
    ).toEqual([]);
  }
  expect(status).toBe(1);
});

test("it prints no secret, a dry run writes nothing, and a second run changes nothing", async () => {
  const directory = estate();
  const { stdout } = await run(directory, [...ARGS, "--dry-run"]);
  for (const secret of secrets) expect(stdout).not.toContain(secret);
  expect((await runJson(directory, ARGS)).changes).toHaveLength(8);
  expect((await runJson(directory, ARGS)).changes).toEqual([]);
});
