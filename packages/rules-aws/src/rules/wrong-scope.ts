import { defineRule, type LogContext, type Problem, valueOf } from "@tfcustoms/core";
import { REGION_GUIDE } from "../links.js";

function explainBucket(text: string, { target }: LogContext): Problem {
  const actual = /(?:bucket is in|expecting) '([\w-]{1,32})'/.exec(text)?.[1];
  const asked = /not in '([\w-]{1,32})'/.exec(text)?.[1] ?? (target && valueOf(target.provider.scope("region")));
  return {
    message: `The bucket is in ${actual ?? "another region"}, and the provider asked in ${asked ?? "its own"}.`,
  };
}

/** An object that AWS says is in another region or account than the one that was asked. */
export const wrongScope = defineRule({
  name: "wrong-scope",
  reportAs: "core/provider-scope",
  severity: "error",
  summary: "The import looked in another region than the object's",
  why: "An import looks for its object in the region of the resource's provider configuration, unless the ID names another.",
  fix: "Give the resource a provider configuration for the object's region. From version 6, you can instead set `region` on it and end the ID in @REGION.",
  links: [REGION_GUIDE],
  example: `provider "aws" {
  region = "us-east-1"
}

resource "aws_s3_bucket" "logs" {
  bucket = "acme-logs" # it is in eu-west-1
}

import {
  to = aws_s3_bucket.logs
  id = "acme-logs"
}
`,
  logs: [
    {
      text: /BucketRegionError|PermanentRedirect|IllegalLocationConstraintException|AuthorizationHeaderMalformed|StatusCode: 301\b/,
      explain: (event, context) => explainBucket(event.text, context),
    },
    {
      text: /contains an Account ID "(\d{12})" which does not match the provider's "(\d{12})"/,
      explain: (_event, _context, [, named = "", own = ""]) => ({
        message: `The ID names account ${named}, and the provider is in ${own}.`,
        fix: `Give the resource a provider configuration for ${named}, or correct the ID.`,
      }),
    },
    {
      text: /invalid AWS Region: (?![a-z\d])/,
      explain: () => ({
        message: "The provider got an empty region, as when `region` depends on a value that the import does not have.",
        fix: "Give `region` a value that is known before apply, or set AWS_REGION.",
      }),
    },
    {
      text: /The scope is not valid/,
      explain: () => ({
        message: "WAF objects with the scope CLOUDFRONT are in us-east-1, and the provider asked in another region.",
      }),
    },
    {
      text: /region passed for import|[Ii]nvalid ARN region|Invalid parameter: TopicArn\b|Functions from '[\w-]{1,32}' are not reachable/,
      explain: (event) => ({
        message: "The ID names one region, and the provider asked in another.",
        likely: event.text.includes("TopicArn"),
      }),
    },
  ],
});
