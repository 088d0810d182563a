import { testPack } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { recordedIn } from "../../../test/support/recorded.js";
import { cloudflare } from "./index.js";
import { services } from "./services/all-services.js";
import { sharedKinds } from "./services/renamed-types.js";
import { history } from "./table/history.js";

const types = history.keys().filter((type) => !history.at(type)?.missing);

testPack(test, cloudflare, {
  ...recordedIn(new URL("../recorded/", import.meta.url)),
  types,
  mistakes: (id) => [`accounts/${id}`, `zones/${id}`, id.replace(/^(account|zone)s/, "$1")],
});

test("every note is about a type that exists", () => {
  expect(services.keys().filter((type) => !history.at(type))).toEqual([]);
});

test("every renamed type exists, and the newest release has its first name alone", () => {
  for (const names of sharedKinds) {
    expect(names.filter((type) => history.at(type))).toEqual(names);
    expect(names.filter((type) => types.includes(type))).toEqual(names.slice(0, 1));
  }
});
