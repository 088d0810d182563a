import { type Fact, firstSet, holds, known, type Subject } from "@tfcustoms/core";
import { nonEmpty, type Service } from "@tfcustoms/core/kit";
import { sameNameOrArn } from "../ids/arn.js";
import { nameAfter, nameInArgument, referredTo } from "../ids/part-values.js";
import { issue } from "../links.js";
import { byArguments, byNameTag, ID_AND_ARN } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

const LIVING = ["pending", "running", "stopping", "stopped"];
const ADDONS = "bootstrap_self_managed_addons";

const isGroupId = (group: Fact): boolean =>
  holds(group, (text) => text.startsWith("sg-")) || referredTo(group, "id") !== undefined;
const withoutAddons = (cluster: Subject): boolean => holds(cluster.get(ADDONS), (value) => value === "false");
const clusterOf = (service: Subject): Fact =>
  firstSet(nameAfter(":cluster/", nonEmpty(service.get("cluster"))), known("default"));

/** Notes on EC2 instances, ECS and EKS. */
export const compute: Service<AwsNotes> = {
  aws_instance: () => ({
    lookup: byNameTag("aws_instance", (instance) => ({
      "subnet-id": instance.get("subnet_id"),
      "instance-state-name": LIVING,
    })),
    unread: [
      {
        argument: "security_groups",
        when: (instance) => holds(instance.items("security_groups"), (groups) => groups.some(isGroupId)),
        because: "it takes the names of groups, and the import reads IDs into vpc_security_group_ids",
        fix: "Rename security_groups to vpc_security_group_ids.",
        link: issue(9279),
      },
    ],
  }),
  aws_ebs_volume: () => ({
    lookup: byNameTag("aws_ebs_volume", (volume) => ({ "availability-zone": volume.get("availability_zone") })),
  }),
  aws_launch_template: () => ({ lookup: byArguments("aws_launch_template", { name: "name" }) }),
  aws_ecs_service: () => ({ parts: { cluster: { from: clusterOf, same: sameNameOrArn } } }),
  aws_ecs_cluster_capacity_providers: () => ({ parts: { cluster_name: nameInArgument("cluster_name", ":cluster/") } }),
  aws_ecs_task_definition: () => ({
    // The data source gives the family's latest revision, which is the one that Terraform would have made last.
    lookup: byArguments(
      "aws_ecs_task_definition",
      { task_definition: "family" },
      { arn: "$.arn", revision: "$.revision" },
    ),
    templates: { id: "{family}" },
  }),
  aws_eks_cluster: () => ({
    unread: [
      {
        argument: ADDONS,
        versions: ">= 5.58.0, <= 6.38.0",
        when: (cluster) =>
          cluster.get(ADDONS).kind === "absent" || holds(cluster.get(ADDONS), (value) => value === "true"),
        because: "the import reads it as false, and its default is true",
        link: issue(39058),
      },
      {
        argument: ADDONS,
        versions: ">= 6.39.0",
        when: withoutAddons,
        because: "the import reads it as true",
        link: issue(39058),
      },
    ],
  }),
  aws_service_discovery_private_dns_namespace: () => ({
    lookup: byArguments("aws_service_discovery_dns_namespace", { name: "name" }, ID_AND_ARN, { type: "DNS_PRIVATE" }),
  }),
  aws_service_discovery_public_dns_namespace: () => ({
    lookup: byArguments("aws_service_discovery_dns_namespace", { name: "name" }, ID_AND_ARN, { type: "DNS_PUBLIC" }),
  }),
  aws_service_discovery_http_namespace: () => ({
    lookup: byArguments("aws_service_discovery_http_namespace", { name: "name" }),
  }),
  aws_service_discovery_service: () => ({
    lookup: byArguments("aws_service_discovery_service", { name: "name", namespace_id: "dns_config.namespace_id" }),
  }),
};
