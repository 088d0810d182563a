import { type RuleCase, testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";

const error = (text: string, message?: RegExp): RuleCase => ({
  name: text,
  log: `Error: ${text}\n`,
  expect: { message },
});

testRule(test, "core/provider-scope", {
  pack: aws,
  flagged: [
    error(
      "reading S3 Bucket (logs): BucketRegionError: incorrect region, the bucket is not in 'us-east-1' region at endpoint '', bucket is in 'eu-west-1' region",
      /is in eu-west-1, and the provider asked in us-east-1/,
    ),
    error('the region passed for import "eu-west-1" does not match the region "us-east-1" in the ID'),
    error(
      'Invalid Resource Import ID Value: The import ID contains an Account ID "210987654321" which does not match the provider\'s "123456789012".',
      /account 210987654321/,
    ),
  ],
  clear: [error("reading S3 Bucket (logs): api error NoSuchBucket")],
});
