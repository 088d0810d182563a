import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { secretValueErased } from "./secret-value-erased.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: secretValueErased.example?.replace(from, to) });

testRule(test, secretValueErased, {
  pack: akeyless,
  base: { hcl: secretValueErased.example, provider: "1.11.4" },
  flagged: [{}],
  clear: [
    edited("path =", 'value = "v"\npath ='),
    edited("path =", "lifecycle {\nignore_changes = [value]\n}\npath ="),
  ],
});
