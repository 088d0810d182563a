import { agents } from "./agents.js";
import { analytics } from "./analytics.js";
import { apigee } from "./apigee.js";
import { applications } from "./applications.js";
import { compute } from "./compute.js";
import { container } from "./container.js";
import { databases } from "./databases.js";
import { healthcare } from "./healthcare.js";
import { identity } from "./identity.js";
import { kms } from "./kms.js";
import { logging } from "./logging.js";
import { monitoring } from "./monitoring.js";
import { resourceManager } from "./resource-manager.js";
import { securityCenter } from "./security-center.js";
import { storage } from "./storage.js";
import { tags } from "./tags.js";
import type { TypeSpec } from "./type-spec.js";

const SERVICES = [
  agents,
  analytics,
  apigee,
  applications,
  compute,
  container,
  databases,
  healthcare,
  identity,
  kms,
  logging,
  monitoring,
  resourceManager,
  securityCenter,
  storage,
  tags,
];

let specs: ReadonlyMap<string, TypeSpec> | undefined;

/** Every irregular type's spec, by its key in the table. */
export function allSpecs(): ReadonlyMap<string, TypeSpec> {
  return (specs ??= new Map(
    SERVICES.flatMap((service) => Object.entries(service()).map(([name, spec]) => [`google_${name}`, spec])),
  ));
}

/** What code adds to a type's row. Most types need nothing. */
export const specOf = (key: string): TypeSpec => allSpecs().get(key) ?? {};
