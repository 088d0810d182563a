import { unknown, type Fact } from "../model/fact.js";
import type { StateObject } from "../model/resource.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import type { StoredInstance } from "../state/state.js";
import { ArgumentReader } from "./arguments.js";
import { storedAttribute } from "./attribute-values.js";
import type { ConfiguredProvider } from "./configured-provider.js";
import { findTarget } from "./find-target.js";
import type { World } from "./world.js";

/** The public view of an object in a state or a plan. */
export class StoredObject extends ArgumentReader implements StateObject {
  readonly address: string;
  readonly type: string;
  readonly providerRecorded: boolean;

  /** `managedBy` takes the place of the provider configuration that state records. */
  constructor(
    private readonly world: World,
    private readonly stored: StoredInstance,
    private managedBy?: ConfiguredProvider,
  ) {
    super({ value: (name) => storedAttribute(stored, name) }, { emptyIsAbsent: true });
    this.address = stored.text;
    this.type = stored.address.resource.type;
    this.providerRecorded = /(?:^|\.)provider[.[]/.test(stored.provider);
  }

  get provider(): ConfiguredProvider {
    if (this.managedBy) return this.managedBy;
    const { providers, intent } = this.world;
    const instance = this.providerRecorded ? undefined : intent.instance(this.stored.address);
    return (this.managedBy = instance ? providers.of(instance) : providers.recorded(this.stored.provider, this.type));
  }

  get declaration(): TypeDeclaration | undefined {
    return this.provider.knowledge.type(this.type);
  }

  attribute(name: string): Fact {
    const fact = this.get(name);
    return fact.kind === "absent" ? unknown(`state holds no ${name} for ${this.address}`) : fact;
  }

  fate(): "kept" | "destroyed" | "forgotten" | "unknown" {
    const { kind } = findTarget(this.world, this.world.intent, this.stored.address, false);
    if (kind === "instance") return "kept";
    if (kind !== "missing" && kind !== "wrong-key") return "unknown";
    return this.world.isForgotten(this.stored.address) ? "forgotten" : "destroyed";
  }
}
