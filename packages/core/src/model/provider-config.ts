import type { InstanceKey } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ProviderName } from "../config/provider-reference.js";
import type { Span } from "../source/span.js";
import type { VersionRange } from "../version/range.js";
import type { Fact, Unknown } from "./fact.js";
import type { ProviderDeclaration } from "./provider-declaration.js";
import type { Arguments } from "./subject.js";
import type { TypeDeclaration } from "./type-declaration.js";

/** One step of an explanation: a provider passed to a module, or a reference followed. */
export interface Link {
  readonly text: string;
  readonly at?: Span | undefined;
  /** The text is the address of something that an expression refers to. */
  readonly isReference?: boolean | undefined;
}

/** An alias that a module uses, and that it neither configures nor is passed. */
export interface MissingProvider extends ProviderName {
  readonly node: ModuleNode;
}

/** An argument of a provider configuration that the engine will not have. */
export interface UnknownSetting {
  /** Such as `assume_role.role_arn`. */
  readonly setting: string;
  readonly at: Span;
  readonly fact: Unknown;
  /** The references from the argument to the cause. */
  readonly chain: readonly Link[];
  /** The engine takes a variable's default in place of the value that is meant. */
  readonly usesDefault: boolean;
  /** The value is in a remote workspace, which does not hand it to a local run. */
  readonly remote: boolean;
}

/**
 * A `provider` block, or the empty configuration that stands in for a missing one. An argument that its pack does not
 * list as public is a secret.
 */
export interface ProviderConfig extends Arguments {
  /** As state spells it: `module.a.provider["registry.terraform.io/hashicorp/aws"].west`. */
  readonly address: string;
  /** As the configuration spells it: `aws.west`. */
  readonly name: string;
  /** Without the registry's host: `hashicorp/aws`. */
  readonly source: string;
  readonly version: VersionRange;
  /** Its key under OpenTofu's `for_each`. */
  readonly key: InstanceKey;
  /** The keys that the block's `for_each` gives, where it has one and they are known. */
  keys(): readonly InstanceKey[] | undefined;
  /** The block's header. An implied configuration has none. */
  readonly declaredAt: Span | undefined;
  /** What a pack knows of the provider. */
  readonly declaration: ProviderDeclaration | undefined;
  /** The version in use is later than the pack's data. */
  readonly newerThanData: boolean;
  /** What the pack says of a type in each release that may be in use, the newest first. */
  types(type: string): readonly (TypeDeclaration | undefined)[];
  /** Whether it is proven that no release that may be in use has this resource type. */
  lacksType(type: string): boolean;
  /** The paths of the arguments that are set: `region`, `assume_role.role_arn`. */
  settings(): readonly string[];
  /** The references by which an argument comes by its value. */
  origin(setting: string): readonly Link[];
  /** A variable of the environment that the provider will run in. Unknown where that is a remote worker's. */
  env(name: string): Fact;
  /** What `--given` says about something that files do not hold, such as `aws.account_id`. */
  given(key: string): Fact;
  /** Where the provider looks for objects, by a dimension that its pack declares: `region`, `account`, `project`. */
  scope(name: string): Fact;
  /** The arguments that the engine will lack when it imports in this way. */
  unknownSettings(via: "block" | "command"): readonly UnknownSetting[];
}
