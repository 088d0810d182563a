import type { Pack } from "../pack/pack.js";
import { corePack } from "./core-pack.js";
import { terragruntPack } from "./terragrunt/terragrunt-pack.js";

/** The packs that every inspection has. */
export const builtInPacks: readonly Pack[] = [corePack, terragruntPack];
