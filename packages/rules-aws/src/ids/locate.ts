import { type IdParts, known, type Placement, type Subject, type TypeDeclaration, valueOf } from "@tfcustoms/core";
import type { AwsRow } from "../table/type-row.js";
import { type Arn, parseArn } from "./arn.js";
import { accountOf, regionOf } from "./place.js";
import type { SuffixUse } from "./region-suffix.js";
import { isGlobal, isRegion, splitRegion } from "./region.js";

/** Types whose ID may well be an ARN of another account. */
const CROSS_ACCOUNT = /accepter|subscription|association|share|member|admin|connection|grant|link/;

const EVERYWHERE: Placement = {
  name: "region",
  lookedUp: { kind: "known", value: "global" },
  configured: { kind: "known", value: "global" },
};

/** What `locate` needs to know of a type. */
export interface TypeScope {
  readonly type: string;
  readonly row: AwsRow;
  readonly use: SuffixUse;
  readonly regionNamed: ((parts: IdParts) => string | undefined) | undefined;
}

/** An import as `locate` sees it. */
interface ImportedBy {
  readonly subject: Subject;
  readonly parts: IdParts;
  readonly id: string | undefined;
  /** The ID without `@region`, or the value that stands for it in an identity. */
  readonly bare: string;
  /** The region after `@`, or in the identity. */
  readonly suffix: string | undefined;
  readonly arn: Arn | undefined;
}

function importedBy(row: AwsRow, subject: Subject, parts: IdParts, id: string | undefined): ImportedBy {
  if (id !== undefined) {
    const { bare, region } = splitRegion(id);
    return { subject, parts, id, bare, suffix: region, arn: parseArn(bare) };
  }
  const bare = parts[row.identity?.required[0] ?? ""] ?? "";
  return { subject, parts, id, bare, suffix: parts.region, arn: parseArn(bare) };
}

function regionPlacement(where: TypeScope, { subject, parts, id, bare, suffix, arn }: ImportedBy): Placement {
  const { row, use } = where;
  const provider = subject.provider.scope("region");
  // An object in state is where its own ARN says, whatever the provider's settings are now.
  const isStored = subject.kind === "state";
  if (row.suffix === "none") return { name: "region", lookedUp: provider, configured: provider };

  const written = arn?.region ?? (row.followsId && use === "taken" ? bare : "");
  const inId = where.regionNamed?.(parts) ?? (isRegion(written) ? written : undefined);
  const asked = use === "taken" ? suffix : undefined;
  const followed = asked ?? (use === "taken" && row.followsId ? inId : undefined);
  return {
    name: "region",
    lookedUp: followed === undefined ? provider : known(followed),
    named: inId ?? asked,
    configured: use === "too-old" && !isStored ? provider : regionOf(subject),
    argument: use === "too-old" ? undefined : "region",
    move(to) {
      if (id === undefined || use !== "taken" || (inId ?? to) !== to) return undefined;
      const isImplied = to === valueOf(provider) || (row.followsId && inId);
      // The provider would cut a region off the end of the name itself.
      return isImplied && splitRegion(bare).region === undefined ? bare : `${bare}@${to}`;
    },
  };
}

function accountPlacement(where: TypeScope, { subject, parts, id, arn }: ImportedBy): Placement {
  const { type, row } = where;
  const own = subject.provider.scope("account");
  const inArn = arn && /^\d{12}$/.test(arn.account) ? arn.account : undefined;
  const inIdentity = id === undefined && row.identity?.optional.includes("account_id") ? parts.account_id : undefined;
  const named = inIdentity ?? (row.checksAccount || type.startsWith("aws_iam_") ? inArn : undefined);
  // An object in state lies where its own ARN says. An event target's `arn` is that of what it calls.
  const holder = CROSS_ACCOUNT.test(type) || type.endsWith("_target") ? own : accountOf(subject);
  if (named !== undefined || inArn === undefined) return { name: "account", lookedUp: own, named, configured: holder };
  // The provider asks AWS for this very ARN, which another account's policy may allow.
  const foreign = CROSS_ACCOUNT.test(type) || !/^(\{(id|arn)\}$|arn:)/.test(row.forms?.[0] ?? "{id}");
  return {
    name: "account",
    lookedUp: foreign ? own : known(inArn),
    named: foreign ? undefined : inArn,
    configured: own,
  };
}

/** Says in which region and account an import looks for its object. */
export function locator(where: TypeScope): NonNullable<TypeDeclaration["locate"]> {
  const global = (where.row.suffix === "none" || where.row.notImportable) && isGlobal(where.type);
  return (subject, parts, id) => {
    const by = importedBy(where.row, subject, parts, id);
    return [global ? EVERYWHERE : regionPlacement(where, by), accountPlacement(where, by)];
  };
}
