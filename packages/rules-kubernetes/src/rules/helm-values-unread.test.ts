import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { kubernetes } from "../index.js";
import { helmValuesUnread } from "./helm-values-unread.js";

testRule(test, helmValuesUnread, {
  pack: kubernetes,
  flagged: [{ hcl: helmValuesUnread.example, expect: { message: /repository/ } }],
  clear: [{ hcl: helmValuesUnread.example.replace(/ +repository.*\n/, "") }],
});
