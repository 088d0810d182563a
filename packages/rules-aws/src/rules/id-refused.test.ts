import { testRule } from "@tfcustoms/core/testing";
import { expect, test } from "vitest";
import { aws } from "../index.js";
import { idRefused } from "./id-refused.js";

test.each([
  'unexpected format of ID ("a-1"), expected ROUTETABLEID_DESTINATION',
  "unexpected format for ID ([a-1]), expected more than one part",
  "wrong format of import ID (a-1), use: 'user-pool-id/client-id'",
  "Unexpected format for import: a-1. Use 'subnet ID/route table ID' or 'gateway ID/route table ID",
  'could not parse import ID "a-1" as ARN: arn: invalid prefix',
  'Invalid Resource Import ID Value The import ID could not be parsed as an ARN. Value: "a-1"',
  "expected ID in format ApplicationName:DeploymentGroupName, received: a-1",
  'id "a-1" should be in the format <bucket>/<key> or s3://<bucket>/<key>',
])("the ID is found in: %s", (text) => {
  expect(idRefused.logs?.[0]?.text?.exec(text)?.[1]?.replace(/\.$/, "")).toBe("a-1");
});

testRule(test, "core/id-format", {
  pack: aws,
  flagged: [
    {
      name: "a wording without the ID",
      hcl: idRefused.example,
      log: 'aws_iam_role_policy.logs: Importing from ID "worker/write-logs"...\n\nError: role_policy id must be of the form <role name>:<policy name>\n',
      expect: { suggestedId: "worker:write-logs" },
    },
  ],
  clear: [
    {
      name: "AWS's own complaint about a value",
      log: "Error: creating EC2 Instance: operation error EC2: RunInstances, api error InvalidAMIID.Malformed: Invalid id: ami\n",
    },
  ],
});
