import { expect, test } from "vitest";
import { fitsAny, fitsShape } from "./shape.js";

const ARN = "arn:aws:iam::123456789012:role/a";

test.each([
  ["arn", ARN, true],
  ["arn", "arn:aws:iam", false],
  [", tt", "a,b", true],
  [", tt", "a,", false],
  [", tt", "a,b,c", false],
  [", te", "a,", true],
  [", t ttt", "a,b", false],
  [", at", `${ARN},b`, true],
  [", at", `b,${ARN}`, false],
  ["/ tn", "a/12", true],
  ["/ tn", "12/a", false],
  ["/ tt+", `a/${ARN}`, true],
  ["/ tt+", "a", false],
])("the shape %j and the ID %j: %s", (shape, id, fits) => {
  expect(fitsShape(shape, id)).toBe(fits);
});

test("a type without a parser takes every ID but the empty one", () => {
  expect([fitsAny(undefined, "a b,c"), fitsAny(undefined, "")]).toEqual([true, false]);
});
