import { type Graph, type Lookup, type Subject, valueOf } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { byArguments, ID_AND_ARN, referrers } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

const aliasesOf = referrers("aws_kms_alias", "target_key_id");

/** A key has no name, but an alias of the configuration may point at it. */
function findKey(key: Subject, graph: Graph): Lookup | undefined {
  const aliases = ["id", "key_id", "arn"].flatMap((name) => aliasesOf(graph, key.attribute(name)));
  const name = aliases.map((alias) => alias.get("name")).find((fact) => fact.kind === "known");
  const yields = { id: "$.target_key_id", key_id: "$.target_key_id", arn: "$.target_key_arn" };
  return name && { data: "aws_kms_alias", arguments: { name }, yields };
}

/** The plural data source lists versions without their values, so no secret reaches the plan. */
function findVersion(version: Subject): Lookup | undefined {
  if (version.json("version_stages").kind !== "absent") return undefined;
  const current =
    'one([for version in $.versions : version.version_id if contains(version.version_stages, "AWSCURRENT")])';
  return {
    data: "aws_secretsmanager_secret_versions",
    arguments: { secret_id: version.get("secret_id") },
    yields: { version_id: current },
  };
}

/** A certificate is found among those of one key type only, by default RSA. */
function findCertificate(certificate: Subject): Lookup | undefined {
  const algorithm = valueOf(certificate.get("key_algorithm")) ?? "RSA_2048";
  const fixed = { key_types: [algorithm], statuses: ["ISSUED", "PENDING_VALIDATION"] };
  return byArguments(
    "aws_acm_certificate",
    { domain: "domain_name" },
    { id: "$.arn", arn: "$.arn" },
    fixed,
  )(certificate);
}

/** Notes on KMS, Secrets Manager and ACM. */
export const keysAndSecrets: Service<AwsNotes> = {
  aws_kms_key: () => ({
    templates: { key_id: "{id}" },
    lookup: findKey,
    validate: (id) =>
      /(^|:)alias\//.test(id)
        ? {
            severity: "error",
            message: "A key is imported by its key ID. By an alias the provider cannot read its policy.",
          }
        : undefined,
  }),
  aws_kms_alias: () => ({
    validate: (id, alias) =>
      id.includes("alias/")
        ? undefined
        : {
            severity: "error",
            message: "The name of an alias starts with alias/.",
            correctedId: alias && valueOf(alias.get("name")) === `alias/${id}` ? `alias/${id}` : undefined,
          },
  }),
  aws_secretsmanager_secret: () => ({
    changedIn: "6.10.0",
    lookup: byArguments("aws_secretsmanager_secret", { name: "name" }, { ...ID_AND_ARN, id: "$.arn" }),
  }),
  aws_secretsmanager_secret_version: () => ({ lookup: findVersion }),
  aws_acm_certificate: () => ({ lookup: findCertificate }),
};
