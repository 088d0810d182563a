import { defineRule, type LogContext, type LogEvent, type LogSignature, type Problem } from "@tfcustoms/core";
import { issue, page } from "../links.js";
import { DEFAULT_VPC_FIX } from "../services/other-services.js";

/** The importer of a VPC is also that of the default VPC, whose identity it lacks. */
function explainDefaultVpc(event: LogEvent, context: LogContext): Problem | undefined {
  const certain = event.type === "aws_default_vpc" || context.mentions("aws_default_vpc");
  if (!certain && !event.frames.some((frame) => frame.includes("importer.Regional"))) return undefined;
  return {
    message: "The importer of aws_default_vpc crashes the provider, whatever the ID, from version 6.17.0 to 6.52.0.",
    fix: DEFAULT_VPC_FIX,
    links: [issue(47593)],
    likely: !certain,
  };
}

const tooFewParts = (frame: string, type: string, form: string): LogSignature => ({
  frame,
  explain: (_event, { target }) => ({
    message: `The importer of ${type} crashes the provider on an ID with too few parts.`,
    fix: `Import it as ${form}.`,
    suggestedId: target?.builtId,
    links: [page(type)],
  }),
});

/** The known crashes of the provider's importers, by their stack frames. */
export const importCrash = defineRule({
  name: "import-crash",
  severity: "error",
  summary: "An importer of the AWS provider crashes",
  why: "A few importers crash the provider in place of reporting an error. Before a run, core/not-importable and core/id-format report the same faults.",
  fix: "Correct the ID, or use a version of the provider without the fault.",
  links: [issue(47593)],
  example: `resource "aws_default_vpc" "main" {}

import {
  to = aws_default_vpc.main
  id = "vpc-0a1b2c3d4e5f60718"
}
`,
  supersedes: ["core/provider-crash"],
  logs: [
    { frame: "service/ec2.resourceVPCImport", explain: explainDefaultVpc },
    tooFewParts("datazone.(*glossaryResource).ImportState", "aws_datazone_glossary", "DOMAIN,GLOSSARY,PROJECT"),
    tooFewParts("datazone.(*resourceGlossary).ImportState", "aws_datazone_glossary", "DOMAIN,GLOSSARY,PROJECT"),
    tooFewParts(
      "sesv2.(*tenantResourceAssociationResource).ImportState",
      "aws_sesv2_tenant_resource_association",
      "TENANT|ARN",
    ),
  ],
});
