import { testId, testPack, testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { integerId, lengthDiffers, random } from "./random.js";

const password = (body) => `resource "random_password" "a" {\n  ${body}\n}\n`;
const base = { provider: "3.9.0", to: "random_password.a", id: "Example0" };

testId(test, integerId, { accepted: ["15390,1,50000", "-3,-9,9,seed"], refused: ["15390", "15390,1", "many,1,50000"] });

const UUID = "aabbccdd-eeff-0011-2233-445566778899";

testPack(test, random, {
  types: ["random_bytes", "random_id", "random_integer", "random_password", "random_string", "random_uuid"],
  exampleOf: (part) => (part === "b64_url" ? "p-9hUg" : undefined),
  answers: {
    "3.9.0": [
      { type: "random_integer", accepted: ["15390,1,50000"], refused: ["15390"] },
      { type: "random_uuid", accepted: [UUID], refused: ["not-a-uuid"] },
    ],
  },
});

testRule(test, lengthDiffers, {
  pack: random,
  base,
  flagged: [{ hcl: password("length = 20") }],
  clear: [{ hcl: password("length = 8") }],
});

testRule(test, "core/replace-after-import", {
  pack: random,
  base,
  flagged: [{ hcl: password("special = false") }, { hcl: password('keepers = { version = "1" }') }],
  clear: [{ hcl: password("special = true") }],
});

testRule(test, "core/not-importable", {
  pack: random,
  base: { hcl: 'resource "random_pet" "a" {}\nresource "random_id" "a" {}\n', id: "p-9hUg" },
  flagged: [{ to: "random_pet.a" }],
  clear: [{ to: "random_id.a" }],
});
