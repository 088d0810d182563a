import { absent, defineId, derive, type Fact, firstSet, type IdGrammar, known, type Subject } from "@tfcustoms/core";
import { compareVersions, nonEmpty, type Service, tidied } from "@tfcustoms/core/kit";
import { sameNameOrArn } from "../ids/arn.js";
import { byArguments } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

/** A function's name or ARN, without a qualifier. */
const FUNCTION = /(?:arn:[\w-]+:lambda:[\w-]+:\d+:function:)?[^:/]+/;

const withoutQualifier = (text: string): string => FUNCTION.exec(text)?.[0] ?? text;

/** The qualifier is an argument of its own, or the end of `function_name`. */
function qualifierOf(subject: Subject): Fact {
  const name = subject.get("function_name");
  const inName = (text: string): Fact => nonEmpty(known(text.slice(withoutQualifier(text).length + 1)));
  return firstSet(nonEmpty(subject.get("qualifier")), name.kind === "unknown" ? absent : derive(name, inName));
}

function permissionId(version: string): IdGrammar {
  const grammar = defineId(["{function_name}:{qualifier}/{statement_id}", "{function_name}/{statement_id}"], {
    parts: {
      function_name: {
        pattern: FUNCTION,
        from: (permission) => tidied(permission.get("function_name"), withoutQualifier),
        // In 6.46.0 the ID's spelling goes into state, and a name in place of the configured ARN forces replacement.
        same: compareVersions(version, "6.46.0") < 0 ? sameNameOrArn : undefined,
      },
      qualifier: { from: qualifierOf, requiredIfSet: true },
      statement_id: { from: (permission) => permission.attribute("statement_id"), pattern: /[^/]+/ },
    },
  });
  return { ...grammar, parse: (id) => (/^[^/]+\/[^/]+$/.test(id) ? (grammar.parse(id) ?? {}) : undefined) };
}

const ALIAS_ARN = "arn:{partition}:lambda:{region}:{account}:function:{function_name:name}:{name}";

/** Notes on Lambda. */
export const lambda: Service<AwsNotes> = {
  // An import never reads `publish`. At most the update publishes the code that is already there as a version.
  aws_lambda_function: { harmless: ["publish"] },
  // Its function stays spelt as configured: the import keeps that spelling, and what refers to it is replaced by another.
  aws_lambda_alias: () => ({ templates: { id: ALIAS_ARN, arn: ALIAS_ARN } }),
  aws_lambda_layer_version: () => ({
    // The data source gives the latest version, which is the one that Terraform would have made last.
    lookup: byArguments(
      "aws_lambda_layer_version",
      { layer_name: "layer_name" },
      { id: "$.arn", arn: "$.arn", version: "$.version" },
    ),
  }),
  aws_lambda_permission: (version) => ({ grammar: permissionId(version) }),
  aws_lambda_function_url: () => ({ parts: { qualifier: { requiredIfSet: true } } }),
  aws_lambda_function_event_invoke_config: () => ({
    parts: { function_name: { pattern: FUNCTION }, qualifier: { requiredIfSet: true } },
  }),
};
