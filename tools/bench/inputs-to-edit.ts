// Inputs for the commands that edit files. The benchmark runs them with --dry-run, so that each run meets the same.
import { AWS, each, group, importing, write, type Input } from "./write-input.js";

const TYPE = "aws_cloudwatch_log_group";
const SOURCE = "registry.terraform.io/hashicorp/aws";

/** Each imported object differs in its retention and a tag. Half are blocks, and half are entries of a local map. */
export const driftedResources: Input = (directory, size) => {
  const half = size / 2;
  const blocks = each(half, (n) =>
    group(`log_${n}`, `name = "log-${n}"\n  retention_in_days = 7\n  tags = { team = "a" }`),
  );
  const entries = each(half, (n) => `    log-${half + n} = { days = 7, tags = { team = "a" } }\n`);
  const keyed =
    "for_each = local.logs\n  name = each.key\n  retention_in_days = each.value.days\n  tags = each.value.tags";
  write(directory, "main.tf", AWS, blocks, "locals {\n  logs = {\n", entries, "  }\n}\n", group("keyed", keyed));
  const resource_changes = each(size, (n) => {
    const name = `log-${n}`;
    const change = {
      actions: ["update"],
      importing: { id: name },
      before: { id: name, name, retention_in_days: 30, tags: { team: "a", owner: `owner-${n}` } },
      after: { id: name, name, retention_in_days: 7, tags: { team: "a" } },
    };
    const place = n < half ? { name: `log_${n}` } : { name: "keyed", index: name };
    return { mode: "managed", type: TYPE, ...place, provider_name: SOURCE, change };
  });
  write(directory, "plan.json", JSON.stringify({ terraform_version: "1.15.5", planned_values: {}, resource_changes }));
};

/** Import blocks whose objects are all in state. */
export const finishedImports: Input = (directory, size) => {
  write(
    directory,
    "main.tf",
    AWS,
    each(size, (n) => group(`log_${n}`, `name = "log-${n}"`) + importing(`${TYPE}.log_${n}`, `"log-${n}"`)),
  );
  const resources = each(size, (n) => ({
    mode: "managed",
    type: TYPE,
    name: `log_${n}`,
    provider: `provider["${SOURCE}"]`,
    instances: [{ attributes: { id: `log-${n}`, name: `log-${n}` } }],
  }));
  write(directory, "terraform.tfstate", JSON.stringify({ version: 4, resources }));
};

/** What -generate-config-out writes for networks and their subnets, with nulls, defaults and literal IDs. */
export const generatedResources: Input = (directory, size) => {
  const hex = (n: number): string => n.toString(16).padStart(17, "0");
  const generated = (type: string, n: number, id: string, body: string): string =>
    `# __generated__ by Terraform from "${id}"\nresource "${type}" "r${n}" {\n${body}  region = "eu-west-1"\n  tags = {}\n  tags_all = {}\n}\n\n`;
  const pairs = each(size / 2, (n) => ({ n, vpc: `vpc-${hex(n)}`, subnet: `subnet-${hex(n)}` }));
  write(directory, "providers.tf", AWS);
  write(
    directory,
    "imports.tf",
    pairs.map(
      ({ n, vpc, subnet }) => importing(`aws_vpc.r${n}`, `"${vpc}"`) + importing(`aws_subnet.r${n}`, `"${subnet}"`),
    ),
  );
  write(
    directory,
    "generated.tf",
    pairs.flatMap(({ n, vpc, subnet }) => [
      generated(
        "aws_vpc",
        n,
        vpc,
        '  cidr_block = "10.0.0.0/16"\n  enable_dns_support = true\n  ipv4_ipam_pool_id = null\n  ipv6_netmask_length = 0\n',
      ),
      generated(
        "aws_subnet",
        n,
        subnet,
        `  cidr_block = "10.0.1.0/24"\n  enable_dns64 = false\n  outpost_arn = null\n  vpc_id = "${vpc}"\n`,
      ),
    ]),
  );
};
