import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { importCrash } from "./import-crash.js";

const panicIn = (...functions: string[]) =>
  [
    "Stack trace from the terraform-provider-aws_v6.46.0 plugin:\n",
    "panic: runtime error: invalid memory address or nil pointer dereference\n",
    "goroutine 34 [running]:",
    ...functions.map((name) => `github.com/hashicorp/terraform-provider-aws/internal/${name}({0x1})\n\tfile.go:1 +0x1`),
    "",
  ].join("\n");

testRule(test, importCrash, {
  pack: aws,
  flagged: [
    {
      name: "the default VPC",
      log: panicIn("provider/sdkv2/importer.RegionalMultipleParameterized", "service/ec2.resourceVPCImport"),
      expect: { message: /aws_default_vpc/ },
    },
    {
      name: "a glossary",
      log: panicIn("service/datazone.(*glossaryResource).ImportState"),
      expect: { message: /too few parts/ },
    },
  ],
  clear: [{ name: "another crash", log: panicIn("service/s3.resourceBucketRead") }],
});
