import {
  absent,
  concat,
  defineId,
  derive,
  type Fact,
  firstSet,
  type IdGrammar,
  known,
  mapFact,
  type Subject,
} from "@tfcustoms/core";
import { fill } from "../parts/place.js";
import { nameAfter } from "../parts/spelling.js";
import { nonEmpty } from "../scopes.js";
import type { Service } from "./service.js";

const FUNCTION = ":function:";

/** `NAME` or `NAME:QUALIFIER`, of an argument that may also be an ARN. */
const qualifiedName = (subject: Subject): Fact => nameAfter(FUNCTION, subject.get("function_name"));

function functionName(subject: Subject): Fact {
  const name = qualifiedName(subject);
  return name.kind === "unknown" ? name : mapFact(name, (text) => text.split(":")[0] ?? text);
}

function qualifier(subject: Subject): Fact {
  const name = qualifiedName(subject);
  const inName = name.kind === "unknown" ? absent : derive(name, (text) => nonEmpty(known(text.split(":")[1] ?? "")));
  return firstSet(nonEmpty(subject.get("qualifier")), inName);
}

function permissionId(): IdGrammar {
  const grammar = defineId(["{function_name}:{qualifier}/{statement_id}", "{function_name}/{statement_id}"], {
    parts: {
      function_name: { from: functionName, pattern: /[^:/]+/ },
      qualifier: { from: qualifier, requiredIfSet: true },
      statement_id: { from: (permission) => permission.attribute("statement_id"), pattern: /[^/]+/ },
    },
  });
  return {
    ...grammar,
    parse(id) {
      if (!/^[^/]+\/[^/]+$/.test(id)) return undefined;
      const at = id.indexOf(FUNCTION);
      return grammar.parse(at < 0 ? id : id.slice(at + FUNCTION.length)) ?? {};
    },
  };
}

const aliasArn = (alias: Subject): Fact =>
  concat(
    fill("arn:{partition}:lambda:{region}:{account}:function:", alias),
    functionName(alias),
    ":",
    alias.get("name"),
  );

/** Notes on Lambda. */
export const lambda: Service = {
  aws_lambda_permission: () => ({ id: permissionId() }),
  aws_lambda_alias: () => ({
    parts: { function_name: { from: functionName } },
    attributes: { id: aliasArn, arn: aliasArn },
  }),
  aws_lambda_function_url: () => ({ parts: { qualifier: { requiredIfSet: true } } }),
  aws_lambda_function_event_invoke_config: () => ({
    parts: {
      function_name: { pattern: /(?:arn:[\w-]+:lambda:[\w-]+:\d+:function:)?[^:]+/ },
      qualifier: { requiredIfSet: true },
    },
  }),
  aws_lambda_function: () => ({ harmless: ["publish"] }),
};
