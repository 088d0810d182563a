import type { IdGrammar, IdParts, IdProblem, Subject } from "@tfcustoms/core";
import { type Arn, isArn, nameIn, parseArn } from "./arn.js";
import { builtId, correctRefusedId, swapped } from "./correct-id.js";
import { elsewhere, nameInArn } from "./foreign-arn.js";
import { idPrefix } from "./id-prefixes.js";
import { misplacedParts } from "./misplaced-parts.js";

/** Types whose API has no room for an ARN where it wants the name. */
const NAME_ONLY =
  /^aws_(iam_(role|user|group|instance_profile)|s3_bucket(_\w+)?|kinesis_stream|cloudwatch_log_group|ecs_cluster|eks_cluster|ecr_(repository|lifecycle_policy|repository_policy)|db_(subnet|parameter)_group|autoscaling_group)$/;
/** Types that are imported by name or by ARN alike. */
const EITHER =
  /^aws_(ssm_parameter|cloudtrail|codebuild_\w+|cloudformation_stack\w*|lambda_function_\w+|ecs_capacity_provider)$/;
const NAME_PART = /^\{((\w+_)?name|bucket|repository|(cluster_)?identifier)\}$/;
const EC2_ID = /^[a-z]+(-[a-z]+)?-[\da-f]{8,17}$/;

function validatePrefix(type: string, prefix: string, id: string): IdProblem {
  const inner = nameIn(id);
  const message = `${type} is imported by an ID that starts with ${prefix}, and AWS finds nothing by any other.`;
  return { severity: "error", message, correctedId: inner.startsWith(prefix) ? inner : undefined };
}

function validateParts(grammar: IdGrammar, parts: IdParts): IdProblem | undefined {
  for (const [name, value = ""] of Object.entries(parts)) {
    const prefix = idPrefix(name);
    if (prefix === undefined || value.startsWith(prefix) || !EC2_ID.test(value)) continue;
    const message = `The ID has ${value} where ${name} belongs, which starts with ${prefix}. The form is ${grammar.forms[0] ?? ""}.`;
    const isSwapped = Object.values(parts).some((other) => other?.startsWith(prefix));
    return { severity: "error", message, correctedId: isSwapped ? swapped(grammar, parts) : undefined };
  }
  return undefined;
}

/** For an ARN that is refused, or taken as a name: the name in it, unless the resource has another. */
function validateArn(type: string, arn: Arn, built: string | undefined, severity: IdProblem["severity"]): IdProblem {
  const name = nameInArn(type, arn);
  const message = `${type} is imported by its name, and not by its ARN.`;
  if (name === undefined || (built ?? name) === name) return { severity, message, correctedId: name };
  return {
    severity,
    message: `${message} The ARN names "${name}", and the resource "${built ?? ""}": either may be the mistake.`,
  };
}

function validateArnAsName(
  type: string,
  grammar: IdGrammar,
  arn: Arn,
  subject: Subject | undefined,
): IdProblem | undefined {
  if (EITHER.test(type) || !NAME_PART.test(grammar.forms.at(-1) ?? "")) return undefined;
  const built = builtId(grammar, subject);
  const certain = NAME_ONLY.test(type) && !/accesspoint|outpost/.test(arn.resource);
  if (built === undefined ? !certain : isArn(built)) return undefined;
  return validateArn(type, arn, built, certain ? "error" : "warning");
}

function validateRefused(
  type: string,
  grammar: IdGrammar,
  id: string,
  subject: Subject | undefined,
): IdProblem | undefined {
  const arn = /[,|#]/.test(id) ? undefined : parseArn(id);
  const name = arn && nameInArn(type, arn);
  const built = builtId(grammar, subject);
  if (arn && name !== undefined && built?.includes("arn:") === false && grammar.parse(name))
    return validateArn(type, arn, built, "error");
  const correctedId = arn ? undefined : correctRefusedId(grammar, id, subject);
  if (correctedId === undefined) return undefined;
  return {
    severity: "error",
    message: `The provider refuses this ID: ${type} takes ${grammar.forms.join(" or ")}.`,
    correctedId,
  };
}

/** Makes the checks that hold for every type: for a misspelling of the right ID, or an ID of the wrong kind. */
export function wrongKind(type: string, grammar: IdGrammar): NonNullable<IdGrammar["validate"]> {
  const prefix = idPrefix(type);
  const hasPrefixedPart = Object.keys(grammar.parts).some((name) => idPrefix(name) !== undefined);
  const validateOrder = misplacedParts(type, grammar);

  function findProblem(id: string, arn: Arn | undefined, subject: Subject | undefined): IdProblem | undefined {
    const parts = grammar.parse(id);
    if (!parts) return validateRefused(type, grammar, id, subject);
    if (prefix !== undefined && !id.startsWith(prefix)) return validatePrefix(type, prefix, id);
    return (
      (hasPrefixedPart ? validateParts(grammar, parts) : undefined) ??
      validateOrder?.(parts) ??
      (arn && validateArnAsName(type, grammar, arn, subject))
    );
  }

  return (id, subject) => {
    const arn = parseArn(id);
    const problem = findProblem(id, arn, subject);
    // A corrected ID that drops the ARN drops its region and account too.
    const place = problem && arn && !problem.correctedId?.includes("arn:") ? elsewhere(arn, subject) : undefined;
    return problem && place ? { severity: problem.severity, message: `${problem.message} ${place}` } : problem;
  };
}
