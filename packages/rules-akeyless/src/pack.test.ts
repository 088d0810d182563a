import { testPack } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { recordedIn } from "../../../test/support/recorded.js";
import { akeyless } from "./index.js";
import { history } from "./table/history.js";

testPack(test, akeyless, {
  ...recordedIn(new URL("../recorded/", import.meta.url)),
  types: history.keys().filter((type) => !history.at(type)?.missing),
});
