import type { Input } from "./inputs.js";

/** The files that a step makes, by their paths from the repository's root. */
export type Output = Readonly<Record<string, string>>;

/** What a step is given. */
export interface StepContext {
  /** The pack's name: `aws` for `packages/rules-aws`. */
  readonly pack: string;
  /** The release under way. It is empty where only the steps that need no input are run. */
  readonly release: string;
  /** The path of one of the inputs that the step needs. */
  input(name: string): string;
  /** A file in which the step may keep a provider's answers for the next run. Each release has its own. */
  readonly cacheFile: string;
}

/** One step of a pack's update. Each runs in a process of its own, so it sees what the earlier ones wrote. */
export interface Step {
  readonly name: string;
  /** The inputs that it reads. A step that needs none is a pure function of the recordings, and a test holds it to that. */
  readonly needs?: readonly string[];
  /** The releases that it can be run on, as a version constraint or a test. The default is all. */
  readonly releases?: string | ((release: string) => boolean);
  run(context: StepContext): Output | Promise<Output>;
}

/** How a pack is brought up to date. `tools/NAME/update.ts` exports one as `update`. */
export interface PackUpdate {
  readonly inputs: Readonly<Record<string, Input>>;
  readonly steps: readonly Step[];
}

/** Gives back what a pattern found, and stops the update if that is nothing: the source has changed under the pattern. */
export function mustFind<T extends { readonly length: number } | { readonly size: number }>(
  found: T | undefined,
  what: string,
): T {
  const { length, size } = (found ?? {}) as { length?: number; size?: number };
  if (!found || (length ?? size) === 0)
    throw new Error(`Found no ${what}. The pattern that looks for it no longer fits.`);
  return found;
}
