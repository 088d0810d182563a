import { formatKey, within, type InstanceKey } from "../address/address.js";
import { PROVIDER_META_ARGUMENTS } from "../config/decode-blocks.js";
import { shortSource } from "../config/lock-file.js";
import { formatProviderReference } from "../config/provider-reference.js";
import { absent, known, secret, unknown, type Fact } from "../model/fact.js";
import type { Link, ProviderConfig, UnknownSetting } from "../model/provider-config.js";
import type { ProviderDeclaration } from "../model/provider-declaration.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import type { Knowledge } from "../pack/catalog.js";
import type { BodyValues } from "../run/body-values.js";
import { doubtful, unseen, type ImportCause } from "../run/causes.js";
import { isUnknown } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import type { Run } from "../run/run.js";
import { remember } from "../source/once.js";
import type { Span } from "../source/span.js";
import { firstUnknown } from "../value/inspect.js";
import type { UnknownValue } from "../value/value.js";
import type { VersionRange } from "../version/range.js";
import { ArgumentReader, type ArgumentSource } from "../run/argument-reader.js";
import { unknownFact } from "../run/facts.js";
import type { Resolution } from "./resolve-provider.js";
import { trace, type Site } from "../references/trace.js";
import type { Analysis } from "../analysis/analysis.js";

/** Which configuration is meant. With `hidden`, it is out of sight and all its arguments are unknown. */
export interface ProviderIdentity extends Pick<Resolution, "node" | "block" | "source" | "name" | "alias"> {
  readonly key?: InstanceKey;
  readonly hidden?: { readonly address: string; readonly because: string };
}

/** A configuration's address as state spells it. */
export function providerAddress(
  analysis: Analysis,
  { node, source, name, alias, key, hidden }: ProviderIdentity,
): string {
  if (hidden) return hidden.address;
  const { engine } = analysis.inputs;
  const host = engine.product === "opentofu" ? "registry.opentofu.org" : "registry.terraform.io";
  const full = source.split("/").length > 2 ? source : `${host}/${shortSource(source)}`;
  const provider = engine.has("providerSources") ? `provider["${full}"]` : `provider.${name}`;
  return within(node.address, alias === undefined ? provider : `${provider}.${alias}`) + formatKey(key);
}

interface Setting extends Site {
  readonly path: string;
  readonly unknown: UnknownValue | undefined;
}

/** The arguments of a provider block and of its nested blocks. */
function settingsOf(module: ModuleScope, body: BodyValues, prefix = ""): Setting[] {
  return body.names().flatMap((name): Setting[] => {
    const source = body.place(name);
    if (!source || (prefix === "" && PROVIDER_META_ARGUMENTS.has(name))) return [];
    const blocks = "labels" in source ? body.blocks(name) : undefined;
    if (Array.isArray(blocks)) return blocks.flatMap((block) => settingsOf(module, block, `${prefix}${name}.`));
    const value = body.value(name);
    return [{ module, scope: body.scope, source, path: prefix + name, unknown: value && firstUnknown(value) }];
  });
}

/** The public view of one provider configuration. */
export class ConfiguredProvider extends ArgumentReader implements ProviderConfig {
  readonly address: string;
  readonly name: string;
  readonly source: string;
  readonly version: VersionRange;
  readonly key: InstanceKey;
  readonly declaredAt: Span | undefined;
  readonly declaration: ProviderDeclaration | undefined;
  readonly newerThanData: boolean;
  readonly knowledge: Knowledge;
  private readonly bodies = new Map<Run, { module: ModuleScope; body: BodyValues } | undefined>();
  private readonly scopes = new Map<string, Fact>();

