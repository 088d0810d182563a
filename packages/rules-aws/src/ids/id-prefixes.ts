import { defineTable, type Table } from "@tfcustoms/core";

/** How the IDs that AWS gives begin, by type, and by the name of an argument that holds one. */
const PREFIXES = `
aws_ami "ami-"
aws_customer_gateway "cgw-"
aws_default_network_acl "acl-"
aws_default_route_table "vpc-"
aws_default_security_group "sg-"
aws_default_subnet "subnet-"
aws_default_vpc "vpc-"
aws_ebs_snapshot "snap-"
aws_ebs_volume "vol-"
aws_ec2_client_vpn_endpoint "cvpn-endpoint-"
aws_ec2_managed_prefix_list "pl-"
aws_ec2_transit_gateway "tgw-"
aws_ec2_transit_gateway_route_table "tgw-rtb-"
aws_ec2_transit_gateway_vpc_attachment "tgw-attach-"
aws_efs_access_point "fsap-"
aws_efs_file_system "fs-"
aws_efs_mount_target "fsmt-"
aws_egress_only_internet_gateway "eigw-"
aws_flow_log "fl-"
aws_instance "i-"
aws_internet_gateway "igw-"
aws_launch_template "lt-"
aws_nat_gateway "nat-"
aws_network_acl "acl-"
aws_network_interface "eni-"
aws_route_table "rtb-"
aws_security_group "sg-"
aws_subnet "subnet-"
aws_vpc "vpc-"
aws_vpc_dhcp_options "dopt-"
aws_vpc_endpoint "vpce-"
aws_vpc_peering_connection "pcx-"
aws_vpc_security_group_egress_rule "sgr-"
aws_vpc_security_group_ingress_rule "sgr-"
aws_vpn_connection "vpn-"
aws_vpn_gateway "vgw-"
client_vpn_endpoint_id "cvpn-endpoint-"
network_acl_id "acl-"
route_table_id "rtb-"
security_group_id "sg-"
subnet_id "subnet-"
volume_id "vol-"
vpc_endpoint_id "vpce-"
vpc_id "vpc-"
`;

let table: Table<string> | undefined;

/** The start of every ID of a type, or of every value of an argument, where AWS fixes it. */
export const idPrefix = (name: string): string | undefined => (table ??= defineTable(PREFIXES)).get(name);
