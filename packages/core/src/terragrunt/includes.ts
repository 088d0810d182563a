import { argument } from "../config/body.js";
import { referencesIn } from "../syntax/references.js";
import type { Block } from "../syntax/tree.js";
import type { UnknownValue } from "../value/value.js";
import { ConfigFile } from "./config-file.js";
import { flagOf, textOf, unseen } from "./values.js";

/** An `include` block. */
export interface Include {
  /** Empty where the block has no label. */
  readonly name: string;
  /** Unknown where the file cannot be read. */
  readonly file: ConfigFile | UnknownValue;
  readonly strategy: "shallow" | "deep" | "no_merge";
  readonly isExposed: boolean;
}

function includedFile(unit: ConfigFile, block: Block): Include["file"] {
  const { checkout } = unit.configuration.reading;
  const expression = argument(block, "path");
  if (!expression) return unit.fail("This include block has no path", block);
  const early = referencesIn(expression).find(({ root }) => ["local", "include", "dependency"].includes(root));
  if (early) return unit.fail(`The path of an include is needed first, and cannot use ${early.root}`, early);

  const value = unit.evaluate(expression);
  const given = textOf(value);
  if (given === undefined) return value.kind === "unknown" ? value : unseen("the path of an include is not a string");
  const path = checkout.resolve(unit.directory, given);
  const parsed = checkout.entry(path)?.kind === "file" ? checkout.parseOwn(path) : undefined;
  if (!parsed) return unit.fail("The file to include does not exist", expression, "Correct the path.");

  const file = new ConfigFile(unit.configuration, parsed, path);
  const [nested] = file.blocks("include");
  if (!nested) return file;
  return unit.fail(
    `${path} is included and includes a file itself, which Terragrunt refuses`,
    nested,
    "Include both files in the unit, or read one with read_terragrunt_config().",
  );
}

/** The includes of a file, in order. */
export function readIncludes(unit: ConfigFile): Include[] {
  return unit.blocks("include").map((block) => {
    const strategy = textOf(unit.argument(block, "merge_strategy"));
    return {
      name: block.labels[0] ?? "",
      file: includedFile(unit, block),
      strategy: strategy === "deep" || strategy === "no_merge" ? strategy : "shallow",
      isExposed: flagOf(unit.argument(block, "expose"), false) !== false,
    };
  });
}
