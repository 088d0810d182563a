import type { ProviderDeclaration } from "../model/provider-declaration.js";
import type { Rule } from "./rule.js";

/** The version of the plugin API that this copy of core speaks. */
export const API_VERSION = 1;

/** Rules and knowledge of a provider. It is plain data and functions, so it works in any copy of core. */
export interface Pack {
  readonly apiVersion: number;
  /** The prefix of its rules' ids. */
  readonly name: string;
  /** Set by `lazyPack`: the sources of its provider, which can be read without loading the pack. */
  readonly lazySources?: readonly string[];
  /** With one, the pack's rules visit only what belongs to that provider. */
  readonly provider?: ProviderDeclaration | undefined;
  readonly rules?: readonly Rule[];
}

/** Stamps a pack with the API version that it was written for. */
export const definePack = (pack: Omit<Pack, "apiVersion">): Pack => ({ ...pack, apiVersion: API_VERSION });
