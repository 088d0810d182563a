import type { Span } from "../source/span.js";
import type { Outline } from "../value/cause.js";
import type { Fact } from "./fact.js";
import type { IdParts } from "./id-grammar.js";
import type { ProviderConfig } from "./provider-config.js";
import type { Identity, Resource } from "./resource.js";

/** An import whose address is not in state, so that the provider will be asked for the object. */
export interface Import {
  readonly address: string;
  readonly via: "block" | "command";
  readonly resource: Resource;
  /** The configuration that the engine will use. */
  readonly provider: ProviderConfig;
  /** Absent for an import by identity. */
  readonly id: Fact;
  /** Of an ID that is partly known: its known text, and the expressions of the rest. It is secret if a part is. */
  readonly idOutline: Fact<Outline> | undefined;
  /** False where its block has a `for_each` that we cannot work out, and so may be switched off. */
  readonly isCertain: boolean;
  readonly identity: Fact<Identity>;
  /** The parts of a known ID that the type's grammar accepts. */
  readonly parts: IdParts | undefined;
  /** The ID that follows from the configuration, with what the cloud assigns taken from the given ID. */
  readonly builtId: Fact;
  /** The block's header. The command has none. */
  readonly at: Span | undefined;
  /** The expression of `id` or `identity`. */
  readonly idAt: Span | undefined;
}
