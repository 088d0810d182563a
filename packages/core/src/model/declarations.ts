import type { Address } from "../address/address.js";
import type { Unavailable } from "../config/locate-module.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ModuleCall } from "../config/module.js";
import type { ProviderReference } from "../config/provider-reference.js";
import type { Span } from "../source/span.js";
import type { Block, Expression } from "../syntax/tree.js";
import type { Fact, Json } from "./fact.js";
import type { ImportRequest, Target } from "./import-request.js";

/** An `import` block as it is written, in its place in the module tree. */
export interface WrittenImport {
  readonly node: ModuleNode;
  readonly block: Block;
  readonly to: Expression | undefined;
  readonly id: Expression | undefined;
  readonly identity: Expression | undefined;
  readonly forEach: Expression | undefined;
  readonly provider: ProviderReference | undefined;
  /** The target from the block's module, with only its literal keys. Undefined where `to` is no address. */
  readonly target: Address | undefined;
  /** The first key in `to` that is not a literal. */
  readonly computedKey: Expression | undefined;
}

/** An `import` block, with what a plan makes of it. */
export interface ImportBlock extends WrittenImport {
  /** Whether the engine acts on a block in this module at all. */
  readonly isHonoured: boolean;
  /** One for each of its instances. There are none while the import command is under check. */
  requests(): readonly ImportRequest[];
  /** What is missing where the target does not exist under any key. */
  missingTarget(): Extract<Target, { kind: "missing" }> | undefined;
  /** Whether one of its expressions needs the very resource that it imports. */
  needsTarget(expression: Expression | undefined): boolean;
  /** Whether one of its expressions refers to a resource of the target's type and name, in the block's own module. */
  refersToTargetsName(expression: Expression | undefined): boolean;
}

/** A chain of references that leads from an import block back to its own target. */
export interface ImportCycle {
  readonly block: Block;
  /** Addresses without keys, the target first. */
  readonly members: readonly string[];
}

/** A `module` block in its place in the module tree. */
export interface PlacedModuleCall extends ModuleCall {
  /** Without keys: `module.a.module.b`. */
  readonly address: string;
  readonly caller: ModuleNode;
  /** Undefined where the module's files are not at hand. */
  readonly callee: ModuleNode | undefined;
  /** Why they are not. It is a fault only where the engine will not find them either. */
  readonly unavailable: (Unavailable & { readonly settle: string; readonly isFault: boolean }) | undefined;
}

/** A variable or an output of one module instance. */
export interface NamedValue {
  /** Such as `var.region` or `module.a["x"].output.id`. */
  readonly address: string;
  /** The address of its module instance; empty in the root module. */
  readonly module: string;
  readonly name: string;
  readonly declaredAt: Block;
  value(): Fact<Json>;
}

/** A reference from one block to another. Both are named by addresses without keys. */
export interface BlockReference {
  readonly from: string;
  readonly to: string;
  readonly at: Span;
}
