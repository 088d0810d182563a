import { defineServices } from "@tfcustoms/core/kit";
import { apiGateway } from "./api-gateway.js";
import { clientVpn } from "./client-vpn.js";
import { cloudFormation } from "./cloudformation.js";
import { cognito } from "./cognito.js";
import { compute } from "./compute.js";
import { databases } from "./databases.js";
import { edge } from "./edge.js";
import { eventBridge } from "./event-bridge.js";
import { iam } from "./iam.js";
import { keysAndSecrets } from "./keys-and-secrets.js";
import { lambda } from "./lambda.js";
import { loadBalancers } from "./load-balancers.js";
import { otherServices } from "./other-services.js";
import { route53 } from "./route53.js";
import { s3 } from "./s3.js";
import { securityGroups } from "./security-groups.js";
import { sqs } from "./sqs.js";
import type { AwsNotes } from "./type-notes.js";
import { vpc } from "./vpc.js";

/** The notes on every type that needs more than its generated row. */
export const services = defineServices<AwsNotes>([
  apiGateway,
  clientVpn,
  cloudFormation,
  cognito,
  compute,
  databases,
  edge,
  eventBridge,
  iam,
  keysAndSecrets,
  lambda,
  loadBalancers,
  otherServices,
  route53,
  s3,
  securityGroups,
  sqs,
  vpc,
]);
