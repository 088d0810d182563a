import { inspect, memory } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { aws } from "../index.js";

const inspecting = (hcl: string, version = "6.46.0") =>
  inspect(
    memory({
      "main.tf": `provider "aws" {\nregion = "us-east-1"\n}\n${hcl}`,
      ".terraform.lock.hcl": `provider "registry.terraform.io/hashicorp/aws" {\nversion = "${version}"\n}\n`,
    }),
    { packs: [aws] },
  );

test.each([
  ["eu-west-1", { kind: "known", value: "eu-west-1" }],
  ["us-east-1", undefined],
])("the lookup of a resource in %s asks there", (region, argument) => {
  const { graph } = inspecting(`resource "aws_vpc" "it" {\ncidr_block = "10.0.0.0/16"\nregion = "${region}"\n}\n`);
  const vpc = graph.resource("aws_vpc.it");
  expect(vpc?.declaration?.lookup?.(vpc, graph)?.arguments?.region).toEqual(argument);
});

test.each([
  ["6.46.0", "eu-west-1", "g@eu-west-1"],
  ["6.46.0", "us-east-1", "g"],
  ["5.100.0", "eu-west-1", null],
  ["5.100.0", "us-east-1", "g"],
])("on %s, an old state's object with an ARN in %s has the ID %s", (version, region, id) => {
  const attributes = { id: "g", name: "g", arn: `arn:aws:logs:${region}:123456789012:log-group:g` };
  const provider = 'provider["registry.terraform.io/hashicorp/aws"]';
  const group = {
    mode: "managed",
    type: "aws_cloudwatch_log_group",
    name: "it",
    provider,
    instances: [{ attributes }],
  };
  const fromState = JSON.stringify({ version: 4, terraform_version: "1.5.7", resources: [group] });
  const inspection = inspecting('resource "aws_cloudwatch_log_group" "it" {\nname = "g"\n}\n', version);
  expect(inspection.ids({ fromState }).ids[0]?.id).toBe(id);
});
