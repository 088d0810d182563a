import { unknown, type Fact } from "../model/fact.js";
import type { Target } from "../model/import-request.js";
import type { StateObject } from "../model/resource.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import type { Action } from "../state/parse-plan.js";
import type { StoredInstance } from "../state/state.js";
import { ArgumentReader } from "../run/argument-reader.js";
import { storedAttribute } from "../viewpoints/attribute-values.js";
import type { ConfiguredProvider } from "../providers/configured-provider.js";
import { findTarget } from "../imports/find-target.js";
import { secretPathsOf } from "../run/secret-attributes.js";
import type { Analysis } from "../analysis/analysis.js";

/** The public view of an object in a state or a plan. */
export class StoredObject extends ArgumentReader implements StateObject {
  readonly kind = "state";
  readonly status: StateObject["status"];
  readonly address: string;
  readonly type: string;
  readonly providerRecorded: boolean;

  /** `managedBy` takes the place of the provider configuration that state records. */
  constructor(
    private readonly analysis: Analysis,
    private readonly stored: StoredInstance,
    private managedBy?: ConfiguredProvider,
  ) {
    super(
      { value: (name) => storedAttribute(stored, name), names: () => Object.keys(stored.attributes) },
      { emptyIsAbsent: true },
    );
    this.status = stored.status;
    this.address = stored.text;
    this.type = stored.address.resource.type;
    this.providerRecorded = /(?:^|\.)provider[.[]/.test(stored.provider);
  }

  get provider(): ConfiguredProvider {
    if (this.managedBy) return this.managedBy;
    const { providers, runs } = this.analysis;
    const instance = this.providerRecorded ? undefined : runs.intent.instance(this.stored.address);
    return (this.managedBy = instance ? providers.of(instance) : providers.recorded(this.stored.provider, this.type));
  }

  get declaration(): TypeDeclaration | undefined {
    return this.provider.knowledge.type(this.type);
  }

  get planned(): this {
    return this;
  }

  attribute(name: string): Fact {
    const fact = this.get(name);
    return fact.kind === "absent" ? unknown(`state holds no ${name} for ${this.address}`) : fact;
  }

  fate(): "kept" | "destroyed" | "forgotten" | "unknown" {
    const planned = this.plannedAction();
    if (planned === "destroy" || planned === "replace") return "destroyed";
    if (planned === "forget" || planned === "replace-and-forget") return "forgotten";
    if (planned) return "kept";

    const { kind } = this.target();
    const hasLeft = kind === "missing" || kind === "wrong-key";
    if (!hasLeft && this.status !== "current") return "destroyed";
    if (!hasLeft) return kind === "instance" ? "kept" : "unknown";
    return this.analysis.state.isForgotten(this.stored.address) ? "forgotten" : "destroyed";
  }

  target(): Target {
    return findTarget(this.analysis, this.analysis.runs.intent, this.stored.address, false);
  }

  protected override secretPaths(name: string): readonly string[] {
    return secretPathsOf(this.type, this.declaration, [name]);
  }

  private plannedAction(): Action | undefined {
    const { plan } = this.analysis.inputs;
    const change = this.status === "deposed" ? plan?.deposed.get(this.address)?.[0] : plan?.changes.get(this.address);
    return change?.action;
  }
}
