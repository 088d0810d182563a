import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { stateWithOld } from "../../../../test/support/old-state.js";
import { google } from "../index.js";

const PROVIDER = 'provider "google" {\nproject = "acme-prod"\nzone = "us-central1-a"\n}\n';

const importing = (type, body, id) => ({
  hcl: `${PROVIDER}resource "${type}" "it" {\n${body}\n}\n`,
  to: `${type}.it`,
  id,
});

const machine = importing(
  "google_compute_instance",
  'name = "web"\nzone = "europe-west1-b"',
  "acme-prod/europe-west1-b/web",
);
const fromTemplate = (zone) =>
  stateWithOld("google_compute_instance_from_template", { id: "web", project: "acme-prod", zone, name: "web" });

const member = importing(
  "google_project_iam_member",
  'project = "acme-prod"\nrole = "roles/viewer"\nmember = "user:ada@example.com"',
  "acme-prod roles/viewer user:ada@example.com",
);
const binding = (role, members) =>
  stateWithOld("google_project_iam_binding", { id: `acme-prod/${role}`, project: "acme-prod", role, members });

testRule(test, "core/duplicate-object", {
  pack: google,
  flagged: [
    { name: "a machine that was made from a template", ...machine, state: fromTemplate("europe-west1-b") },
    {
      name: "a member of a binding",
      ...member,
      state: binding("roles/viewer", ["group:ops@example.com", "user:Ada@example.com"]),
    },
  ],
  clear: [
    { name: "a namesake in another zone", ...machine, state: fromTemplate("us-central1-a") },
    { name: "a binding of other members", ...member, state: binding("roles/viewer", ["group:ops@example.com"]) },
    { name: "a binding of another role", ...member, state: binding("roles/editor", ["user:ada@example.com"]) },
  ],
});
