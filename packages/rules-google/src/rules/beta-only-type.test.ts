import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";

const refusing = (type: string) => ({
  log: `Error: Invalid resource type\n\nThe provider hashicorp/google does not support resource type\n"${type}".\n`,
});

testRule(test, "core/not-importable", {
  pack: google,
  flagged: [{ ...refusing("google_api_gateway_api"), expect: { message: /Only google-beta/ } }],
  clear: [refusing("google_pubsub_topics")],
});
