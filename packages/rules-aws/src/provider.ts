import type { ProviderDeclaration } from "@tfcustoms/core";
import { dataSources } from "./data-sources.js";
import { types } from "./declare-type.js";
import { REGION } from "./ids/region.js";
import { scopes } from "./scopes.js";
import { tidy } from "./tidy.js";

/** What is known of the AWS provider. */
export const provider: ProviderDeclaration = {
  sources: ["hashicorp/aws", "opentofu/aws"],
  ...types,
  searchArguments: [
    "filter",
    "tags",
    "default",
    "state",
    "region",
    "domain",
    "statuses",
    "most_recent",
    "private_zone",
    "cidr_block",
    "name",
    "id",
    "arn",
    "*_name",
    "*_id",
    "*_arn",
  ],
  publicSettings: [
    "region",
    "profile",
    "sts_region",
    "allowed_account_ids",
    "forbidden_account_ids",
    "assume_role.role_arn",
    "assume_role.session_name",
    "assume_role_with_web_identity.role_arn",
  ],
  harmlessSettings: [
    "default_tags",
    "ignore_tags",
    "max_retries",
    "retry_mode",
    "token_bucket_rate_limiter_capacity",
    "user_agent",
    "tag_policy_compliance",
    "assume_role.session_name",
  ],
  tagArguments: ["tags", "tags_all"],
  uniqueAttributes: ["arn"],
  credentials: {
    settings: ["access_key", "secret_key", "token", "profile", "shared_credentials_files", "shared_credentials_file"],
    env: [
      "AWS_ACCESS_KEY_ID",
      "AWS_SECRET_ACCESS_KEY",
      "AWS_SESSION_TOKEN",
      "AWS_PROFILE",
      "AWS_WEB_IDENTITY_TOKEN_FILE",
    ],
    fix: "Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, on this machine.",
  },
  givens: { "aws.account_id": /^\d{12}$/, "aws.region": REGION },
  scopes,
  data: dataSources,
  tidy,
};
