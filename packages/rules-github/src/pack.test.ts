import { testPack } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { recordedIn } from "../../../test/support/recorded.js";
import { github } from "./index.js";
import { services } from "./services/all-services.js";
import { history } from "./table/history.js";

const types = history.keys().filter((type) => !history.at(type)?.missing);

testPack(test, github, {
  ...recordedIn(new URL("../recorded/", import.meta.url)),
  types,
  settings: { owner: "acme" },
  exampleOf: (part) => (/(?:^|_)id$|^number$/.test(part) ? "1234" : undefined),
  mistakes: (id) => [`acme/${id}`, `https://github.com/acme/${id}`],
});

test("every note is about a type that exists", () => {
  expect(services.keys().filter((type) => !history.at(type))).toEqual([]);
});

test.each(history.releases)("every type that %s imports has a grammar", (release) => {
  const present = history.keys().filter((type) => !history.at(type, release)?.missing);
  const declared = (type) => github.provider.type(type, release, github.provider.sources[0]);
  expect(present.filter((type) => !declared(type).id && !declared(type).notImportable)).toEqual([]);
});
