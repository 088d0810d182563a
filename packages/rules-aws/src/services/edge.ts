import type { Lookup, Subject } from "@tfcustoms/core";
import { nonEmpty, type Service } from "@tfcustoms/core/kit";
import { byArguments } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

/** AWS keeps the WAF objects of CloudFront in one region, and refuses that scope in any other. */
const wafObject = (data: string): AwsNotes => ({
  regionNamed: ({ scope }) => (scope === "CLOUDFRONT" ? "us-east-1" : undefined),
  lookup: byArguments(data, { name: "name", scope: "scope" }),
});

const policy = (data: string): AwsNotes => ({ lookup: byArguments(data, { name: "name" }, { id: "$.id" }) });

/** An identity has a comment in place of a name. */
function findIdentity(identity: Subject): Lookup | undefined {
  const comment = nonEmpty(identity.get("comment"));
  if (comment.kind === "absent") return undefined;
  return {
    data: "aws_cloudfront_origin_access_identities",
    arguments: { comments: [comment] },
    yields: { id: "one($.ids)" },
  };
}

/** Notes on WAF and CloudFront. */
export const edge: Service<AwsNotes> = {
  aws_wafv2_ip_set: () => wafObject("aws_wafv2_ip_set"),
  aws_wafv2_regex_pattern_set: () => wafObject("aws_wafv2_regex_pattern_set"),
  aws_wafv2_rule_group: () => wafObject("aws_wafv2_rule_group"),
  aws_wafv2_web_acl: () => wafObject("aws_wafv2_web_acl"),
  aws_cloudfront_cache_policy: () => policy("aws_cloudfront_cache_policy"),
  aws_cloudfront_origin_access_identity: () => ({ lookup: findIdentity }),
  aws_cloudfront_origin_request_policy: () => policy("aws_cloudfront_origin_request_policy"),
  aws_cloudfront_response_headers_policy: () => policy("aws_cloudfront_response_headers_policy"),
};
