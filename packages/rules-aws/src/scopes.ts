import {
  absent,
  derive,
  type Fact,
  firstSet,
  known,
  mapFact,
  type ProviderConfig,
  type ScopeDeclaration,
  unknown,
} from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";
import { parseArn } from "./ids/arn.js";
import { partitionOf } from "./ids/region.js";

function readRegion(provider: ProviderConfig): Fact {
  return firstSet(
    nonEmpty(provider.get("region")),
    () => provider.given("aws.region"),
    () => nonEmpty(provider.env("AWS_REGION")),
    () => nonEmpty(provider.env("AWS_DEFAULT_REGION")),
    unknown(`${provider.name} names no region`, "Set AWS_REGION, or pass --given aws.region=REGION."),
  );
}

const accountOfRole = (role: Fact): Fact =>
  derive(nonEmpty(role), (arn) => {
    const account = parseArn(arn)?.account;
    return account ? known(account) : unknown("the role to assume is no ARN");
  });

/** The provider assumes a chain of roles in order, so it ends up in the account of the last. */
function assumedAccount(provider: ProviderConfig, block: string): Fact {
  return derive(provider.blocks(block), (roles) =>
    firstSet(...roles.toReversed().map((role) => accountOfRole(role.get("role_arn")))),
  );
}

function onlyAllowedAccount(provider: ProviderConfig): Fact {
  const allowed = provider.items("allowed_account_ids");
  const [only, ...others] = allowed.kind === "known" ? allowed.value : [];
  return only?.kind === "known" && others.length === 0 ? only : absent;
}

function readAccount(provider: ProviderConfig): Fact {
  return firstSet(
    onlyAllowedAccount(provider),
    () => assumedAccount(provider, "assume_role"),
    () => assumedAccount(provider, "assume_role_with_web_identity"),
    () => provider.given("aws.account_id"),
    unknown(`the account of ${provider.name} follows from its credentials`, "Pass --given aws.account_id=ACCOUNT."),
  );
}

/** Version 6 deprecates `name` in favour of `region`, which earlier versions lack. */
const regionLookup: ScopeDeclaration["lookup"] = ({ version }) => {
  const isOld = version.meets(">= 6.0.0") === "none";
  return { data: "aws_region", attribute: isOld ? "name" : "region" };
};

/** Where an AWS provider configuration looks for objects. */
export const scopes: Readonly<Record<string, ScopeDeclaration>> = {
  region: { read: readRegion, required: true, lookup: regionLookup },
  account: { read: readAccount, lookup: () => ({ data: "aws_caller_identity", attribute: "account_id" }) },
  partition: {
    read: (provider) => mapFact(provider.scope("region"), (region) => partitionOf(region).name),
    lookup: () => ({ data: "aws_partition", attribute: "partition" }),
  },
};
