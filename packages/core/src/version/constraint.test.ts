import { expect, test } from "vitest";
import { satisfies } from "./constraint.js";
import { versionRange } from "./range.js";

test.each([
  ["6.46.0", "~> 6.0", true],
  ["7.0.0", "~> 6.0", false],
  ["6.1.0", "~> 6.0.3", false],
  ["1.5.7", ">= 1.5, != 1.5.7", false],
  ["1.10.0", "> 1.9", true],
  ["1.5.0", "1.5", true],
  ["1.5.0", "latest", false],
])("%s against %s is %s", (version, constraint, wanted) => {
  expect(satisfies(version, constraint)).toBe(wanted);
});

test.each([
  [["6.46.0"], "all"],
  [["~> 6.20.0"], "all"],
  [[">= 6.17", "< 6.53.0"], "all"],
  [["~> 6.0"], "some"],
  [[], "some"],
  [["< 6.17"], "none"],
])("of %j, a bug of 6.17 to 6.52 affects %s", (constraints, wanted) => {
  expect(versionRange(constraints, "").meets(">= 6.17.0, < 6.53.0")).toBe(wanted);
});
