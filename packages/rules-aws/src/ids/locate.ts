import { type IdParts, known, type Placement, type Subject, type TypeDeclaration, valueOf } from "@tfcustoms/core";
import { parseArn } from "../parts/arn.js";
import { regionOf } from "../parts/place.js";
import { isRegion, splitRegion } from "../parts/region.js";
import type { TypeRow } from "../table/type-row.js";
import type { SuffixUse } from "./region-suffix.js";

/** Services that have one set of objects in an account, whatever the provider's region. */
const GLOBAL_SERVICE =
  /^aws_(iam|route53(?!_resolver)|route53domains|cloudfront|cloudfrontkeyvaluestore|organizations|account|budgets|ce|globalaccelerator|networkmanager|shield|waf)_/;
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

/** The ID without `@region`, or the value that stands for it in an identity. */
function leadingText({ row }: Whereabouts, parts: IdParts, id: string | undefined): string {
  return id === undefined
    ? (parts[row.identity?.split(" ").find((name) => !name.endsWith("?")) ?? ""] ?? "")
    : splitRegion(id).bare;
}

function regionPlacement(where: Whereabouts, subject: Subject, parts: IdParts, id: string | undefined): Placement {
  const { row, use } = where;
  const provider = subject.provider.scope("region");
  if (row.suffix === "none") return { name: "region", lookedUp: provider, configured: provider };

  const bare = leadingText(where, parts, id);
  const spelt = parseArn(bare)?.region ?? (row.followsId && use === "taken" ? bare : "");
  const inId = where.regionNamed?.(parts) ?? (isRegion(spelt) ? spelt : undefined);
  const asked = use !== "taken" ? undefined : id === undefined ? parts.region : splitRegion(id).region;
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

function accountPlacement(where: Whereabouts, subject: Subject, parts: IdParts, id: string | undefined): Placement {
  const { type, row } = where;
  const own = subject.provider.scope("account");
  const inArn = parseArn(leadingText(where, parts, id))?.account.match(/^\d{12}$/)?.[0];
  const inIdentity = id === undefined && row.identity?.includes("account_id?") ? parts.account_id : undefined;
  const named = inIdentity ?? (row.checksAccount || type.startsWith("aws_iam_") ? inArn : undefined);
  if (named !== undefined || inArn === undefined) return { name: "account", lookedUp: own, named, configured: own };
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
  const global = where.row.suffix === "none" && GLOBAL_SERVICE.test(where.type);
  return (subject, parts, id) => [
    global ? EVERYWHERE : regionPlacement(where, subject, parts, id),
    accountPlacement(where, subject, parts, id),
  ];
}
