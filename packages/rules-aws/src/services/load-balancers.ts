import type { Service } from "@tfcustoms/core/kit";
import { unless } from "../ids/part-values.js";
import { byArguments } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

const ARN = { id: "$.arn", arn: "$.arn" };

/** The API takes nothing but the ARN, whether or not the provider checks that. */
const onlyArn: AwsNotes["validate"] = (id) =>
  id.startsWith("arn:") ? undefined : { severity: "error", message: "It is imported by its ARN, and not by its name." };

const balancer = (): AwsNotes => ({ validate: onlyArn, lookup: byArguments("aws_lb", { name: "name" }, ARN) });
const targetGroup = (): AwsNotes => ({
  validate: onlyArn,
  lookup: byArguments("aws_lb_target_group", { name: "name" }, ARN),
});
const listener = (): AwsNotes => ({
  lookup: byArguments("aws_lb_listener", { load_balancer_arn: "load_balancer_arn", port: "port" }, ARN),
});
const listenerRule = (): AwsNotes => ({
  lookup: byArguments("aws_lb_listener_rule", { listener_arn: "listener_arn", priority: "priority" }, ARN),
});
const attachment = (): AwsNotes => ({
  changedIn: "6.34.0",
  parts: { port: { from: (target) => unless("0", target.get("port")) } },
  instead: "Upgrade the provider to 6.34.0 or later, which imports it.",
});

/** Notes on Elastic Load Balancing. Each type has two names. */
export const loadBalancers: Service<AwsNotes> = {
  aws_lb: balancer,
  aws_alb: balancer,
  aws_lb_target_group: targetGroup,
  aws_alb_target_group: targetGroup,
  aws_lb_listener: listener,
  aws_alb_listener: listener,
  aws_lb_listener_rule: listenerRule,
  aws_alb_listener_rule: listenerRule,
  aws_lb_target_group_attachment: attachment,
  aws_alb_target_group_attachment: attachment,
};
