import { describe, expect, test } from "vitest";
import { expectByVersion, logGroup, ofBlock, ofCommand, provider } from "./judge.js";

const BACKEND = 'terraform {\nbackend "remote" {\norganization = "acme"\nworkspaces {\nname = "prod"\n}\n}\n}\n';
const LOCAL = { AWS_ACCESS_KEY_ID: "key", AWS_SECRET_ACCESS_KEY: "secret" };
const ALL = "0.13.7, 1.1.9, 1.2.9, 1.9.8, 1.15.5, tofu 1.11.5";
const STOPPED = "blocked remote-execution";
const ASTRAY = "risky remote-execution";

const using = (body = "", region = "var.region") =>
  `${BACKEND}variable "region" {${body}}\n${provider(`region = ${region}`)}${logGroup("app")}`;
const DEFAULTED = using('default = "us-east-1"');

function holding({ relationships, ...attributes }, options = {}) {
  const variable = { key: "region", value: "us-west-2", category: "terraform", ...attributes };
  return { env: LOCAL, remoteVars: JSON.stringify({ data: [{ attributes: variable, relationships }] }), ...options };
}

test("the workspace's credentials reach only a block", () => {
  const options = holding({ key: "AWS_ACCESS_KEY_ID", category: "env" }, { env: {} });
  expectByVersion((version) => ofCommand(DEFAULTED, version, options), { [ASTRAY]: ALL });
  expect(ofBlock(DEFAULTED, "1.9.8", options)).toBe("clear");
});

test("the workspace's TF_VAR_ reaches only a block", () => {
  const options = holding({ key: "TF_VAR_region", category: "env" });
  expectByVersion((version) => ofCommand(using(), version, options), { [STOPPED]: ALL });
  expectByVersion((version) => ofCommand(DEFAULTED, version, options), { [ASTRAY]: ALL });
  expect(ofBlock(using(), "1.9.8", options)).toBe("clear");
});

test("a plain variable reaches the command", () => {
  expectByVersion((version) => ofCommand(using(), version, holding({})), { clear: `0.11.14, 0.12.31, ${ALL}` });
});

describe("a sensitive variable", () => {
  const secret = (options) => holding({ sensitive: true, value: null }, options);
  test("is unknown to the command, and beats the default", () => {
    expectByVersion((version) => ofCommand(DEFAULTED, version, secret()), { [STOPPED]: ALL, [ASTRAY]: "0.12.31" });
    expect(ofBlock(DEFAULTED, "1.9.8", secret())).toBe("clear");
  });
  test("is harmless where no provider, count or for_each uses it", () => {
    const unused = using("", '"us-east-1"');
    expectByVersion((version) => ofCommand(unused, version, secret()), { clear: ALL });
    expect(ofCommand(unused + logGroup("other", "count = length(var.region)"), "1.9.8", secret())).toBe(STOPPED);
  });
  test.each([
    ["-var", using(), { variables: [{ name: "region", value: "us-east-1" }] }],
    ["TF_VAR_", using(), { env: { ...LOCAL, TF_VAR_region: "us-east-1" } }],
    ["a file", { "main.tf": using(), "a.auto.tfvars": 'region = "us-east-1"\n' }, {}],
  ])("yields to %s from 1.2", (_, files, options) => {
    expectByVersion((version) => ofCommand(files, version, secret(options)), {
      [STOPPED]: "0.13.7, 1.1.9",
      clear: "1.2.9, 1.15.5, tofu 1.11.5",
    });
  });
});

test("a variable set reaches the command from 1.14", () => {
  const options = holding({ relationships: { varset: { data: { id: "varset-1", type: "varsets" } } } });
  expectByVersion((version) => ofCommand(using(), version, options), {
    [STOPPED]: "1.13.5, tofu 1.11.5",
    clear: "1.14.9",
  });
  expect(ofCommand(DEFAULTED, "1.13.5", options)).toBe(ASTRAY);
  expect(ofBlock(using(), "1.13.5", options)).toBe("clear");
});
