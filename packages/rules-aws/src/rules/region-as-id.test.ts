import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { regionAsId } from "./region-as-id.js";

const example = regionAsId.example ?? "";
const serial = example.replaceAll("ebs_snapshot_block_public_access", "ec2_serial_console_access");

testRule(test, regionAsId, {
  pack: aws,
  base: { hcl: example, provider: "6.46.0" },
  flagged: [{ expect: { severity: "error", suggestedId: "eu-west-1" } }, { hcl: serial, provider: "6.21.0" }],
  clear: [
    { hcl: example.replace('"default"', '"eu-west-1"') },
    { provider: "5.100.0" },
    { hcl: serial, provider: "6.20.0" },
  ],
});
