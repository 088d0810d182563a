import type { IdGrammar, IdProblem, IdParts } from "@tfcustoms/core";
import { swapped } from "./respell.js";

/** What the value of a part plainly looks like, by the end of `type.part`. The first that fits holds. */
const KINDS: readonly (readonly [part: RegExp, value: RegExp, what: string])[] = [
  [/[._]arn$/, /^arn:[\w-]+:[\w-]+:/, "an ARN"],
  [/[._](account|account_id|catalog_id)$/, /^\d{12}(:|$)/, "an account"],
  [/\.http_method$/, /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ANY)$/, "an HTTP method"],
  [/^aws_wafv2_\w+\.scope$/, /^(REGIONAL|CLOUDFRONT)$/, "the scope"],
  [/[.](principal|identity)_type$/, /^(USER|GROUP|IAM|IAM_PATTERN)$/, "the kind of principal"],
  [/^aws_opensearchserverless_\w+\.type$/, /^(data|retention|encryption|network|saml)$/, "the type"],
  [/_optimizer\.type$/, /^(compaction|retention|orphan_file_deletion)$/, "the type"],
  [/^aws_quicksight_\w+\.role$/, /^(ADMIN|AUTHOR|READER)(_PRO)?$/, "the role"],
  [/\.alternate_contact_type$/, /^(BILLING|OPERATIONS|SECURITY)$/, "the type of contact"],
  [/\.notification_type$/, /^(Bounce|Complaint|Delivery)$/, "the type of notification"],
  [/\.policy_type$/, /^[A-Z_]+_POLICY$/, "the type of policy"],
];

/** Few parts have a kind, and this spares the others the whole list. */
const MAY_HAVE_KIND = /(arn|account|account_id|catalog_id|method|scope|type|quicksight_\w+\.role)$/;

const kindOf = (part: string): (typeof KINDS)[number] | undefined =>
  MAY_HAVE_KIND.test(part) ? KINDS.find(([pattern]) => pattern.test(part)) : undefined;

/**
 * Makes the objection to an ID with its parts in the wrong order. A value that is merely unusual proves nothing, so it
 * objects only where another part holds what is missing. Undefined for a type whose parts all look alike.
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
      const [kind, value] = [kinds.get(name), parts[name]];
      if (!kind || !value || kind[1].test(value)) continue;
      const holder = names.find((other) => kinds.get(other) !== kind && kind[1].test(parts[other] ?? ""));
      if (holder === undefined) continue;
      return {
        severity: "error",
        message: `The ID has ${kind[2]} where ${holder} belongs, so its parts are in the wrong order. The form is ${grammar.forms[0] ?? ""}.`,
        correctedId: swapped(grammar, parts),
      };
    }
    return undefined;
  };
}
