import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { definePack } from "../pack/pack.js";
import { memory } from "../source/files.js";

const acme = definePack({
  name: "acme",
  provider: { sources: ["hashicorp/acme"], type: () => ({ sensitive: ["login.pin"] }) },
});

const MAIN = `resource "acme_shop" "a" {
  login {
    name = "ada"
    pin  = "4711"
  }
}
module "child" {
  source = "./child"
  logins = acme_shop.a.login
}`;
const CHILD = `variable "logins" { type = list(object({ name = string })) }
output "first" { value = var.logins[0].name }`;

const { graph } = inspect(memory({ "main.tf": MAIN, "child/main.tf": CHILD }), { packs: [acme] });

const WAYS_TO_THE_BLOCK = [
  "BLOCK",
  "BLOCK[0]",
  "one(BLOCK)",
  "one(BLOCK[*])",
  "element(BLOCK, 0)",
  "tolist(BLOCK)[0]",
  "flatten(BLOCK)[0]",
  "flatten([BLOCK])[0]",
  "concat(BLOCK, [])[0]",
  "coalescelist(BLOCK, [{}])[0]",
  "coalesce(BLOCK...)",
  "slice(BLOCK, 0, 1)[0]",
  "try(one(BLOCK), { name = 1, pin = 1 })",
].map((way) => way.replace("BLOCK", "acme_shop.a.login"));

test.each(WAYS_TO_THE_BLOCK)("a nested block that is written once is reached by %s", (way) => {
  expect(graph.evaluate(`${way}.name`)).toEqual({ kind: "known", value: "ada" });
  expect(graph.evaluate(`${way}.pin`).kind).toBe("secret");
});

test("a nested block fits a variable that takes a list", () => {
  expect(graph.evaluate("module.child.first")).toEqual({ kind: "known", value: "ada" });
});

test.each([
  "length(BLOCK)",
  "[for each in BLOCK : each.name]",
  "toset(BLOCK)",
  "distinct(BLOCK)",
  "contains(BLOCK, 1)",
])("%s is no failure", (expression) => {
  expect(graph.evaluate(expression.replace("BLOCK", "acme_shop.a.login")).kind).toBe("unknown");
});
