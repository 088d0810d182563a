import { defineRule, type Problem, type LogSignature } from "../pack/rule.js";
import { says } from "./says.js";
import type { Graph } from "../model/graph.js";
import { literalText } from "../config/body.js";
import { featuresOf } from "../config/features.js";
import { modulesOf } from "../config/module-tree.js";
import { groupBy } from "../source/group-by.js";
import { isConstraint, satisfies } from "../version/constraint.js";

/** One problem for each feature, at its first use. */
function lackingFeatures(graph: Graph): Problem[] {
  const { engine } = graph;
  const uses = modulesOf(graph.moduleTree()).flatMap((module) =>
    featuresOf(module).filter(({ trait }) => !engine.has(trait)),
  );
  const lacking = groupBy(uses, ({ trait }) => trait);
  return [...lacking.values()].map(([{ trait, what, at, isInImport }, ...others]) => ({
    message: `${what} needs ${engine.needs(trait)}, and this is ${engine.name}.${others.length > 0 ? ` It is the first of ${others.length + 1} such uses.` : ""}`,
    fix: isInImport ? "Upgrade the engine, or have `tfcustoms generate` write what this version accepts." : undefined,
    at,
  }));
}

function excludedVersion(graph: Graph): Problem | undefined {
  const { engine } = graph;
  const excluding = modulesOf(graph.moduleTree())
    .flatMap((module) => module.requiredVersions)
    .find((expression) => {
      const constraint = literalText(expression) ?? "";
      return isConstraint(constraint) && !satisfies(engine.version, constraint);
    });
  if (!excluding || !engine.has("enforcesRequiredVersion")) return undefined;
  return {
    message: `required_version is ${literalText(excluding) ?? ""}, which shuts out ${engine.name} (${engine.source}).`,
    why: "The engine refuses to load a module whose required_version it does not meet.",
    fix: "Use an engine that meets it, or pass the right one with --engine.",
    at: excluding,
  };
}

/** What the engine's version rules out. A pin that the configuration shuts out is stale if a pipeline makes the runs. */
function versionProblems(graph: Graph): (Problem | undefined)[] {
  const excluded = excludedVersion(graph);
  const mayBeStale = graph.engine.isPinned && graph.via === "block" && graph.state.status === "unseen";
  if (!excluded || !mayBeStale) return [...lackingFeatures(graph), excluded];
  const message = `${excluded.message} A run that heeds the pin stops.`;
  return [{ ...excluded, severity: "info", message, fix: "Update the pin, or pass the real version with --engine." }];
}

function removedProviderFlag({ command, engine }: Graph): Problem | undefined {
  if (command?.provider === undefined || engine.has("providerFlag")) return undefined;
  return {
    message: `The -provider flag was removed in 0.13, and this is ${engine.name}.`,
    fix: "Drop the flag: the command uses the configuration that the resource names.",
  };
}

/** What an engine says of a feature that came after it. */
const logs: readonly LogSignature[] = [
  says(
    /Blocks of type "import" are not expected|Unknown root level key: import/,
    "This engine has no import blocks, which came in Terraform 1.5.",
    "Upgrade, or use the import command: `tfcustoms generate --commands` writes the commands.",
  ),
  {
    text: /Blocks of type "(removed|moved|cloud)" are not expected/,
    explain: (_event, _context, [, name = ""]) => ({ message: `This engine has no ${name} blocks.` }),
  },
  {
    text: /^Unsupported argument An argument named "(for_each|identity)"|^Missing required argument The argument "id"|^Invalid expression A single static/,
    explain({ block, text }, { mentions }, [, name]) {
      // The engine's further errors about the block follow from the argument that it lacks.
      const lacking = name ?? (text.startsWith("Missing") ? "identity" : "for_each");
      const since = lacking === "identity" ? "1.12" : "1.7";
      return (
        block === "import" &&
        mentions(`named "${lacking}" is not expected`) && {
          message: `This engine has no \`${lacking}\` in import blocks, which came in ${since}.`,
        }
      );
    },
  },
  {
    text: /^(?:Variables not allowed|Function calls not allowed|Unsuitable value type Unsuitable value: value must be known)/,
    explain: ({ block }) =>
      block === "import" && {
        message: "In Terraform 1.5 an import block's `id` must be a literal. Expressions came in 1.6.",
        fix: "Upgrade, or write the ID out.",
      },
  },
  {
    text: /^BUG: Uninitialized function provider/,
    explain: ({ block }) =>
      block === "import" && {
        message: "This version of OpenTofu cannot call a provider's function in an import block.",
        fix: "Write the value out, or build it with the built-in functions.",
      },
  },
  says(
    /The provider argument name "for_each" is reserved|^Invalid provider configuration reference/,
    "Only OpenTofu 1.9 and later have for_each on a provider, and keys in a reference to one.",
  ),
  says(
    /^Unsupported (?:Terraform|OpenTofu) Core version|^Incompatible module/,
    "The configuration's required_version rules this engine out.",
    "Run a version that it allows.",
  ),
  {
    text: /flag provided but not defined: -provider|^(Usage): \w+ (?:\[global options\] )?import /,
    explain: (_event, { command }, [, usage]) =>
      (!usage || command?.some((word) => word.startsWith("-provider"))) && {
        message: "The -provider flag was removed in Terraform 0.13.",
        fix: "Drop the flag: the resource's own `provider` argument counts.",
      },
  },
  says(
    /flag provided but not defined: -generate-config-out/,
    "This engine has no -generate-config-out, which came in Terraform 1.5.",
  ),
];

/** The engine's version lacks a feature. */
export const unsupportedFeature = defineRule({
  name: "unsupported-feature",
  severity: "error",
  summary: "The engine is too old for this kind of import",
  why: "Import blocks arrived in Terraform 1.5, expressions in their id in 1.6, for_each in 1.7 and identity in 1.12. An older engine refuses what it does not know.",
  fix: "Upgrade the engine, or do without the feature.",
  example: `terraform {
  required_version = "~> 1.4.0"
}

resource "terraform_data" "app" {}

import {
  to = terraform_data.app
  id = "app"
}`,
  graph: (graph) => graph.hasImports && [removedProviderFlag(graph), ...versionProblems(graph)],
  logs,
  behind: ["core/target-key", "core/target-missing"],
});
