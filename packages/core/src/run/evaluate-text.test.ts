import { expect, test } from "vitest";
import { parseBody } from "../syntax/parse-body.js";
import { evaluate } from "./evaluate-text.js";

test("an expression is evaluated over the names that are given", () => {
  expect(evaluate("[for n in var.names : upper(n)]", { var: { names: ["a"] } })).toEqual({
    kind: "known",
    value: ["A"],
  });
});

test("so is one from the parser", () => {
  const { body } = parseBody({ path: "a.hcl", text: "a = 1 + 2\n" });
  expect(evaluate(body.attributes[0].expression).value).toBe(3);
});

test("any other name is unknown, and a fault is refused with its place", () => {
  expect(evaluate("aws_vpc.main.id").kind).toBe("unknown");
  expect(() => evaluate("\n[][0]")).toThrow(/^the expression:2: /);
});
