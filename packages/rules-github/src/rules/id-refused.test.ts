import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { github } from "../index.js";
import { idRefused } from "./id-refused.js";

testRule(test, idRefused, {
  pack: github,
  flagged: [
    { log: 'Error: unexpected ID format ("shop"); expected 2 parts separated by ":"', expect: { message: /2 parts/ } },
  ],
  clear: [{ log: "Error: context deadline exceeded" }],
});
