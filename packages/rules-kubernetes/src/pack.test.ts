import { testPack } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { recordedIn } from "../../../test/support/recorded.js";
import { kubernetes } from "./index.js";
import { services } from "./services/all-services.js";
import { history } from "./table/history.js";

const types = history.keys().filter((type) => !history.at(type)?.missing);

testPack(test, kubernetes, {
  ...recordedIn(new URL("../recorded/", import.meta.url)),
  types,
  resources: {
    kubernetes_manifest: {
      manifest: { apiVersion: "v1", kind: "Secret", metadata: { namespace: "shop", name: "web" } },
    },
  },
  mistakes: (id) => [id.slice(id.indexOf("/") + 1), `default/${id}`],
});

test("every note is about a type that exists", () => {
  expect(services.keys().filter((type) => !history.at(type))).toEqual([]);
});

test.each(history.releases)("every type that %s imports has a grammar", (release) => {
  const present = history.keys().filter((type) => !history.at(type, release)?.missing);
  const declared = (type) => kubernetes.provider.type(type, release, kubernetes.provider.sources[0]);
  expect(present.filter((type) => !declared(type).id && !declared(type).notImportable)).toEqual([]);
});
