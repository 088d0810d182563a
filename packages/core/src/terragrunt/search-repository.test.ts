import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { IMPORT, MODULE, repository } from "./unit.fixture.js";

/** The ID that a module's import gets, which only its unit can give it. */
function idUnder(index: string) {
  const files = repository('inputs = { name = "from-unit" }\n', {
    ".git/index": index,
    "modules/app/main.tf": MODULE + IMPORT,
    "live/app/imports.tf": "",
  });
  return inspect(memory(files), { directory: "modules/app" }).check().imports[0]?.id;
}

test.each([
  ["whole paths", "DIRC live/app/terraform.tfvars\0live/app/terragrunt.hcl\0"],
  ["the shortened paths of version 4", "DIRC live/app/terraform.tfvars\0\vgrunt.hcl\0"],
  ["a link to a shared index", "DIRC link\0\0\0D"],
])("a module's unit is found where Git's index has %s", (_, index) => {
  expect(idUnder(index)).toBe("from-unit");
});

test("no unit is sought where Git tracks none", () => {
  expect(idUnder("DIRC modules/app/main.tf\0")).toBeNull();
});
