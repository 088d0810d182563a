import { expect, test } from "vitest";
import { comparePlan } from "./compare-plan.js";

const held = (address: string, values: Record<string, string>) => ({ address, mode: "managed", values });
const imported = (address: string, before: Record<string, string>, actions = ["no-op"]) => ({
  address,
  type: address.split(".").at(-2) ?? "",
  change: { actions, before, importing: {} },
});

test("an import of a sibling's object is wrong, and an id that the provider makes up is not", () => {
  const state = {
    values: {
      root_module: {
        resources: [held("aws_vpc.a", { id: "vpc-a" }), held("aws_vpc.b", { id: "vpc-b" })],
        child_modules: [{ resources: [held("module.m.aws_x.c", { id: "c-20260102030405060700000001", role: "r" })] }],
      },
    },
  };
  const changes = [
    imported("aws_vpc.a", { id: "vpc-b" }, ["delete", "create"]),
    { address: "aws_vpc.b", type: "aws_vpc", change: { actions: ["create"], before: null } },
    imported("module.m.aws_x.c", { id: "r/p", role: "r" }),
  ];
  expect(comparePlan(state, { resource_changes: changes })).toEqual({
    instances: 3,
    imported: 2,
    wrong: ["aws_vpc.a: id was vpc-a and is vpc-b"],
    replaced: ["aws_vpc.a"],
  });
});
