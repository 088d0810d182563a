import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { block, data, holding } from "./cases.fixture.js";

const HCL = data("a") + block("import", "to = terraform_data.a", 'id = "a"') + block("terraform", 'backend "s3" {}');
const uncheckedRules = (options) =>
  inspect(memory({ "main.tf": HCL }), options)
    .check()
    .unchecked.map(({ rule }) => rule);

test("a state in a backend is unchecked until it is given", () => {
  expect(uncheckedRules({})).toContain("core/unseen-state");
  expect(uncheckedRules({ state: JSON.stringify(holding("a")) })).toEqual([]);
});
