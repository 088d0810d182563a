import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { PROBE } from "./cases.fixture.js";

testRule(test, "core/syntax", {
  base: PROBE,
  flagged: [{ files: { "other.tf": "locals {\n" }, expect: { file: "other.tf" } }],
  clear: [{ files: { "other.tf": "locals {}\n" } }],
});
