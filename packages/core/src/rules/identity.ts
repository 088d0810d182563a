import { holds } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { says } from "./says.js";
import { listed } from "../source/wording.js";

function judgeValue(request: ImportRequest, { engine }: Graph): Problem | undefined {
  const { identity, by, sensitive, repetition, address, idAt: at } = request;
  if (by !== "identity" || repetition === "unknown" || !engine.has("importIdentity")) return undefined;
  if (identity.kind === "absent") return { message: "The identity is not an object.", address, at };
  if (identity.kind === "unknown") {
    return identity.to === "engine"
      ? {
          message: `The plan does not know the identity: ${identity.because}.`,
          fix: identity.settle,
          chain: request.chain(),
          address,
          at,
        }
      : { severity: "unchecked", message: `The identity: ${identity.because}.`, fix: identity.settle, address, at };
  }
  return sensitive && !request.existing
    ? {
        message: `The identity is sensitive, which ${engine.name} cannot take.`,
        fix: "Wrap it in nonsensitive().",
        address,
        at,
      }
    : undefined;
}

/** The refusal of an import block's `identity`. */
const logs: readonly LogSignature[] = [
  says(
    /^Invalid import identity argument\b/,
    "The import's `identity` is null, or unknown until apply.",
    "Build it from variables, locals or data sources.",
  ),
  says(
    /^unknown identity type|does not support (?:resource )?identity|[Nn]o identity schema|^Unable to determine identity schema/,
    "This type has no identity in this version of its provider.",
    "Import it by `id`.",
  ),
  {
    text: /^Incorrect value type\b(?:.{0,80}attributes? "(\w{1,80})")?/,
    explain: ({ argument }, _context, [, name]) =>
      argument === "identity" && {
        message: `The import's \`identity\` ${name === undefined ? "is not an object of the type's attributes" : `lacks a proper \`${name}\``}.`,
      },
  },
  {
    text: /value is marked, so must be unmarked/,
    kinds: ["panic"],
    explain: (_event, { mentions }) =>
      (mentions("importState") || mentions("PlanImport")) && {
        message: "The engine crashed on a sensitive value in an import, as it does in an `identity`.",
        fix: "Wrap the value in nonsensitive().",
        likely: true,
      },
  },
];

/** The identity object is wrong. */
export const identity = defineRule({
  name: "identity",
  severity: "error",
  summary: "The identity does not fit the resource type",
  why: "Only some types have an identity. It must be an object with their required attributes; the engine silently drops any others.",
  fix: "Correct the identity, or import by id.",
  supersedes: ["core/id-mismatch"],
  example: `resource "aws_iam_role" "app" {
  name = "app"
}

import {
  to       = aws_iam_role.app
  identity = { role = "app" }
}`,
  graph: (graph) => graph.requests().map((request) => judgeValue(request, graph)),
  import(target) {
    const { resource, provider, identity: given, id } = target;
    const schema = resource.declaration?.identity;
    if (id.kind !== "absent" || given.kind === "absent" || schema === undefined) return undefined;
    if (schema === false) {
      const isUnproven = provider.newerThanData || provider.types(resource.type).some((other) => other?.identity);
      const message = `${resource.type} has no identity in ${provider.source} ${isUnproven ? "as far as our data goes" : provider.version.text}.`;
      return { severity: isUnproven ? "info" : "error", message, fix: "Import by id.", suggestedId: target.builtId };
    }
    const missing = schema.required.filter((name) => holds(given, (object) => (object[name] ?? null) === null));
    const names = [...schema.required, ...schema.optional];
    const dropped = given.kind === "known" ? Object.keys(given.value).filter((name) => !names.includes(name)) : [];
    const fix = `The identity of ${resource.type} has ${listed(names)}.`;
    if (missing.length > 0)
      return {
        message: `The identity lacks ${listed(missing)}.`,
        fix,
        severity: provider.newerThanData ? "info" : undefined,
      };
    return (
      dropped.length > 0 && {
        severity: "info",
        message: `The engine silently drops ${listed(dropped)} from the identity.`,
        fix,
      }
    );
  },
  logs,
  behind: ["core/non-existent-object", "core/provider-crash", "core/engine-crash", { from: "importer" }],
});
