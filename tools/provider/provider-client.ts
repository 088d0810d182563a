import { decode, encode, ExtData } from "@msgpack/msgpack";
import type { Method } from "./messages.js";
import { type Failure, type Plugin, startPlugin } from "./plugin.js";
import {
  type Block,
  type Defaults,
  completeValues,
  type IdentityAttribute,
  type ProviderSchema,
  type Values,
} from "./schema.js";

/** A provider's answer: a value, or its errors on one line. */
export type Answer<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly error: string; readonly failure?: Failure["failure"] };

/** What an import gives, before the object has been read. */
export interface Imported {
  readonly state: Values;
  /** The provider's own encoding, which `read` hands back. */
  readonly raw: { readonly type: string; readonly state: Packed };
}

/** How to run a provider. */
export interface ProviderOptions {
  readonly binary: string;
  /** The provider configuration. What it leaves out is unset. */
  readonly config: (schema: Block) => Values;
  readonly environment?: Record<string, string>;
  /** Milliseconds to wait for one import, read or plan. */
  readonly timeout?: number;
}

interface Packed {
  readonly msgpack: Uint8Array;
}
interface Diagnosed {
  readonly diagnostics: readonly { severity: number; summary: string; detail: string }[];
}
type ByType<T> = Record<string, T>;
type Schemas = Record<"resources" | "dataSources", ByType<{ block: Block }>> & { provider: { block: Block } };

const ERROR = 1;
const START_TIMEOUT = 300_000;
const pack = (values: Values): Packed => ({ msgpack: encode(values) });
const unpack = (packed: Packed | null): Values | null => packed && (decode(packed.msgpack) as Values | null);

async function ask<T>(plugin: Plugin, method: Method, request: object, timeout: number): Promise<Answer<T>> {
  const response = await plugin.call<T & Diagnosed>(method, request, timeout);
  if ("failure" in response) {
    return { ok: false, error: `${response.failure}: ${response.detail}`, failure: response.failure };
  }
  const errors = response.diagnostics.filter(({ severity }) => severity === ERROR);
  if (errors.length === 0) return { ok: true, value: response };
  return { ok: false, error: errors.map(({ summary, detail }) => `${summary} ${detail}`.trim()).join(" | ") };
}

async function loadSchema(plugin: Plugin): Promise<ProviderSchema> {
  const schemas = await ask<Schemas>(plugin, "GetSchema", {}, START_TIMEOUT);
  if (!schemas.ok) throw new Error(`The provider gave no schema: ${schemas.error}`);
  // A provider from before resource identities refuses this call.
  type Identities = { identities: ByType<{ attributes: IdentityAttribute[] }> };
  const answer = await ask<Identities>(plugin, "GetResourceIdentitySchemas", {}, START_TIMEOUT);
  const identities = Object.entries(answer.ok ? answer.value.identities : {});
  const blocks = (byType: ByType<{ block: Block }>): Map<string, Block> =>
    new Map(Object.entries(byType).map(([type, { block }]) => [type, block]));
  return {
    provider: schemas.value.provider.block,
    resources: blocks(schemas.value.resources),
    dataSources: blocks(schemas.value.dataSources),
    identities: new Map(identities.map(([type, { attributes }]) => [type, attributes])),
  };
}

/** A provider's schema, which it gives without being configured. */
export async function readSchema(binary: string): Promise<ProviderSchema> {
  const plugin = await startPlugin(binary);
  return loadSchema(plugin).finally(plugin.stop);
}

async function configure(plugin: Plugin, options: ProviderOptions, schema: ProviderSchema): Promise<void> {
  const config = pack(completeValues(schema.provider, options.config(schema.provider)));
  const configured = await ask(plugin, "Configure", { engineVersion: "1.15.5", config }, START_TIMEOUT);
  if (configured.ok) return;
  plugin.stop();
  throw new Error(`The provider refused its configuration: ${configured.error}`);
}

