import { concat, type Fact, firstSet, known, type Subject, valueOf } from "@tfcustoms/core";
import { type ObjectNames, type SharingTypes, tidied } from "@tfcustoms/core/kit";
import { plainKey } from "./s3.js";
import { ruleNames } from "./security-group-rule-names.js";

/** Types that manage the same objects and have the same IDs. The first names the kind. */
const SAME_IDS: readonly SharingTypes[] = [
  ["aws_lb", "aws_alb"],
  ["aws_lb_listener", "aws_alb_listener"],
  ["aws_lb_listener_certificate", "aws_alb_listener_certificate"],
  ["aws_lb_listener_rule", "aws_alb_listener_rule"],
  ["aws_lb_target_group", "aws_alb_target_group"],
  ["aws_lb_target_group_attachment", "aws_alb_target_group_attachment"],
  ["aws_vpc", "aws_default_vpc"],
  ["aws_subnet", "aws_default_subnet"],
  ["aws_security_group", "aws_default_security_group"],
  ["aws_network_acl", "aws_default_network_acl"],
  ["aws_vpc_dhcp_options", "aws_default_vpc_dhcp_options"],
  ["aws_opensearch_domain", "aws_elasticsearch_domain"],
  ["aws_opensearch_domain_saml_options", "aws_elasticsearch_domain_saml_options"],
  ["aws_opensearch_vpc_endpoint", "aws_elasticsearch_vpc_endpoint"],
  ["aws_sesv2_email_identity", "aws_ses_domain_identity", "aws_ses_email_identity"],
  ["aws_sesv2_email_identity_mail_from_attributes", "aws_ses_domain_mail_from"],
  ["aws_sesv2_email_identity_policy", "aws_ses_identity_policy"],
  ["aws_sesv2_configuration_set", "aws_ses_configuration_set"],
  ["aws_kms_key", "aws_kms_external_key", "aws_kms_replica_key", "aws_kms_replica_external_key"],
  ["aws_cognito_user_pool_client", "aws_cognito_managed_user_pool_client"],
  ["aws_kinesisanalyticsv2_application", "aws_kinesis_analytics_application"],
  // RDS, DocumentDB and Neptune are one API, with one set of names.
  ["aws_rds_cluster", "aws_docdb_cluster", "aws_neptune_cluster"],
  ["aws_db_instance", "aws_rds_cluster_instance", "aws_docdb_cluster_instance", "aws_neptune_cluster_instance"],
  ["aws_db_subnet_group", "aws_docdb_subnet_group", "aws_neptune_subnet_group"],
  ["aws_rds_cluster_parameter_group", "aws_docdb_cluster_parameter_group", "aws_neptune_cluster_parameter_group"],
  ["aws_db_snapshot", "aws_db_snapshot_copy"],
  ["aws_db_cluster_snapshot", "aws_rds_cluster_snapshot_copy"],
];

const itemsOf = (subject: Subject, argument: string): readonly Fact[] => valueOf(subject.items(argument)) ?? [];

/** The name that these arguments make together. */
const joined =
  (...names: string[]): ObjectNames =>
  (subject) => [concat(...names.flatMap((name) => [" ", subject.get(name)]))];

const byId: ObjectNames = (subject) => [subject.attribute("id")];
const byKey: ObjectNames = (object) => [concat(object.get("bucket"), "/", tidied(object.get("key"), plainKey))];

const attachment = (subject: Subject, kind: string, name: Fact): Fact =>
  concat(kind, " ", name, " ", subject.get("policy_arn"));
const attachedTo =
  (kind: string): ObjectNames =>
  (subject) => [attachment(subject, kind, subject.get(kind))];
const attachedToAll: ObjectNames = (subject) =>
  ["role", "user", "group"].flatMap((kind) =>
    itemsOf(subject, `${kind}s`).map((name) => attachment(subject, kind, name)),
  );

const trafficSource: ObjectNames = (subject) => {
  const sources = ["traffic_source.identifier", "lb_target_group_arn", "alb_target_group_arn", "elb"];
  return [concat(subject.get("autoscaling_group_name"), " ", firstSet(...sources.map((name) => subject.get(name))))];
};

/** Types that manage the same objects under other IDs, or have no importer. The first of each group names the kind. */
const OTHER_IDS: readonly SharingTypes[] = [
  { aws_s3_object: byKey, aws_s3_bucket_object: byKey, aws_s3_object_copy: byKey },
  {
    aws_security_group_rule: (rule) => ruleNames(rule, rule.get("type")),
    aws_vpc_security_group_ingress_rule: (rule) => ruleNames(rule, known("ingress")),
    aws_vpc_security_group_egress_rule: (rule) => ruleNames(rule, known("egress")),
  },
  { aws_route_table: byId, aws_default_route_table: (table) => [table.get("default_route_table_id")] },
  { aws_ami: byId, aws_ami_copy: byId, aws_ami_from_instance: byId },
  { aws_ebs_snapshot: byId, aws_ebs_snapshot_copy: byId, aws_ebs_snapshot_import: byId },
  { aws_opensearch_domain_policy: joined("domain_name"), aws_elasticsearch_domain_policy: joined("domain_name") },
  {
    aws_sesv2_configuration_set_event_destination: joined("configuration_set_name", "event_destination_name"),
    aws_ses_event_destination: joined("configuration_set_name", "name"),
  },
  {
    aws_iam_policy_attachment: attachedToAll,
    aws_iam_role_policy_attachment: attachedTo("role"),
    aws_iam_user_policy_attachment: attachedTo("user"),
    aws_iam_group_policy_attachment: attachedTo("group"),
  },
  {
    aws_iam_user_group_membership: (user) =>
      itemsOf(user, "groups").map((group) => concat(user.get("user"), " ", group)),
    aws_iam_group_membership: (group) => itemsOf(group, "users").map((user) => concat(user, " ", group.get("group"))),
  },
  { aws_autoscaling_traffic_source_attachment: trafficSource, aws_autoscaling_attachment: trafficSource },
];

/** The groups of types that manage the same objects. */
export const sharedKinds: readonly SharingTypes[] = [...SAME_IDS, ...OTHER_IDS];
