import { defineServices } from "@tfcustoms/core/kit";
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
import type { GoogleNotes } from "./type-notes.js";

/** The notes on every type that needs more than its generated row. */
export const services = defineServices<GoogleNotes>([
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
]);
