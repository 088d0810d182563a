import { type RuleCase, testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { credentials } from "./credentials.js";

const error = (text: string, message?: RegExp): RuleCase => ({
  name: text,
  log: `Error: ${text}\n`,
  expect: { message },
});

testRule(test, credentials, {
  pack: aws,
  flagged: [
    error("No valid credential sources found", /no credentials/),
    error("No valid credential sources found: refresh cached SSO token failed", /SSO session/),
    error(
      "validating provider credentials: api error ExpiredToken: The security token included in the request is expired",
      /expired/,
    ),
    error(
      "reading IAM Role (ci): api error AccessDenied: User: ci is not authorized to perform: iam:GetRole",
      /iam:GetRole/,
    ),
  ],
  clear: [error("Cannot import non-existent remote object")],
});
