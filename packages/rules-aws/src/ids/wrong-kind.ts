import { type IdGrammar, type IdObjection, type IdParts, type Subject } from "@tfcustoms/core";
import { type Arn, nameIn, parseArn } from "../parts/arn.js";
import { isArn } from "../table/shape.js";
import { elsewhere, nameInArn } from "./foreign-arn.js";
import { idPrefix } from "./id-prefixes.js";
import { misplacedParts } from "./misplaced-parts.js";
import { builtId, respell, swapped } from "./respell.js";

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

function objectToParts(grammar: IdGrammar, parts: IdParts): IdObjection | undefined {
  for (const [name, value = ""] of Object.entries(parts)) {
    const prefix = idPrefix(name);
    if (prefix === undefined || value.startsWith(prefix) || !EC2_ID.test(value)) continue;
    const message = `The ID has ${value} where ${name} belongs, which starts with ${prefix}. The form is ${grammar.forms[0] ?? ""}.`;
    const isSwapped = Object.values(parts).some((other) => other?.startsWith(prefix));
    return { severity: "error", message, respelt: isSwapped ? swapped(grammar, parts) : undefined };
  }
  return undefined;
}

/** For an ARN that is refused, or taken as a name: the name in it, unless the resource has another. */
function objectToArn(
  type: string,
  arn: Arn,
  built: string | undefined,
  severity: IdObjection["severity"],
): IdObjection {
  const name = nameInArn(type, arn);
  const message = `${type} is imported by its name, and not by its ARN.`;
  if (name === undefined || (built ?? name) === name) return { severity, message, respelt: name };
  return {
    severity,
    message: `${message} The ARN names "${name}", and the resource "${built ?? ""}": either may be the mistake.`,
  };
}

function objectToArnAsName(
  type: string,
  grammar: IdGrammar,
  arn: Arn,
  subject: Subject | undefined,
): IdObjection | undefined {
  if (EITHER.test(type) || !NAME_PART.test(grammar.forms.at(-1) ?? "")) return undefined;
  const built = builtId(grammar, subject);
  const certain = NAME_ONLY.test(type) && !/accesspoint|outpost/.test(arn.resource);
  if (built === undefined ? !certain : isArn(built)) return undefined;
  return objectToArn(type, arn, built, certain ? "error" : "warning");
}

function objectToRefused(
  type: string,
  grammar: IdGrammar,
  id: string,
  subject: Subject | undefined,
): IdObjection | undefined {
  const arn = /[,|#]/.test(id) ? undefined : parseArn(id);
  const name = arn && nameInArn(type, arn);
  const built = builtId(grammar, subject);
  if (arn && name !== undefined && built?.includes("arn:") === false && grammar.parse(name))
    return objectToArn(type, arn, built, "error");
  const respelt = arn ? undefined : respell(grammar, id, subject);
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
  const hasPrefixedPart = Object.keys(grammar.parts).some((name) => idPrefix(name) !== undefined);
  const objectToOrder = misplacedParts(type, grammar);

  function objectTo(id: string, arn: Arn | undefined, subject: Subject | undefined): IdObjection | undefined {
    const parts = grammar.parse(id);
    if (!parts) return objectToRefused(type, grammar, id, subject);
    if (prefix !== undefined && !id.startsWith(prefix)) return objectToPrefix(type, prefix, id);
    return (
      (hasPrefixedPart ? objectToParts(grammar, parts) : undefined) ??
      objectToOrder?.(parts) ??
      (arn && objectToArnAsName(type, grammar, arn, subject))
    );
  }

  return (id, subject) => {
    const arn = parseArn(id);
    const objection = objectTo(id, arn, subject);
    // A respelling that drops the ARN drops its region and account too.
    const place = objection && arn && !objection.respelt?.includes("arn:") ? elsewhere(arn, subject) : undefined;
    return objection && place ? { severity: objection.severity, message: `${objection.message} ${place}` } : objection;
  };
}