/** A configured provider binary. After a crash or a timeout it starts again. Make one call at a time. */
export class ProviderClient {
  private constructor(
    private readonly options: ProviderOptions,
    private plugin: Plugin,
    readonly schema: ProviderSchema,
  ) {}

  /** Starts and configures the provider. */
  static async start(options: ProviderOptions): Promise<ProviderClient> {
    const plugin = await startPlugin(options.binary, options.environment);
    const schema = await loadSchema(plugin);
    await configure(plugin, options, schema);
    return new ProviderClient(options, plugin, schema);
  }

  /** Imports by ID or by identity. Many types check the ID only in `read`. */
  async import(type: string, by: string | Values): Promise<Answer<Imported>> {
    const request = typeof by === "string" ? { type, id: by } : { type, identity: { data: pack(by) } };
    const answer = await this.call<{ objects: Imported["raw"][] }>("ImportResourceState", request);
    if (!answer.ok) return answer;
    const [raw] = answer.value.objects;
    if (!raw) return { ok: false, error: "nothing was imported" };
    return { ok: true, value: { state: unpack(raw.state) ?? {}, raw } };
  }

  /** Reads an imported object. Null means that it does not exist. */
  async read(imported: Imported): Promise<Answer<Values | null>> {
    const answer = await this.call<{ state: Packed | null }>("ReadResource", imported.raw);
    return answer.ok ? { ok: true, value: unpack(answer.value.state) } : answer;
  }

  /** Imports an ID and reads the object, as the engine does. */
  async importAndRead(type: string, id: string): Promise<Answer<Values | null>> {
    const imported = await this.import(type, id);
    return imported.ok ? this.read(imported.value) : imported;
  }

  /** The top-level arguments that force replacement when an object goes from `prior` to `config`. */
  async replaces(type: string, prior: Values, config: Values): Promise<Answer<string[]>> {
    const answer = await this.plan(type, prior, config);
    return answer.ok ? { ok: true, value: answer.value.replaces } : answer;
  }

  /** The same as whole paths, through nested blocks and without their indexes: `spec.selector.match_labels`. */
  async replacingPaths(type: string, prior: Values, config: Values): Promise<Answer<string[]>> {
    const answer = await this.plan(type, prior, config);
    return answer.ok ? { ok: true, value: answer.value.paths } : answer;
  }

  /** The optional arguments whose default forces replacement where state has no value for them. None if the plan fails. */
  async forcedWhenUnset(type: string, required: Values): Promise<Defaults> {
    const answer = await this.plan(type, { ...required, id: "x" }, required);
    if (!answer.ok) return {};
    const { replaces, planned } = answer.value;
    const unset =
      this.schema.resources.get(type)?.attributes.filter(({ optional, computed }) => optional && !computed) ?? [];
    const forced = unset.filter(({ name }) => replaces.includes(name) && typeof planned[name] !== "object");
    return Object.fromEntries(forced.map(({ name }) => [name, planned[name]])) as Defaults;
  }

  /** The top-level attributes that the plan for a new object leaves unknown. */
  async unknownWhenNew(type: string, config: Values): Promise<Answer<string[]>> {
    const answer = await this.call<{ state: Packed | null }>("PlanResourceChange", this.creation(type, config));
    if (!answer.ok) return answer;
    const planned = unpack(answer.value.state) ?? {};
    return { ok: true, value: Object.keys(planned).filter((name) => planned[name] instanceof ExtData) };
  }

  /** Starts to create an object, for a look at what is sent. It gives the state that remains, even after an error. */
  async create(type: string, config: Values): Promise<Values | null> {
    const request = this.creation(type, config);
    const response = await this.plugin.call<{ state: Packed | null }>("ApplyResourceChange", request, this.timeout);
    if (!("failure" in response)) return unpack(response.state);
    await this.recover(response.failure);
    return null;
  }

  /** Starts to create an object, and gives the error with which that stops, if it does. */
  async errorOfCreating(type: string, config: Values): Promise<string | undefined> {
    const answer = await this.call("ApplyResourceChange", this.creation(type, config));
    return answer.ok ? undefined : answer.error;
  }

