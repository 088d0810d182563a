import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { explain, HERE } from "./fixtures.js";

const explained = (name: string) => explain(fs.readFileSync(path.join(HERE, "reports", `${name}.txt`)));
const rulesOf = (name: string): string[] => [...new Set(explained(name).findings.map(({ rule }) => rule))];

test.each([
  ["google-12395", ["google/credentials", "core/remote-execution"]],
  ["terraform-17847", ["core/provider-unknown-value", "core/target-missing"]],
  ["terraform-17139", ["core/provider-ignored"]],
  ["aws-26883", ["aws/client-vpn-all-groups", "aws/client-vpn-group-id"]],
  ["akeyless-48", ["akeyless/role-import-panic"]],
])("the whole thread %s gets its true cause first", (name, rules) => {
  expect(rulesOf(name)).toEqual(rules);
  expect(explained(name).unrecognised).toEqual([]);
});

test("versions come from the thread", () => {
  expect(explained("google-12395")).toMatchObject({ engine: { version: "1.2.8" }, providers: { google: "4.30.0" } });
  expect(explained("aws-26883")).toMatchObject({ engine: { version: "1.2.7" }, providers: { aws: "4.27.0" } });
});

test("the comments are explained too", () => {
  expect(explained("terraform-17847").findings.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('-config="" is a dead end'),
  );
  expect(explained("terraform-17139").findings[1]?.message).toContain("asks for the region of the default aws");
});

test("one comment's error is not put down to another's command", () => {
  const revoke = explained("aws-26883").findings.find(({ rule }) => rule === "aws/client-vpn-group-id");
  expect(revoke?.address).toBeUndefined();
});
