import { known } from "@tfcustoms/core";
import { testRule } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { types } from "./declare-type.js";
import { akeyless } from "./index.js";

const NEWEST = "1.11.4";
const declareType = (type: string, version: string) => types.type(type, version, "akeyless-community/akeyless");

test("an association's own ID is told from an auth method's name", () => {
  const grammar = declareType("akeyless_associate_role_auth_method", NEWEST)?.id;
  expect(grammar?.parse("admins:ass-0123456789abcdefghij")).toEqual({
    role_name: "admins",
    id: "ass-0123456789abcdefghij",
  });
  expect(grammar?.parse("admins:ass-short")).toEqual({ role_name: "admins", am_name: "ass-short" });
});

test("no ID is built from a name that holds the separator", () => {
  expect(declareType("akeyless_usc_secret", NEWEST)?.id?.build(() => known("a__b")).kind).toBe("unknown");
});

const named = (type: string) => ({ hcl: `resource "${type}" "it" {\nname = "okta/prod"\n}`, to: `${type}.it` });

testRule(test, "core/id-mismatch", {
  pack: akeyless,
  base: { ...named("akeyless_auth_method_saml"), id: "/okta/prod", provider: "1.9.0" },
  flagged: [{ provider: "1.8.2" }, { ...named("akeyless_role"), expect: { suggestedId: "okta/prod" } }],
  clear: [{}, { provider: "1.8.2", id: "okta/prod" }],
});
