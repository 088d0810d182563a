import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { requiredTags } from "./required-tags.mjs";

const queue = (tags) => `variable "more" {}\nresource "aws_sqs_queue" "a" {\n  tags = ${tags}\n}\n`;

testRule(test, requiredTags, {
  flagged: [
    { hcl: queue("{ Name = var.more }"), expect: { line: 3, count: 1, message: /Owner/ } },
    { hcl: queue('{ Owner = "ops" }'), options: { keys: ["Team"] }, expect: { message: /Team/ } },
  ],
  clear: [
    { name: "a value that is not known", hcl: queue("{ Owner = var.more }") },
    { name: "beside a map that is not known", hcl: queue('merge({ Owner = "ops" }, var.more)') },
  ],
  unchecked: [{ hcl: queue('merge(var.more, { Name = "a" })') }],
});
