import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { failure } from "./cases.fixture.js";

testRule(test, "core/lookup-failed", {
  flagged: [failure("no matching item found", "  with data.acme_item.import_a,\n  on imports.tf line 1:")],
  clear: [failure("no matching item found", "  with data.acme_item.other,\n  on main.tf line 1:")],
});

const ID = '"top/${one([for item in data.acme_items.import_list.result : item.id if item.name == "tea"])}"';
const HCL = `import {\n  to = terraform_data.a\n  id = ${ID}\n}\nresource "terraform_data" "a" {}\ndata "acme_items" "import_list" {}\n`;
const inId = (heading, detail) => failure(heading, `  on main.tf line 3, in import:\n   3:   id = ${ID}\n\n${detail}`);
const SEVERAL = inId("Invalid function argument", "Invalid value: must be a list with either zero or one elements.");
const NONE = inId("Invalid template interpolation value", "Cannot include a null value in a string template.");

testRule(test, "core/lookup-failed", {
  base: { hcl: HCL },
  flagged: [
    { ...SEVERAL, expect: { message: /terraform_data.a its ID found several/ } },
    { ...NONE, expect: { message: /found nothing/ } },
  ],
  clear: [{ ...NONE, hcl: HCL.replaceAll("import_list", "own") }],
});
