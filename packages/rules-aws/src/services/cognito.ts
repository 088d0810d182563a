import { type Lookup, type Subject, valueOf } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { byArguments, isPlainName } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

function findClient(client: Subject): Lookup | undefined {
  const name = valueOf(client.get("name"));
  if (!isPlainName(name)) return undefined;
  return {
    data: "aws_cognito_user_pool_clients",
    arguments: { user_pool_id: client.get("user_pool_id") },
    yields: { id: `one([for i, name in $.client_names : $.client_ids[i] if name == "${name}"])` },
  };
}

/** Notes on Cognito. */
export const cognito: Service<AwsNotes> = {
  aws_cognito_user_pool: () => ({
    lookup: byArguments("aws_cognito_user_pools", { name: "name" }, { id: "one($.ids)", arn: "one($.arns)" }),
    // A pool's ID starts with its region.
    regionNamed: ({ id = "" }) => /^([a-z]{2}(?:-[a-z]+){1,2}-\d)_/.exec(id)?.[1],
  }),
  aws_cognito_user_pool_client: () => ({ lookup: findClient }),
  aws_cognito_identity_pool_provider_principal_tag: () => ({
    parts: { identity_pool_id: { pattern: /[\w-]+:[\da-f-]+/ }, identity_provider_name: { pattern: /.+/ } },
  }),
  aws_cognito_identity_pool: () => ({
    lookup: byArguments("aws_cognito_identity_pool", { identity_pool_name: "identity_pool_name" }),
  }),
};
