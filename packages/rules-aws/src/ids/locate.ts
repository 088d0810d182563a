import { type IdParts, known, type Placement, type Subject, type TypeDeclaration, valueOf } from "@tfcustoms/core";
import { type Arn, parseArn } from "../parts/arn.js";
import { accountOf, regionOf } from "../parts/place.js";
import { isGlobal, isRegion, splitRegion } from "../parts/region.js";
import type { TypeRow } from "../table/type-row.js";
import type { SuffixUse } from "./region-suffix.js";

/** Types whose ID may well be an ARN of another account. */
const CROSS_ACCOUNT = /accepter|subscription|association|share|member|admin|connection|grant|link/;

const EVERYWHERE: Placement = {
  name: "region",
  lookedUp: { kind: "known", value: "global" },
  configured: { kind: "known", value: "global" },
};

/** What `locate` needs to know of a type. */
export interface Whereabouts {
  readonly type: string;
  readonly row: TypeRow;
  readonly use: SuffixUse;
  readonly regionNamed: ((parts: IdParts) => string | undefined) | undefined;
}

/** An import as `locate` sees it. */
interface Sought {
  readonly subject: Subject;
  readonly parts: IdParts;
  readonly id: string | undefined;
  /** The ID without `@region`, or the value that stands for it in an identity. */
  readonly bare: string;
  /** The region after `@`, or in the identity. */
  readonly suffix: string | undefined;
  readonly arn: Arn | undefined;
}

function soughtBy(row: TypeRow, subject: Subject, parts: IdParts, id: string | undefined): Sought {
  if (id !== undefined) {
    const { bare, region } = splitRegion(id);
    return { subject, parts, id, bare, suffix: region, arn: parseArn(bare) };
  }
  const bare = parts[row.identity?.split(" ").find((name) => !name.endsWith("?")) ?? ""] ?? "";
  return { subject, parts, id, bare, suffix: parts.region, arn: parseArn(bare) };
}

function regionPlacement(where: Whereabouts, { subject, parts, id, bare, suffix, arn }: Sought): Placement {
  const { row, use } = where;
  const provider = subject.provider.scope("region");
  if (row.suffix === "none") return { name: "region", lookedUp: provider, configured: provider };

  const spelt = arn?.region ?? (row.followsId && use === "taken" ? bare : "");
  const inId = where.regionNamed?.(parts) ?? (isRegion(spelt) ? spelt : undefined);
  const asked = use === "taken" ? suffix : undefined;
  const followed = asked ?? (use === "taken" && row.followsId ? inId : undefined);
  return {
    name: "region",
    lookedUp: followed === undefined ? provider : known(followed),
    named: inId ?? asked,
    configured: use === "too-old" ? provider : regionOf(subject),
    argument: use === "too-old" ? undefined : "region",
    move(to) {
      if (id === undefined || use !== "taken" || (inId ?? to) !== to) return undefined;
      return to === valueOf(provider) || (row.followsId && inId) ? bare : `${bare}@${to}`;
    },
  };
}

function accountPlacement(where: Whereabouts, { subject, parts, id, arn }: Sought): Placement {
  const { type, row } = where;
  const own = subject.provider.scope("account");
  const inArn = arn && /^\d{12}$/.test(arn.account) ? arn.account : undefined;
  const inIdentity = id === undefined && row.identity?.includes("account_id?") ? parts.account_id : undefined;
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
export function locator(where: Whereabouts): NonNullable<TypeDeclaration["locate"]> {
  const global = where.row.suffix === "none" && isGlobal(where.type);
  return (subject, parts, id) => {
    const sought = soughtBy(where.row, subject, parts, id);
    return [global ? EVERYWHERE : regionPlacement(where, sought), accountPlacement(where, sought)];
  };
}
