import { expect, test } from "vitest";
import { fitsAny, fitsShape } from "./shape.js";

const ARN = "arn:aws:iam::123456789012:role/a";

test.each([
  ["arn", ARN, true],
  ["arn", "arn:aws:iam", false],
  [{ separator: ",", parts: ["text", "text"] }, "a,b", true],
  [{ separator: ",", parts: ["text", "text"] }, "a,", false],
  [{ separator: ",", parts: ["text", "text"] }, "a,b,c", false],
  [{ separator: ",", parts: ["text", "text or empty"] }, "a,", true],
  [{ separator: ",", parts: ["arn", "text"] }, `${ARN},b`, true],
  [{ separator: ",", parts: ["arn", "text"] }, `b,${ARN}`, false],
  [{ separator: "/", parts: ["text", "number"] }, "a/12", true],
  [{ separator: "/", parts: ["text", "number"] }, "12/a", false],
  [{ separator: "/", parts: ["text", "text"], orMore: true }, `a/${ARN}`, true],
  [{ separator: "/", parts: ["text", "text"], orMore: true }, "a", false],
])("the shape %j and the ID %j: %s", (shape, id, fits) => {
  expect(fitsShape(shape, id)).toBe(fits);
});

test("a type without a parser takes every ID but the empty one", () => {
  expect([fitsAny(undefined, "a b,c"), fitsAny(undefined, "")]).toEqual([true, false]);
});
