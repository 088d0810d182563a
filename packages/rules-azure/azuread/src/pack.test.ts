import { testPack } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { recordedIn } from "../../../../test/support/recorded.js";
import { azuread } from "./index.js";
import { history } from "./table/history.js";

const GUID = "bbbbbbbb-0000-4000-8000-000000000001";

testPack(test, azuread, {
  ...recordedIn(new URL("../recorded/", import.meta.url)),
  types: history.keys(),
  exampleOf: () => GUID,
  resources: {
    azuread_application_identifier_uri: { application_id: `/applications/${GUID}`, identifier_uri: "api://shop" },
  },
});
