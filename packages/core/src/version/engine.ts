import { InputError } from "../source/input-error.js";
import { satisfies } from "./constraint.js";
import { RELEASES, TRAITS, type Product, type Trait } from "./traits.js";
import { parseVersion } from "./version.js";

/** The Terraform or OpenTofu that a check judges by. */
export interface Engine {
  readonly product: Product;
  readonly version: string;
  /** `Terraform 1.5.7`. */
  readonly name: string;
  /** `terraform` or `tofu`, or `terragrunt` where that runs it. */
  readonly command: string;
  /** What to type for one of its commands that Terragrunt has no shortcut for. */
  commandFor(name: "get" | "untaint"): string;
  /** How the version was found. */
  readonly source: string;
  /** A version manager's pin gives the version, and a pipeline may not heed that. */
  readonly isPinned?: boolean;
  /** Older releases that may be in use as well, oldest first. Empty where the version is fixed. */
  readonly older: readonly string[];
  has(trait: Trait): boolean;
  /** The traits that have been asked about. Another version that agrees on all of them gives the same result. */
  consulted(): Trait[];
  /** The versions that have a trait, for a message: "Terraform 1.7 or later". */
  needs(trait: Trait): string;
}

export const PRODUCT_NAMES: Readonly<Record<Product, string>> = { terraform: "Terraform", opentofu: "OpenTofu" };

/** The constraint that a trait puts on a product's version. */
export const constraintOf = (product: Product, trait: Trait): string => TRAITS[trait][product === "terraform" ? 0 : 1];

export function createEngine(product: Product, version: string, source: string, older: readonly string[] = []): Engine {
  const answers: Partial<Record<Trait, boolean>> = {};
  const command = product === "terraform" ? "terraform" : "tofu";
  const describe = (each: Product, trait: Trait): string | undefined => {
    const constraint = constraintOf(each, trait);
    if (!RELEASES[each].some((release) => satisfies(release, constraint))) return undefined;
    return `${PRODUCT_NAMES[each]} ${constraint.replace(/^>= ([\d.]+)$/, "$1 or later").replace(/^< /, "before ")}`;
  };
  return {
    product,
    version,
    name: `${PRODUCT_NAMES[product]} ${version}`,
    command,
    commandFor: (name) => `${command} ${name}`,
    source,
    older,
    has: (trait) => (answers[trait] ??= satisfies(version, constraintOf(product, trait))),
    consulted: () => Object.keys(answers) as Trait[],
    needs: (trait) =>
      describe(product, trait) ?? describe(product === "terraform" ? "opentofu" : "terraform", trait) ?? "",
  };
}

/** The same engine as Terragrunt runs it. Commands are then run in the unit, since `-chdir` would leave the cache. */
export const throughTerragrunt = (engine: Engine): Engine => ({
  ...engine,
  command: "terragrunt",
  commandFor: (name) => (name === "get" ? "terragrunt init" : `terragrunt run -- ${name}`),
  has: (trait) => trait !== "chdirFlag" && engine.has(trait),
});

/** Reads `terraform@1.5.7`, `opentofu@1.11` or `opentofu`. What it leaves open is a constraint. */
export function parseEngine(text: string): { product: Product; constraint: string | undefined } {
  const [, name, version] = /^(terraform|opentofu|tofu)(?:@(.+))?$/.exec(text) ?? [];
  if (!name || (version !== undefined && !parseVersion(version))) {
    throw new InputError(`The engine "${text}" is not of the form terraform@1.5.7 or opentofu@1.11.5.`);
  }
  const constraint = version && /^v?\d+(\.\d+)?$/.test(version) ? `~> ${version}.0` : version;
  return { product: name === "terraform" ? name : "opentofu", constraint };
}
