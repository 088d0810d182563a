import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { preventDestroy } from "./prevent-destroy.mjs";

const table = (rest = "") => `resource "aws_dynamodb_table" "a" {\n  count = 2\n${rest}}\n`;
const lifecycle = (value) => `\n  lifecycle {\n    prevent_destroy = ${value}\n  }\n`;

testRule(test, preventDestroy, {
  flagged: [
    { hcl: table(), expect: { fixed: table(lifecycle(true)) } },
    { hcl: table(lifecycle(false)), expect: { fixed: table(lifecycle(true)) } },
  ],
  clear: [{ hcl: table(lifecycle(true)) }],
});
