import { within } from "../address/address.js";
import { literalText } from "../config/body.js";
import { featuresOf } from "../config/features.js";
import { isLocalSource } from "../config/module-tree.js";
import type { Module } from "../config/module.js";
import type { Inputs } from "../load/inputs.js";
import type { Fault } from "../model/fault.js";
import { groupBy } from "../source/group-by.js";
import { parseConstraint, satisfies } from "../version/constraint.js";

const modulesOf = ({ nodes }: Inputs): Module[] => [...new Set(nodes.map(({ module }) => module))];

/** A message as a sentence. The parser's and the evaluator's are clauses, and may start with a name. */
export const sentence = (text: string): string =>
  text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()) + (/[.?]$/.test(text) ? "" : ".");

/** Files that do not parse and, where there is something to import, files that do not fit together. */
export function syntaxFaults(inputs: Inputs, hasImports: boolean): Fault[] {
  const { engine, lock, assignments } = inputs;
  return [...modulesOf(inputs), assignments, ...(lock ? [lock] : [])]
    .flatMap((each) =>
      hasImports && "conflicts" in each ? [...each.diagnostics, ...each.conflicts] : each.diagnostics,
    )
    .map(({ message, at }) =>
      engine.has("modernSyntax")
        ? { kind: "syntax", message: sentence(message), at }
        : {
            kind: "syntax",
            unchecked: true,
            message: `${at.file.path} is not valid in the syntax of 0.12, and ${engine.name} has an older one.`,
            fix: "Run `terraform 0.12upgrade` on a copy, and check that.",
            at,
          },
    );
}

/** Constructs that the engine's version lacks, and a `required_version` that shuts it out. */
export function featureFaults(inputs: Inputs): Fault[] {
  const { engine } = inputs;
  const modules = modulesOf(inputs);
  const lacking = modules.flatMap(featuresOf).filter(({ trait }) => !engine.has(trait));
  const features = [...groupBy(lacking, ({ trait }) => trait).values()].map(
    ([{ trait, what, at }, ...others]): Fault => ({
      kind: "feature",
      message: `${what} needs ${engine.needs(trait)}, and this is ${engine.name}.${others.length > 0 ? ` ${others.length} more like it follow.` : ""}`,
      fix: trait.startsWith("import")
        ? "Upgrade the engine, or have `tfcustoms generate` write what this version accepts."
        : undefined,
      at,
    }),
  );
  const excluding = modules
    .flatMap((module) => (engine.has("enforcesRequiredVersion") ? module.requiredVersions : []))
    .find((expression) => {
      const constraint = literalText(expression) ?? "";
      return parseConstraint(constraint) !== undefined && !satisfies(engine.version, constraint);
    });
  if (!excluding) return features;
  const message = `required_version is ${literalText(excluding) ?? ""}, which shuts out ${engine.name} (${engine.source}).`;
  return [
    ...features,
    {
      kind: "feature",
      message,
      fix: "Use an engine that meets it, or pass the right one with --engine.",
      at: excluding,
    },
  ];
}

/** Module calls whose files are not at hand. */
export function moduleFaults({ nodes, engine, terragrunt, pipeline }: Inputs, via: "block" | "command"): Fault[] {
  return nodes.flatMap((node) =>
    [...node.module.calls.values()].flatMap(({ name, source, block }): Fault[] => {
      if (node.children.has(name)) return [];
      const address = within(node.address, `module.${name}`);
      const common = { kind: "expression", at: block } as const;
      if (isLocalSource(source)) {
        const message = `The folder that ${address} names as its source does not exist.`;
        return [{ ...common, message, fix: "Correct the source.", unchecked: terragrunt || pipeline !== undefined }];
      }
      const message = `${address} is not installed, so nothing in it was checked.`;
      return [
        {
          ...common,
          unchecked: true,
          message,
          fix: `Run \`${engine.command} get\`.`,
          address: via === "block" ? address : undefined,
        },
      ];
    }),
  );
}
