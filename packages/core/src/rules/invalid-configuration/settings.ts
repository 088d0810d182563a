import { argument, literalText, objectMember } from "../../config/body.js";
import type { Module } from "../../config/module.js";
import type { Problem } from "../../pack/rule.js";
import { formatPlace } from "../../source/span.js";
import { referencesIn } from "../../syntax/references.js";
import type { Block } from "../../syntax/tree.js";
import { isConstraint } from "../../version/constraint.js";
import type { Engine } from "../../version/engine.js";

const STATE_LOCATIONS = ["backend", "cloud", "state_store"];

function twice(blocks: readonly Block[], what: string): Problem[] {
  const [first, second] = blocks;
  if (!first || !second) return [];
  return [
    {
      message: `A module can have only one ${what}, and the first is at ${formatPlace(first)}.`,
      fix: "Keep one.",
      at: second,
    },
  ];
}

function* requirementProblems(block: Block): Generator<Problem> {
  for (const { name, expression } of block.attributes) {
    const source = objectMember(expression, "source");
    const type = literalText(source)?.split("/").at(-1);
    if (type?.startsWith("terraform-")) {
      const fix = `Write it as ${type.replace(/^terraform-(?:provider-)?/, "")}.`;
      yield { message: `The source of ${name} has the prefix terraform-, which the engine refuses.`, fix, at: source };
    }
    const version = objectMember(expression, "version") ?? expression;
    const constraint = literalText(version);
    if (constraint?.trim() && !isConstraint(constraint) && !/\d/.test(constraint)) {
      yield {
        message: `The version of ${name} is not a version constraint.`,
        fix: 'Write it like "~> 6.0".',
        at: version,
      };
    }
  }
}

/** What is wrong with the `terraform` blocks of a module. */
export function* settingsProblems({ parsedFiles }: Module, engine: Engine): Generator<Problem> {
  const settingsIn = (files: typeof parsedFiles): Block[] =>
    files.flatMap(({ body }) => body.blocks.filter(({ type }) => type === "terraform"));
  const nestedIn = (blocks: readonly Block[], types: readonly string[]): Block[] =>
    blocks.flatMap((block) => block.blocks.filter(({ type }) => types.includes(type)));

  const primary = settingsIn(parsedFiles.filter(({ isOverride }) => !isOverride));
  yield* twice(nestedIn(primary, STATE_LOCATIONS), "backend or cloud block");
  // An override file replaces the backend, but it too can name only one.
  for (const file of parsedFiles.filter(({ isOverride }) => isOverride)) {
    yield* twice(nestedIn(settingsIn([file]), STATE_LOCATIONS), "backend or cloud block");
  }
  const requirements = nestedIn(primary, ["required_providers"]);
  if (engine.has("providerSources")) {
    yield* twice(requirements, "required_providers block");
    for (const block of requirements) yield* requirementProblems(block);
  }

  for (const { expression } of nestedIn(primary, ["provider_meta"]).flatMap((block) => block.attributes)) {
    const [reference] = referencesIn(expression);
    if (reference) yield { message: "provider_meta takes only constants.", fix: "Write the value out.", at: reference };
  }
  for (const block of primary) {
    const language = block.file.path.endsWith(".json") ? undefined : argument(block, "language");
    if (language && (language.kind !== "reference" || language.root !== "TF2021")) {
      yield { message: "The only edition of the language is TF2021, without quotes.", fix: "Delete it.", at: language };
    }
  }
}
