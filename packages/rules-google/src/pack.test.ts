import { typesOf } from "@tfcustoms/core/kit";
import { testPack } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { recordedIn } from "../../../test/support/recorded.js";
import { typesOfKey } from "./ids/iam-family.js";
import { google } from "./index.js";
import { services } from "./services/all-services.js";
import { sharedKinds } from "./services/shared-kinds.js";
import { history } from "./table/history.js";

/** Values for the parts that a plain word does not fit. */
const PARTS = {
  dataset: "projects/acme-prod/locations/us/datasets/clinic",
  member: "user:ada@example.com",
  parent: "projects/acme-prod",
  port: "443",
  priority: "1000",
  revision: "1",
  role: "roles/viewer",
};

const ENVIRONMENT = { org_id: "organizations/acme", env_id: "test" };

testPack(test, google, {
  ...recordedIn(new URL("../recorded/", import.meta.url)),
  types: history.keys().flatMap(typesOfKey),
  settings: { project: "acme-prod", region: "us-central1", zone: "us-central1-a" },
  elsewhere: { project: "acme-data" },
  exampleOf: (part) => PARTS[part],
  resources: {
    google_apigee_environment_iam_binding: { ...ENVIRONMENT, role: PARTS.role },
    google_apigee_environment_iam_member: { ...ENVIRONMENT, role: PARTS.role, member: PARTS.member },
    google_dataproc_session_template: { name: "projects/acme-prod/locations/us-central1/sessionTemplates/spark" },
  },
  mistakes: (id) => [`https://www.googleapis.com/compute/v1/${id}`, id.replaceAll(" ", "/")],
});

test("every note is about a type that exists", () => {
  const keys = [...services.keys(), ...sharedKinds.flatMap(typesOf)];
  expect(keys.filter((key) => !history.at(key))).toEqual([]);
});