  constructor(
    private readonly analysis: Analysis,
    readonly identity: ProviderIdentity,
  ) {
    const knowledge = analysis.packs.of(shortSource(identity.source));
    const unread = doubtful(identity.hidden?.because ?? "the provider's module has no instance that we can see");
    const body = (): BodyValues | undefined => this.bodyIn(analysis.runs.intent)?.body;
    const { unseenFiles } = analysis.inputs;
    const source: ArgumentSource = {
      value(name) {
        if (identity.hidden || (identity.block?.empty === false && !body())) return unread;
        // The block that configures it may be in a file that we do not see.
        return unseenFiles && !identity.block ? unseen(unseenFiles.because, unseenFiles.settle) : body()?.value(name);
      },
      names: () => body()?.names() ?? [],
      blocks: (type) => body()?.blocks(type) ?? [],
      place: (name) => body()?.place(name),
    };
    super(source, { isPublic: (path) => Boolean(knowledge.declaration?.publicSettings?.includes(path)) });
    this.knowledge = knowledge;
    this.address = providerAddress(analysis, identity);
    this.name = within(identity.node.address, formatProviderReference(identity)) + formatKey(identity.key);
    this.source = shortSource(identity.source);
    this.key = identity.key;
    this.declaredAt = identity.block?.block;
    ({ version: this.version, declaration: this.declaration, newerThanData: this.newerThanData } = knowledge);
  }

  keys(): InstanceKey[] | undefined {
    return this.analysis.providers.keysOf(this.identity);
  }

  types(type: string): readonly (TypeDeclaration | undefined)[] {
    return this.knowledge.types(type);
  }

  lacksType(type: string): boolean {
    return this.knowledge.lacksType(type);
  }

  settings(): string[] {
    return [...new Set(this.settingsIn(this.analysis.runs.intent).map(({ path }) => path))];
  }

  origin(setting: string): Link[] {
    const site = this.settingsIn(this.analysis.runs.intent).find(({ path }) => path === setting);
    return site ? trace(site) : [];
  }

  env(name: string): Fact {
    const { remote, options, outOfSight } = this.analysis.inputs;
    const guard = this.declaration?.credentials?.env.includes(name) ? secret : known;
    if (remote && this.analysis.via === "block") {
      const value = remote.variables?.env.get(name)?.value;
      if (value !== undefined) return guard(value);
      if (remote.variables && !remote.variables.env.has(name)) return absent;
      return unknown(`${name} may be set in the workspace`, remote.variables ? undefined : "Pass --remote-vars FILE.");
    }
    const value = options.env?.[name];
    if (value) return guard(value);
    return outOfSight.pipeline ? unknown(`the pipeline may set ${name}`, `Set ${name} for the check.`) : absent;
  }

  given(key: string): Fact {
    const value = this.analysis.inputs.options.given?.[key];
    return typeof value === "string" ? known(value) : absent;
  }

  scope(name: string): Fact {
    let fact = this.scopes.get(name);
    if (!fact) this.scopes.set(name, (fact = this.readScope(name)));
    return fact;
  }

  unknownSettings(via: "block" | "command"): UnknownSetting[] {
    return this.unknownIn(via === "block" ? this.analysis.runs.plan : this.analysis.runs.command());
  }

  /** The arguments that a run lacks or may lack. */
  unknownIn(run: Run): UnknownSetting[] {
    return this.settingsIn(run).flatMap((site): UnknownSetting[] => {
      if (!site.unknown) return [];
      const cause: ImportCause = site.unknown.cause;
      const { usesDefault = false, remote = false } = cause;
      if (cause.reported || (cause.engine === "has" && !usesDefault)) return [];
      const fact = { ...unknownFact(site.unknown), pieces: undefined };
      return [{ setting: site.path, at: site.source, fact, chain: trace(site, cause), usesDefault, remote }];
    });
  }

  private readScope(name: string): Fact {
    const dimension = this.declaration?.scopes?.[name];
    const fact = dimension?.read(this) ?? unknown(`no pack knows the ${name} of ${this.name}`);
    const isBare = fact.kind === "unknown" && !fact.pieces && dimension?.lookup && !this.identity.hidden;
    return isBare ? { ...fact, pieces: [{ provider: this.address, scope: name }] } : fact;
  }

  private settingsIn(run: Run): Setting[] {
    const found = this.bodyIn(run);
    return found ? settingsOf(found.module, found.body) : [];
  }

  private bodyIn(run: Run): { module: ModuleScope; body: BodyValues } | undefined {
    return remember(this.bodies, run, () => {
      const { node, block, key } = this.identity;
      // A module with a provider block is never repeated.
      const module = block && run.instancesOf(node)[0];
      if (!module) return undefined;
      const bodies = this.analysis.providers.instances(run, module, block);
      const body = isUnknown(bodies) ? undefined : bodies.get(key);
      return body && { module, body };
    });
  }
}
