import type { ManagedApart, TidyNotes } from "@tfcustoms/core";
import { defineTidy } from "@tfcustoms/core/kit";
import { parseArn } from "./ids/arn.js";
import * as table from "./table/tidy.generated.js";

const securityGroupRules = (direction: string): ManagedApart[] => [
  { type: "aws_security_group_rule", by: "security_group_id", when: { type: direction } },
  { type: `aws_vpc_security_group_${direction}_rule`, by: "security_group_id" },
];

const networkAclRules = (egress: string): ManagedApart[] => [
  { type: "aws_network_acl_rule", by: "network_acl_id", when: { egress } },
];

const NOTES: Readonly<Record<string, TidyNotes>> = {
  aws_lambda_function: {
    // A checksum in the configuration would send the code again whenever it is deployed in another way.
    reported: ["code_sha256", "source_code_hash"],
    placeholder: { argument: "filename", value: "code-not-read-by-import.zip", stands: "the function's code" },
  },
  aws_launch_template: { reported: ["default_version"] },
  aws_network_acl: { managedApart: { ingress: networkAclRules("false"), egress: networkAclRules("true") } },
  aws_route_table: { managedApart: { route: [{ type: "aws_route", by: "route_table_id" }] } },
  aws_s3_object: { reported: ["etag"] },
  aws_secretsmanager_secret_version: { readSecrets: ["secret_string"] },
  aws_security_group: {
    managedApart: { ingress: securityGroupRules("ingress"), egress: securityGroupRules("egress") },
  },
  aws_ssm_parameter: { readSecrets: ["value"] },
};

/** What `tidy` knows of the AWS provider. */
export const tidy = defineTidy(table, {
  notes: NOTES,
  derived: ["tags_all"],
  inherited: ["region"],
  givenBy(id, { account_id: named }) {
    const account = typeof named === "string" ? named : (parseArn(id)?.account ?? "");
    return /^\d{12}$/.test(account) ? { "aws.account_id": account } : undefined;
  },
});
