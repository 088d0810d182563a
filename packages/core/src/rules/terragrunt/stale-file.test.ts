import { expect, test } from "vitest";
import { findingsOf, generateBlock, IMPORT, openUnit } from "../../terragrunt/unit.fixture.js";
import { cacheHash, SIGNATURE } from "../../terragrunt/cache.js";

const CACHE = `live/app/.terragrunt-cache/${cacheHash("/home/user/project/live/app")}/${cacheHash("file:///home/user/project/modules")}/app`;
const FILES = { "live/app/imports.tf": "", [`${CACHE}/old.tf`]: `# ${SIGNATURE} nIlQXj57tbuaRZEa\n${IMPORT}` };
const CHANGED = IMPORT.replace("var.name", '"new"');

test.each([
  ["a deleted block", "", ["warning terragrunt/stale-file"]],
  ["a changed block that skips", generateBlock("old.tf", CHANGED, "skip"), ["warning terragrunt/stale-file"]],
  ["an unchanged one", generateBlock("old.tf", IMPORT, "skip"), []],
  ["a changed block that overwrites", generateBlock("old.tf", CHANGED), []],
])("%s", (_, unit, findings) => {
  expect(findingsOf(openUnit(unit, FILES).check())).toEqual(findings);
});
