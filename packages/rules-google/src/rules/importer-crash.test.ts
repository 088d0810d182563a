import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { importerCrash } from "./importer-crash.js";

testRule(test, importerCrash, {
  pack: google,
  base: { hcl: importerCrash.example, provider: "7.33.0" },
  flagged: [
    {
      name: "resourceEssentialContactsContactImport",
      hcl: undefined,
      log: "panic: runtime error: index out of range [1] with length 1\n\ngoroutine 1 [running]:\ngithub.com/hashicorp/terraform-provider-google/google/services/x.resourceEssentialContactsContactImport(0x0)\n\tfile.go:1 +0x1\n",
    },
    {
      name: "resourceSQLDatabaseRead",
      hcl: undefined,
      log: "panic: runtime error: index out of range [1] with length 1\n\ngoroutine 1 [running]:\ngithub.com/hashicorp/terraform-provider-google/google/services/x.resourceSQLDatabaseRead(0x0)\n\tfile.go:1 +0x1\n",
    },
  ],
  clear: [
    {
      name: "resourcePubsubTopicRead",
      hcl: undefined,
      log: "panic: runtime error: index out of range [1] with length 1\n\ngoroutine 1 [running]:\ngithub.com/hashicorp/terraform-provider-google/google/services/x.resourcePubsubTopicRead(0x0)\n\tfile.go:1 +0x1\n",
    },
  ],
});
