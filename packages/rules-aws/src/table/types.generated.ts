export const RELEASES: readonly string[] = ["4.0.0", "4.67.0", "5.100.0", "6.0.0", "6.46.0"];
export const TYPES: string = `
aws_ec2_client_vpn_authorization_rule [{"accepts":[", tt ttt"],"passthrough":true}]
`;
