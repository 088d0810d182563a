import { defineRule, type Graph, valueOf } from "@tfcustoms/core";
import { splitRegion } from "../ids/region.js";
import { page } from "../links.js";

/** The address of each VPC in state, by the ID of its default ACL. */
function vpcsByDefaultAcl(graph: Graph): Map<string | undefined, string> {
  const vpcs = [...graph.stateObjects("aws_vpc"), ...graph.stateObjects("aws_default_vpc")];
  return new Map(vpcs.map((vpc) => [valueOf(vpc.get("default_network_acl_id")), vpc.address]));
}

/** A VPC's default ACL, imported as an ordinary one. */
export const defaultNetworkAcl = defineRule({
  name: "default-network-acl",
  severity: "error",
  summary: "A VPC's default network ACL needs a type of its own",
  why: "The ACL that comes with a VPC cannot be created or deleted, so the provider refuses to import it as an aws_network_acl.",
  fix: "Declare it as an aws_default_network_acl, and import that.",
  links: [page("aws_default_network_acl")],
  example: `# In state, aws_vpc.main has default_network_acl_id = "acl-0a1b2c3d4e5f60718".
resource "aws_network_acl" "main" {
  vpc_id = "vpc-0a1b2c3d4e5f60718"
}

import {
  to = aws_network_acl.main
  id = "acl-0a1b2c3d4e5f60718"
}
`,
  types: ["aws_network_acl"],
  import({ id, idAt }, graph) {
    if (id.kind !== "known") return undefined;
    const acl = splitRegion(id.value).bare;
    const vpc = graph.memo(vpcsByDefaultAcl).get(acl);
    if (vpc === undefined) return undefined;
    return { message: `${acl} is the default ACL of ${vpc}, which the provider refuses here.`, at: idAt };
  },
  logs: [
    {
      text: /use the `?aws_default_network_acl`? resource instead/,
      explain: () => ({
        message: "The ID is that of a VPC's default ACL, which the provider refuses as an aws_network_acl.",
      }),
    },
  ],
});