  /** Reads a data source. */
  async readData(type: string, config: Values): Promise<Answer<Values | null>> {
    const block = this.schema.dataSources.get(type);
    if (!block) return { ok: false, error: `no data source ${type}` };
    const request = { type, config: pack(completeValues(block, config)) };
    const answer = await this.call<{ state: Packed | null }>("ReadDataSource", request);
    return answer.ok ? { ok: true, value: unpack(answer.value.state) } : answer;
  }

  /** The errors of validating a configuration, each on one line. */
  async validate(type: string, config: Values): Promise<string[]> {
    const answer = await this.call("ValidateResourceTypeConfig", { type, config: this.complete(type, config) });
    return answer.ok || answer.failure ? [] : answer.error.replaceAll("\n", " ").split(" | ");
  }

  /** The object after a plan, from nothing or from `prior`, and whether the type is built on the plugin SDK. */
  async planned(type: string, config: Values, prior?: Values): Promise<Answer<{ planned: Values; isLegacy: boolean }>> {
    const change = prior && {
      prior: this.complete(type, prior),
      proposed: this.complete(type, { id: prior.id, ...config }),
    };
    const request = { ...this.creation(type, config), ...change };
    const answer = await this.call<{ state: Packed | null; isLegacy: boolean }>("PlanResourceChange", request);
    return answer.ok
      ? { ok: true, value: { planned: unpack(answer.value.state) ?? {}, isLegacy: answer.value.isLegacy } }
      : answer;
  }

  /** Ends the process. */
  stop(): void {
    this.plugin.stop();
  }

  private async plan(
    type: string,
    prior: Values,
    config: Values,
  ): Promise<Answer<{ replaces: string[]; paths: string[]; planned: Values }>> {
    const block = this.schema.resources.get(type);
    if (!block) return { ok: false, error: `no type ${type}` };
    const packed = (values: Values): Packed => pack(completeValues(block, values));
    const kept = block.attributes.filter(({ computed }) => computed).map(({ name }) => [name, prior[name]] as const);
    const proposed = packed({ ...Object.fromEntries(kept), ...config });
    const request = { type, prior: packed(prior), proposed, config: packed(config) };
    interface Planned {
      state: Packed | null;
      replaces: { steps: { name: string }[] }[];
    }
    const answer = await this.call<Planned>("PlanResourceChange", request);
    if (!answer.ok) return answer;
    const replaces = [...new Set(answer.value.replaces.flatMap(({ steps }) => steps[0]?.name ?? []))];
    const names = answer.value.replaces.map(({ steps }) => steps.map(({ name }) => name).filter(Boolean));
    const paths = [...new Set(names.map((each) => each.join(".")))];
    return { ok: true, value: { replaces, paths, planned: unpack(answer.value.state) ?? {} } };
  }

  private complete(type: string, values: Values): Packed {
    return pack(completeValues(this.schema.resources.get(type) ?? { attributes: [], blocks: [] }, values));
  }

  private creation(type: string, config: Values): object {
    const packed = this.complete(type, config);
    return { type, prior: { msgpack: encode(null) }, proposed: packed, config: packed };
  }

  private get timeout(): number {
    return this.options.timeout ?? 15_000;
  }

  private async call<T>(method: Method, request: object): Promise<Answer<T>> {
    const answer = await ask<T>(this.plugin, method, request, this.timeout);
    if (!answer.ok) await this.recover(answer.failure);
    return answer;
  }

  private async recover(failure: Failure["failure"] | undefined): Promise<void> {
    if (failure !== "crashed" && failure !== "timeout") return;
    this.plugin.stop();
    this.plugin = await startPlugin(this.options.binary, this.options.environment);
    // A provider that joins several servers learns which of them has each type when it is asked for its schema.
    await this.plugin.call("GetSchema", {}, START_TIMEOUT);
    await configure(this.plugin, this.options, this.schema);
  }
}
