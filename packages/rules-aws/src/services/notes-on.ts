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
import { oddities } from "./oddities.js";
import { route53 } from "./route53.js";
import { s3 } from "./s3.js";
import { securityGroups } from "./security-groups.js";
import { sqs } from "./sqs.js";
import { vpc } from "./vpc.js";
import type { Service, TypeNotes } from "./service.js";

const SERVICES: readonly Service[] = [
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
  oddities,
  route53,
  s3,
  securityGroups,
  sqs,
  vpc,
];

/** What the services say of a type in one version. */
export const notesOn = (type: string, version: string): TypeNotes =>
  SERVICES.find((service) => Object.hasOwn(service, type))?.[type]?.(version) ?? {};
