import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";

/** Missing, expired and refused AWS credentials, as a log shows them. */
export const credentials = defineRule({
  name: "credentials",
  severity: "error",
  summary: "AWS credentials are missing or refused",
  why: "An import reads the object from AWS, on the machine that runs it. The provider needs credentials there that are current and that may read the object.",
  fix: "Run `aws sts get-caller-identity` in the same shell, and sign in again if it fails.",
  links: ["https://registry.terraform.io/providers/hashicorp/aws/latest/docs#authentication-and-configuration"],
  example: `provider "aws" {
  region  = "eu-west-1"
  profile = "production" # its SSO session has run out
}
`,
  logs: [
    says(
      /SSO (?:session|token) has expired|refresh cached SSO token|SSOProviderInvalidToken|failed to read cached SSO token/,
      "The AWS SSO session has run out.",
      "Run `aws sso login` for the provider's profile.",
    ),
    says(
      /\bExpiredToken(?:Exception)?\b|security token included in the request is expired|RequestExpired: Request has expired/,
      "The AWS session token has expired.",
      "Get new temporary credentials, and check that no old AWS_SESSION_TOKEN is left in the environment.",
    ),
    says(
      /[Cc]annot assume IAM Role|IAM Role \([^)]{1,2048}\) cannot be assumed/,
      "The provider could not assume its role.",
      "Check that the role exists, and that its trust policy allows the credentials of this machine.",
    ),
    says(
      /failed to get shared config profile|SharedConfigProfileNotExist/,
      "The provider's profile does not exist on this machine.",
      "Add the profile to ~/.aws/config, or change `profile` or AWS_PROFILE.",
    ),
    says(
      /[Nn]o valid credential sources|NoCredentialProviders/,
      "The AWS provider found no credentials on this machine.",
      "Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. `terraform import` runs locally even where plans run remotely.",
    ),
    says(
      /\b(?:InvalidClientTokenId|UnrecognizedClientException|SignatureDoesNotMatch|InvalidAccessKeyId|AuthFailure)\b/,
      "AWS does not accept the provider's credentials.",
      "Check the access key, and that the provider's region is enabled for the account.",
    ),
    says(
      /AWS [Aa]ccount ID not allowed/,
      "The credentials belong to an account that the provider's configuration rules out.",
      "Use credentials of an account in allowed_account_ids.",
    ),
    {
      text: /is not authorized to perform: ([\w-]{1,64}:\w{1,128})/,
      explain: (_event, _context, [, action = ""]) => ({
        message: `The provider's credentials may not call ${action}.`,
        fix: `Allow ${action}, or use the provider configuration of the account that has the object.`,
      }),
    },
  ],
});
