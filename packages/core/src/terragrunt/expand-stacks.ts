import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { remember } from "../source/once.js";
import type { Checkout } from "./checkout.js";
import { isUnitFile } from "./file-names.js";
import type { Invocation } from "./reading.js";
import { stackIn, type StackCopy } from "./stack.js";

/** A unit or a stack that a stack makes, directly or through others. */
export interface Made {
  readonly folder: string;
  readonly isUnit: boolean;
  /** The folder on disk that it is copied from, where that is at hand. */
  readonly origin: string | undefined;
}

/** Makes the copies of one stack in memory, where they are not on disk. */
class Expansion {
  readonly made: Made[] = [];

  constructor(
    private readonly checkout: Checkout,
    private readonly invocation: Invocation,
    /** The folder of the outermost stack. */
    private readonly top: string,
  ) {}

  /** `outer` holds the origins of the stacks that lead to this one. */
  expand(stack: string, outer: readonly string[]): void {
    const { checkout } = this;
    if (outer.length > LIMITS.terragruntDepth)
      throw new InputError(`The stack in ${this.top} holds stacks past the limit of ${LIMITS.terragruntDepth}.`);
    for (const copy of stackIn(checkout, this.invocation, stack)?.copies.values() ?? []) {
      if (this.made.length >= LIMITS.stackCopies)
        throw new InputError(`The stack in ${this.top} makes units past the limit of ${LIMITS.stackCopies}.`);
      const origin = copy.origin && checkout.loader.files.original(copy.origin);
      const isCycle = copy.isStack && origin !== undefined && outer.includes(origin);
      this.generate(stack, copy, isCycle ? `the stack in ${origin} holds itself` : copy.obstacle);

      const isUnit = checkout.list(copy.folder).some(isUnitFile);
      this.made.push({ folder: copy.folder, isUnit, origin });
      if (!isUnit && !isCycle) this.expand(copy.folder, [...outer, origin ?? copy.folder]);
    }
  }

  private generate(stack: string, { folder, origin }: StackCopy, obstacle: string | undefined): void {
    const { checkout } = this;
    if (checkout.ungenerated.has(folder) || checkout.loader.isOnDisk(folder)) return;
    checkout.addCopy(folder, { stack, top: this.top, obstacle }, obstacle === undefined ? origin : undefined);
  }
}

const expansions = new WeakMap<Checkout, Map<string, readonly Made[]>>();

/** All that the stack in a folder makes. From now on the checkout shows it, whether or not it has been generated. */
function madeBy(checkout: Checkout, invocation: Invocation, stack: string): readonly Made[] {
  const known = remember(expansions, checkout, () => new Map<string, readonly Made[]>());
  return remember(known, stack, () => {
    checkout.work = LIMITS.work;
    const expansion = new Expansion(checkout, invocation, stack);
    expansion.expand(stack, [stack]);
    return expansion.made;
  });
}

/** What some stacks make. One that another copies is only a pattern, and does not run where it lies. */
export function expandStacks(checkout: Checkout, invocation: Invocation, stacks: readonly string[]): Made[] {
  const originsOf = (some: readonly string[]) =>
    new Set(some.flatMap((stack) => madeBy(checkout, invocation, stack).map(({ origin }) => origin)));
  const copied = originsOf(stacks);
  // Stacks that only copy each other must not go unnoticed.
  const reached = originsOf(stacks.filter((stack) => !copied.has(stack)));
  return stacks.flatMap((stack) => (reached.has(stack) ? [] : madeBy(checkout, invocation, stack)));
}
