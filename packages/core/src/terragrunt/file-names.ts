import type { Entry } from "../source/files.js";

/** Where `terragrunt stack generate` puts its copies of units. */
export const STACK_FOLDER = ".terragrunt-stack";

/** Whether a file makes its folder a unit. */
export const isUnitFile = ({ name, kind }: Entry): boolean =>
  kind === "file" && (name === "terragrunt.hcl" || name === "terragrunt.hcl.json");

/** Whether a search goes into a folder. The hidden ones are caches, but for a stack's units. */
export const isSearched = (name: string): boolean =>
  name === STACK_FOLDER || (!name.startsWith(".") && name !== "node_modules");
