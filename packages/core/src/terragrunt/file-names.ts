import type { Entry } from "../source/files.js";

/** Where `terragrunt stack generate` puts its copies of units. */
export const STACK_FOLDER = ".terragrunt-stack";

export const STACK_FILE = "terragrunt.stack.hcl";

export const UNIT_FILE = "terragrunt.hcl";

/** The names that make a folder a unit. Where it holds both, Terragrunt takes the first. */
export const UNIT_FILES = ["terragrunt.hcl.json", UNIT_FILE];

/** Whether a file makes its folder a unit. */
export const isUnitFile = ({ name, kind }: Entry): boolean => kind === "file" && UNIT_FILES.includes(name);

/** Whether a file makes its folder a stack. */
export const isStackFile = ({ name, kind }: Entry): boolean => kind === "file" && name === STACK_FILE;

/** Whether a file makes its folder a unit or a stack. */
export const isTerragruntFile = (entry: Entry): boolean => isUnitFile(entry) || isStackFile(entry);

/** The name of a folder that Cookiecutter or Copier fills in. Its files are templates, which no engine ever reads. */
const TEMPLATE = /\{[{%].*[%}]\}/;

/** Whether a search goes into a folder. The hidden ones are caches, but for a stack's units. */
export const isSearched = (name: string): boolean =>
  name === STACK_FOLDER || (!name.startsWith(".") && name !== "node_modules" && !TEMPLATE.test(name));
