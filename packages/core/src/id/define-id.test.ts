import { expect, test } from "vitest";
import { absent, known, secret, unknown } from "../model/fact.js";
import { checkIdLaws, testId } from "../testing/index.js";
import { defineId } from "./define-id.js";

const rule = defineId(["{endpoint},{cidr},{group}", "{endpoint},{cidr}"], {
  parts: { endpoint: { pattern: /cvpn-[0-9a-f]+/ } },
});
const build = (group) => rule.build((name) => ({ endpoint: known("cvpn-1"), cidr: known("10.0.0.0/8"), group })[name]);

testId(test, rule, {
  accepted: ["cvpn-1,10.0.0.0/8,ops", "cvpn-1,10.0.0.0/8"],
  refused: ["cvpn-1,10.0.0.0/8,", "vpn,10.0.0.0/8", "cvpn-1"],
});

test("an absent part gives the shorter form, and an unknown or secret one does not", () => {
  expect(build(absent)).toEqual(known("cvpn-1,10.0.0.0/8"));
  expect([build(unknown("it is")).kind, build(secret("ops")).kind]).toEqual(["unknown", "secret"]);
});

test("the laws catch a grammar that builds what it does not parse", () => {
  const swapped = { ...defineId(["{a}/{b}"]), build: defineId(["{b}/{a}"]).build };
  expect(() => checkIdLaws(swapped, ["x/y"])).toThrow("y/x was built from");
});

test("the laws catch a grammar that guesses", () => {
  const honest = defineId(["{a}/{b}", "{a}"]);
  const guessing = {
    ...honest,
    build: (part) => honest.build((name) => (part(name).kind === "unknown" && name === "b" ? absent : part(name))),
  };
  expect(() => checkIdLaws(guessing, ["x/y"])).toThrow("although its part b is unknown");
});
