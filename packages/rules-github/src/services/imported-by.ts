import type { Service, TypeNotes } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";

/** The notes of types that have nothing but the same plain form. Each grammar is made on first use. */
export const importedBy = (form: string, ...types: readonly string[]): Service =>
  Object.fromEntries(types.map((type) => [type, (): TypeNotes => ({ grammar: githubId([form]) })]));
