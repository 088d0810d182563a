import { type IdGrammar, type IdObjection, type IdParts, type Subject } from "@tfcustoms/core";
import { nameIn, parseArn, sameNameOrArn } from "../parts/arn.js";
import { isArn } from "../table/shape.js";
import { idPrefix } from "./id-prefixes.js";
import { misplacedParts } from "./misplaced-parts.js";
import { builtId, reordered, respell } from "./respell.js";

/** Types whose API has no room for an ARN where it wants the name. */
const NAME_ONLY =
  /^aws_(iam_(role|user|group|instance_profile)|s3_bucket(_\w+)?|kinesis_stream|cloudwatch_log_group|ecs_cluster|eks_cluster|ecr_(repository|lifecycle_policy|repository_policy)|db_(subnet|parameter)_group|autoscaling_group)$/;
/** Types that are imported by name or by ARN alike. */
const EITHER =
  /^aws_(ssm_parameter|cloudtrail|codebuild_\w+|cloudformation_stack\w*|lambda_function_\w+|ecs_capacity_provider)$/;
const NAME_PART = /^\{((\w+_)?name|bucket|repository|(cluster_)?identifier)\}$/;
const EC2_ID = /^[a-z]+(-[a-z]+)?-[\da-f]{8,17}$/;

function objectToPrefix(type: string, prefix: string, id: string): IdObjection {
  const inner = nameIn(id);
  const message = `${type} is imported by an ID that starts with ${prefix}, and AWS finds nothing by any other.`;
  return { severity: "error", message, respelt: inner.startsWith(prefix) ? inner : undefined };
}

function objectToParts(
  grammar: IdGrammar,
  id: string,
  parts: IdParts,
  subject: Subject | undefined,
): IdObjection | undefined {
  for (const [name, value = ""] of Object.entries(parts)) {
    const prefix = idPrefix(name);
    if (prefix === undefined || value.startsWith(prefix) || !EC2_ID.test(value)) continue;
    const message = `The ID has ${value} where ${name} belongs, which starts with ${prefix}. The form is ${grammar.forms[0] ?? ""}.`;
    const isSwapped = Object.values(parts).some((other) => other?.startsWith(prefix));
    return { severity: "error", message, respelt: isSwapped ? reordered(grammar, id, parts, subject) : undefined };
  }
  return undefined;
}

function objectToArn(
  type: string,
  grammar: IdGrammar,
  id: string,
  subject: Subject | undefined,
): IdObjection | undefined {
  const arn = parseArn(id);
  if (!arn || EITHER.test(type) || !NAME_PART.test(grammar.forms.at(-1) ?? "")) return undefined;
  const built = builtId(grammar, subject);
  const certain = NAME_ONLY.test(type) && !/accesspoint|outpost/.test(arn.resource);
  if (built === undefined ? !certain : isArn(built)) return undefined;
  const plain = id.replace(/:\*$/, "");
  const name = arn.service === "iam" ? nameIn(id) : arn.resource.replace(/:\*$/, "").replace(/^[\w-]+[:/]/, "");
  return {
    severity: certain ? "error" : "warning",
    message: `${type} is imported by its name, and the provider takes this ARN as one.`,
    respelt: built === undefined ? name : sameNameOrArn(plain, built) ? built : undefined,
  };
}

function objectToSpelling(
  type: string,
  grammar: IdGrammar,
  id: string,
  subject: Subject | undefined,
): IdObjection | undefined {
  const respelt = respell(grammar, id, subject);
  if (respelt === undefined) return undefined;
  return {
    severity: "error",
    message: `The provider refuses this ID: ${type} takes ${grammar.forms.join(" or ")}.`,
    respelt,
  };
}

/** Makes the objections that hold for every type: to a misspelling of the right ID, or an ID of the wrong kind. */
export function wrongKind(type: string, grammar: IdGrammar): NonNullable<IdGrammar["object"]> {
  const prefix = idPrefix(type);
  const prefixed = Object.keys(grammar.parts).filter((name) => idPrefix(name) !== undefined);
  const objectToOrder = misplacedParts(type, grammar);
  return (id, subject) => {
    const parts = grammar.parse(id);
    if (!parts) return objectToSpelling(type, grammar, id, subject);
    if (prefix !== undefined && !id.startsWith(prefix)) return objectToPrefix(type, prefix, id);
    return (
      (prefixed.length > 0 ? objectToParts(grammar, id, parts, subject) : undefined) ??
      objectToOrder?.(id, parts, subject) ??
      objectToArn(type, grammar, id, subject)
    );
  };
}
