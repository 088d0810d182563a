import { defineId, type Fact, firstSet, type Graph, type Lookup, type Subject } from "@tfcustoms/core";
import { compareVersions, nonEmpty, type Service } from "@tfcustoms/core/kit";
import { sameCidr } from "../ids/cidr.js";
import { referredTo } from "../ids/part-values.js";
import { otherRegion } from "../ids/place.js";
import { byArguments, byNameTag, filters, ID_AND_ARN, literal, nameTag, referrers } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

const DESTINATIONS = ["destination_cidr_block", "destination_ipv6_cidr_block", "destination_prefix_list_id"];
const ID = { id: "$.id" };

const associationsOf = referrers("aws_route_table_association", "route_table_id");
const inVpc = (subject: Subject): Record<string, Fact> => ({ "vpc-id": subject.get("vpc_id") });

function findVpc(vpc: Subject): Lookup | undefined {
  const cidr = vpc.get("cidr_block");
  const name = literal(nameTag(vpc));
  if (cidr.kind === "absent" && name.kind === "absent") return undefined;
  const yields = { ...ID_AND_ARN, main_route_table_id: "$.main_route_table_id", owner_id: "$.owner_id" };
  return { data: "aws_vpc", arguments: { cidr_block: cidr }, blocks: filters({ "tag:Name": name }), yields };
}

/** A table without a name is the one that its subnets are associated with. */
function findRouteTable(table: Subject, graph: Graph): Lookup | undefined {
  const named = byNameTag("aws_route_table", inVpc)(table);
  if (named) return named;
  const subnet = associationsOf(graph, table.attribute("id"))
    .map((association) => association.get("subnet_id"))
    .find((fact) => fact.kind !== "absent");
  const blocks = subnet && filters({ ...inVpc(table), "association.subnet-id": subnet });
  return blocks && { data: "aws_route_table", blocks, yields: ID_AND_ARN };
}

function findNatGateway(gateway: Subject): Lookup | undefined {
  const subnet = gateway.get("subnet_id");
  if (subnet.kind === "absent") return undefined;
  const blocks = filters({ "tag:Name": literal(nameTag(gateway)) });
  return { data: "aws_nat_gateway", arguments: { subnet_id: subnet, state: "available" }, blocks, yields: ID };
}

/** This data source can be given no region. */
function findPeering(peering: Subject): Lookup | undefined {
  if (otherRegion(peering)) return undefined;
  const names = { vpc_id: "vpc_id", peer_vpc_id: "peer_vpc_id" };
  return byArguments("aws_vpc_peering_connection", names, ID, { status: "active" })(peering);
}

/** The default table is imported by its VPC, which is usually where its own ID is taken from. */
function vpcOfDefaultTable(table: Subject): Fact {
  const own = table.get("default_route_table_id");
  const address = referredTo(own, "default_route_table_id");
  return own.kind === "unknown" && address
    ? { ...own, pieces: [{ address, attribute: "id" }] }
    : table.attribute("vpc_id");
}

/** Version 5 dropped EC2-Classic, and with it the import of an address by its IP. */
const vpcOnly =
  (version: string, prefix: string): AwsNotes["validate"] =>
  (id) =>
    compareVersions(version, "5.0.0") >= 0 && !id.startsWith(prefix)
      ? {
          severity: "error",
          message: `The provider takes any ID that does not start with ${prefix} as EC2-Classic, and refuses it.`,
        }
      : undefined;

/** Notes on VPCs, subnets, routes and gateways. */
export const vpc: Service<AwsNotes> = {
  aws_vpc: () => ({ lookup: findVpc }),
  aws_subnet: () => ({ lookup: byArguments("aws_subnet", { vpc_id: "vpc_id", cidr_block: "cidr_block" }) }),
  aws_internet_gateway: () => ({
    lookup(gateway) {
      const attached = gateway.get("vpc_id");
      if (attached.kind === "absent") return byNameTag("aws_internet_gateway")(gateway);
      return { data: "aws_internet_gateway", blocks: filters({ "attachment.vpc-id": attached }), yields: ID_AND_ARN };
    },
  }),
  aws_nat_gateway: () => ({ lookup: findNatGateway }),
  aws_eip: (version) => ({
    validate: vpcOnly(version, "eipalloc-"),
    templates: { allocation_id: "{id}" },
    lookup: byNameTag("aws_eip", undefined, { ...ID, public_ip: "$.public_ip" }),
  }),
  aws_eip_association: (version) => ({ validate: vpcOnly(version, "eipassoc-") }),
  aws_route_table: () => ({ lookup: findRouteTable }),
  aws_default_route_table: () => ({ parts: { vpc_id: { from: vpcOfDefaultTable } } }),
  aws_route: () => ({
    grammar: defineId(["{route_table_id}_{destination}"], {
      parts: {
        destination: {
          from: (route) => firstSet(...DESTINATIONS.map((argument) => nonEmpty(route.get(argument)))),
          same: sameCidr,
        },
      },
    }),
  }),
  aws_route_table_association: () => ({ parts: { subnet_id: { pattern: /subnet-[^/]+/ } } }),
  aws_network_acl: () => ({ lookup: byNameTag("aws_network_acls", inVpc, { id: "one($.ids)" }) }),
  aws_vpc_endpoint: () => ({
    lookup: byArguments("aws_vpc_endpoint", { vpc_id: "vpc_id", service_name: "service_name" }, ID_AND_ARN, {
      state: "available",
    }),
  }),
  aws_vpc_peering_connection: () => ({ lookup: findPeering }),
  aws_vpc_dhcp_options: () => ({ lookup: byNameTag("aws_vpc_dhcp_options") }),
  aws_vpn_gateway: () => ({ lookup: byNameTag("aws_vpn_gateway", () => ({ state: "available" })) }),
  aws_customer_gateway: () => ({ lookup: byNameTag("aws_customer_gateway", () => ({ state: "available" })) }),
  aws_ec2_managed_prefix_list: () => ({ lookup: byArguments("aws_ec2_managed_prefix_list", { name: "name" }) }),
  aws_ec2_transit_gateway: () => ({ lookup: byNameTag("aws_ec2_transit_gateway", () => ({ state: "available" })) }),
  aws_ec2_transit_gateway_route_table: () => ({
    lookup: byNameTag("aws_ec2_transit_gateway_route_table", (table) => ({
      "transit-gateway-id": table.get("transit_gateway_id"),
    })),
  }),
  aws_ec2_transit_gateway_vpc_attachment: () => ({
    lookup: (attachment) => ({
      data: "aws_ec2_transit_gateway_vpc_attachment",
      blocks: filters({
        ...inVpc(attachment),
        "transit-gateway-id": attachment.get("transit_gateway_id"),
        state: "available",
      }),
      yields: ID,
    }),
  }),
};
