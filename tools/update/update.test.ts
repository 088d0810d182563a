import fs from "node:fs";
import path from "node:path";
import { defineHistory } from "@tfcustoms/core/kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folder } from "../../test/support/run.js";
import { storedRow } from "./history-step.js";
import { gitCheckout, pinnedInput } from "./inputs.js";
import { mustFind } from "./pack-update.js";
import { loadUpdate, readText, updatablePacks } from "./repository.js";

test.each(updatablePacks())("the tables and counts of %s are those of its recordings", async (pack) => {
  const { steps } = await loadUpdate(pack);
  const outputs = await Promise.all(steps.filter(({ needs }) => !needs).map(async (step) => step.run({ pack })));
  const files = outputs.flatMap((output) => Object.entries(output));
  expect(files.length).toBeGreaterThan(1);
  const stale = files.filter(([file, text]) => readText(file) !== text).map(([file]) => file);
  expect(stale, `Run npm run update -- ${pack}`).toEqual([]);
});

test("a history gives back the row of every release", () => {
  const releases = ["1.0.0", "1.5.0", "2.0.0", "10.0.0"];
  const row = fc.option(fc.dictionary(fc.constantFrom("a", "b"), fc.nat(1)), { nil: undefined });
  const histories = fc.tuple(row, row, row, row).filter((rows) => rows.some(Boolean));
  const readsBack = (rows) => {
    const stored = storedRow(releases.map((release, at) => [release, rows[at]]).reverse(), []);
    const history = defineHistory(releases, `type ${JSON.stringify(stored)}`);
    const read = releases.map((release) => history.at("type", release));
    expect(read.map((each) => (each.missing ? undefined : each))).toEqual(rows);
  };
  fc.assert(fc.property(histories, readsBack), { seed: 1 });
});

test("an input is pinned on first use, and refused once it differs", async () => {
  const checkout = folder({ "main.go": "package main" });
  const request = { manifest: path.join(folder(), "inputs.json"), release: "1.0.0", name: "source", path: checkout };
  const input = gitCheckout("acme/provider", /\.go$/);
  await pinnedInput(input, request);
  expect(fs.readFileSync(request.manifest, "utf8")).toContain("https://github.com/acme/provider#v1.0.0");
  await expect(pinnedInput(input, request)).resolves.toBe(checkout);
  fs.appendFileSync(path.join(checkout, "main.go"), "\n");
  await expect(pinnedInput(input, request)).rejects.toThrow("is not the source that");
});

test("a pattern that finds nothing stops the update", () => {
  for (const nothing of [undefined, "", [], new Map()])
    expect(() => mustFind(nothing, "importer")).toThrow("Found no importer.");
  expect(mustFind("func", "importer")).toBe("func");
});
