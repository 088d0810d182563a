import type { IdGrammar, IdParts, IdProblem } from "@tfcustoms/core";
import { swapped } from "./correct-id.js";

/** What the value of a part plainly looks like. */
interface Kind {
  /** Matches the end of `type.part`. */
  readonly part: RegExp;
  readonly value: RegExp;
  readonly what: string;
}

/** The first that fits holds. */
const KINDS: readonly Kind[] = [
  { part: /[._]arn$/, value: /^arn:[\w-]+:[\w-]+:/, what: "an ARN" },
  { part: /[._](account|account_id|catalog_id)$/, value: /^\d{12}(:|$)/, what: "an account" },
  { part: /\.http_method$/, value: /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ANY)$/, what: "an HTTP method" },
  { part: /^aws_wafv2_\w+\.scope$/, value: /^(REGIONAL|CLOUDFRONT)$/, what: "the scope" },
  { part: /[.](principal|identity)_type$/, value: /^(USER|GROUP|IAM|IAM_PATTERN)$/, what: "the kind of principal" },
  {
    part: /^aws_opensearchserverless_\w+\.type$/,
    value: /^(data|retention|encryption|network|saml)$/,
    what: "the type",
  },
  { part: /_optimizer\.type$/, value: /^(compaction|retention|orphan_file_deletion)$/, what: "the type" },
  { part: /^aws_quicksight_\w+\.role$/, value: /^(ADMIN|AUTHOR|READER)(_PRO)?$/, what: "the role" },
  { part: /\.alternate_contact_type$/, value: /^(BILLING|OPERATIONS|SECURITY)$/, what: "the type of contact" },
  { part: /\.notification_type$/, value: /^(Bounce|Complaint|Delivery)$/, what: "the type of notification" },
  { part: /\.policy_type$/, value: /^[A-Z_]+_POLICY$/, what: "the type of policy" },
];

/** Few parts have a kind, and this spares the others the whole list. */
const MAY_HAVE_KIND = /(arn|account|account_id|catalog_id|method|scope|type|quicksight_\w+\.role)$/;

const kindOf = (part: string): Kind | undefined =>
  MAY_HAVE_KIND.test(part) ? KINDS.find((kind) => kind.part.test(part)) : undefined;

/**
 * Makes the check for an ID with its parts in the wrong order. A value that is merely unusual proves nothing, so it
 * speaks only where another part holds what is missing. Undefined for a type whose parts all look alike.
 */
export function misplacedParts(
  type: string,
  grammar: IdGrammar,
): ((parts: IdParts) => IdProblem | undefined) | undefined {
  const names = Object.keys(grammar.parts);
  if (names.length < 2) return undefined;
  const kinds = new Map(names.map((name) => [name, kindOf(`${type}.${name}`)]));
  // Where a shorter form has another part in the same place, the value may be that one.
  const isAlways = (name: string): boolean => grammar.forms.every((form) => form.includes(`{${name}}`));
  const telling = names.filter((name) => kinds.get(name) && (isAlways(name) || !name.endsWith("arn")));
  if (telling.length === 0) return undefined;

  return (parts) => {
    for (const name of telling) {
      const kind = kinds.get(name);
      const value = parts[name];
      if (!kind || !value || kind.value.test(value)) continue;
      const holder = names.find((other) => kinds.get(other) !== kind && kind.value.test(parts[other] ?? ""));
      if (holder === undefined) continue;
      return {
        severity: "error",
        message: `The ID has ${kind.what} where ${holder} belongs, so its parts are in the wrong order. The form is ${grammar.forms[0] ?? ""}.`,
        correctedId: swapped(grammar, parts),
      };
    }
    return undefined;
  };
}
