import { providerNameOf } from "../config/provider-names.js";
import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { withinVersions } from "../pack/within-versions.js";

const linksOf = (link: string | undefined): string[] | undefined => (link === undefined ? undefined : [link]);

function withoutImporter({ resource, provider }: Import): Problem | undefined {
  const refusal = resource.declaration?.notImportable;
  if (!refusal) return undefined;
  const isUnproven =
    provider.newerThanData || provider.types(resource.type).some((other) => other && !other.notImportable);
  const message = `${resource.type} cannot be imported with ${provider.source}${provider.version.exact ? ` ${provider.version.exact}` : ""}`;
  const problem = { fix: refusal.fix, links: linksOf(refusal.link) };
  return isUnproven
    ? { ...problem, severity: "info", message: `${message}, as far as our data goes; the release in use may differ.` }
    : { ...problem, message: `${message}.` };
}

/** A block whose type the provider does not have stops every run, whether or not it is a target. */
function unknownTypes(graph: Graph): Problem[] {
  // An import's own type has the pack's more exact finding.
  const seen = new Set(
    graph
      .imports()
      .filter(({ resource }) => resource.declaration?.notImportable)
      .map(({ resource }) => resource.type),
  );
  const problems: Problem[] = [];
  for (const node of graph.hasImports ? graph.moduleTree() : []) {
    for (const resource of node.module.resources.values()) {
      const { mode, type, block } = resource;
      if (mode !== "managed" || seen.has(type)) continue;
      seen.add(type);
      const found = graph.resolveProvider(node, providerNameOf(resource));
      const [provider] = "node" in found ? [] : found;
      // Without an exact version, init may install a release that is newer than our data.
      if (!provider?.version.exact || provider.newerThanData || !provider.lacksType(type)) continue;
      problems.push({
        message: `${provider.source} ${provider.version.exact} has no resource type ${type}, so the engine stops before it imports anything.`,
        why: "The engine checks every resource block against its provider's schema, also those that are not imported.",
        fix: "Correct the type, or use a release or a provider that has it.",
        at: block,
      });
    }
  }
  return problems;
}

/** The plugin libraries' words for a type without an importer. */
const logs: readonly LogSignature[] = [
  {
    text: /^(?:import(?:ing|er)? (?:is )?)?not (?:yet )?implemented\b/i,
    fallback: true,
    explain: ({ action, type = "The type" }) =>
      action === "import" && {
        message: `The importer of ${type} is not implemented in this version of its provider.`,
        likely: true,
      },
  },
  {
    text: /resource (\w{1,200}) doesn't support import|^Resource Import Not Implemented|[Rr]esource does not support import|[Ii]mport(?:ing)? is not supported/,
    explain: ({ type }, { declaration }, [, named = type ?? "The type"]) => ({
      message: `${named} has no importer in this version of its provider.`,
      fix: declaration?.notImportable?.fix,
    }),
  },
];

/** The type has no importer, or one that always fails. */
export const notImportable = defineRule({
  name: "not-importable",
  severity: "error",
  summary: "The resource type cannot be imported",
  why: "A provider must implement import for each type. Some types have no importer, and in some releases an importer fails for every ID.",
  fix: "Let the engine create the resource, if that is harmless beside the existing object, or leave the object unmanaged.",
  supersedes: [
    "core/id-format",
    "core/id-mismatch",
    "core/provider-scope",
    "core/replace-after-import",
    "core/identity",
  ],
  example: `resource "aws_iam_policy_attachment" "reports" {
  name = "reports"
}

import {
  to = aws_iam_policy_attachment.reports
  id = "reports"
}`,
  graph: unknownTypes,
  import(target) {
    const { resource, provider } = target;
    if (!resource.declaration?.notImportable && !resource.declaration?.broken) return undefined;
    const broken = resource.declaration.broken?.map(({ versions, because, fix, link }) => {
      const isOpenEnded = provider.newerThanData && !versions?.includes("<");
      const message = `No ID imports ${resource.type}: ${because.replace(/\.$/, "")}.`;
      return withinVersions(versions, provider, {
        message,
        fix,
        links: linksOf(link),
        severity: isOpenEnded ? "info" : undefined,
      });
    });
    return withoutImporter(target) ?? broken;
  },
  logs,
  behind: ["core/non-existent-object", "core/provider-crash", { from: "importer" }],
});
