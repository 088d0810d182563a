import { expect, test } from "vitest";
import { disk } from "./disk.js";

test("a missing folder in a stack comes with the command that makes it", () => {
  expect(() => disk("nowhere/.terragrunt-stack/app")).toThrow("run `terragrunt stack generate`");
  expect(() => disk("nowhere/app")).toThrow(/does not exist\.$/);
});
