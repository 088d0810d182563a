import { testRule } from "@tfcustoms/core/testing";
import { aws } from "@tfcustoms/rules-aws";
import { test } from "vitest";
import { euOnly } from "./eu-only.mjs";

testRule(test, euOnly, {
  packs: [aws],
  base: { hcl: 'resource "aws_s3_bucket" "a" {\n  bucket = "a"\n}\n', to: "aws_s3_bucket.a", id: "a" },
  flagged: [{ env: { AWS_REGION: "us-east-1" }, expect: { message: /us-east-1/ } }],
  clear: [{ env: { AWS_REGION: "eu-west-1" } }, { name: "a region that is not known" }],
});
