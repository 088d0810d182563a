import { staticAddress, within, type Address } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import { argument, literalText } from "../config/body.js";
import { LOCK_FILE, shortSource } from "../config/lock-file.js";
import type { ModuleNode } from "../config/module-tree.js";
import { assignedAttributes, importedAttributes } from "../id/imported-attributes.js";
import type { Inputs } from "../load/inputs.js";
import type { ImportCommand, PlanCommand } from "../model/job.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { knowledgeOf, type Knowledge } from "../pack/catalog.js";
import { Scheduler } from "../run/cell.js";
import { createHost } from "../run/file-host.js";
import type { ResourceInstance, ResourceSet } from "../run/resource-set.js";
import { Run, type Shared } from "../run/run.js";
import { groupBy } from "../source/group-by.js";
import { nearestAmong } from "../source/nearest.js";
import { once, remember } from "../source/once.js";
import { applyMoves, Moves } from "../state/apply-moves.js";
import { StateIndex, type StoredInstance } from "../state/state.js";
import { versionRange, type VersionRange } from "../version/range.js";
import { CommandViewpoint } from "./command-viewpoint.js";
import type { ConfiguredProvider } from "./configured-provider.js";
import { ConfiguredResource } from "./configured-resource.js";
import { ImportBlocks } from "./import-blocks.js";
import { intentViewpoint } from "./intent-viewpoint.js";
import { PlanViewpoint } from "./plan-viewpoint.js";
import { ProviderTable } from "./provider-table.js";
import { providerNameOf, sourceOf } from "../config/provider-names.js";
import { markSecrets, secretPathsOf } from "./secret-attributes.js";
import { StoredObject } from "./stored-object.js";

/** What a graph is made for. With no command, it is for the import blocks. */
export interface Job extends PlanCommand {
  readonly command?: ImportCommand | undefined;
  /** More commands to judge with the same graph, as `explain` does for a script. Each has another address. */
  readonly furtherCommands?: readonly ImportCommand[] | undefined;
  /** By address, an object's import ID or the one part of it that the cloud assigned. */
  readonly answers?: ReadonlyMap<string, string> | undefined;
}

function providerVersions({ lock, nodes }: Inputs, source: string): VersionRange {
  const locked = lock?.versions.get(source);
  if (locked) return versionRange([locked], LOCK_FILE);
  const constraints = [...new Set(nodes.map(({ module }) => module))].flatMap((module) => {
    const required = [...module.requirements].map(([name, { version }]) => ({ name, version }));
    const inBlocks = module.providers.map(({ name, block }) => ({
      name,
      version: literalText(argument(block, "version")),
    }));
    return [...required, ...inBlocks].flatMap(({ name, version }) =>
      shortSource(sourceOf(module, name)) === source ? (version ?? []) : [],
    );
  });
  return versionRange(
    [...new Set(constraints)],
    constraints.length > 0 ? "version constraints" : "no lock file or constraint",
  );
}

/**
 * The inside of a graph: the runs over one root module, and the tables that they share. What the engine knows is not
 * what we know, so the configuration is evaluated from up to three viewpoints, each only as far as it is asked.
 */
export class World {
  readonly via: "block" | "command";
  /** All that can be known offline. */
  readonly intent: Run;
  /** What a plan knows. */
  readonly plan: Run;
  readonly providers: ProviderTable;
  readonly blocks: ImportBlocks;
  private readonly shared: Shared;
  private readonly known = new Map<string, Knowledge>();
  private readonly resources = new Map<string, ConfiguredResource>();
  private readonly objects = new Map<StoredInstance, StoredObject>();
  private readonly finders = new Map<object, ReturnType<typeof nearestAmong>>();

  constructor(
    readonly inputs: Inputs,
    readonly job: Job,
    distrustsDefaults = false,
  ) {
    this.via = job.command ? "command" : "block";
    this.shared = {
      inputs,
      host: createHost(inputs),
      scheduler: new Scheduler(),
      distrustsDefaults,
      types: new Map(),
      markSecrets: (set, name, value) => markSecrets(value, name, this.secretPathsOf(set, name)),
    };
    this.providers = new ProviderTable(this);
    this.blocks = new ImportBlocks(this);
    this.intent = new Run(this.shared, intentViewpoint(this));
    this.plan = new Run(this.shared, new PlanViewpoint(this));
  }

  /** The same job without the defaults of root variables, where something may override them. A fault needs proof there too. */
  readonly wary = once((): World | undefined =>
    this.inputs.defaultsInDoubt ? new World(this.inputs, this.job, true) : undefined,
  );

  /** The run in which the engine does the job. */
  engineRun(): Run {
    return this.via === "command" ? this.command() : this.plan;
  }

  /** The address that the import command is given, if it parses. */
  readonly commandTarget = once(() => this.job.command && parseAddress(this.job.command.address));

  /** What the import command knows. From 0.13 that includes the object that it imports. */
  readonly command = once((): Run => {
    const further = (this.job.furtherCommands ?? []).map(({ address }) => parseAddress(address));
    const targets = [this.commandTarget(), ...further].filter((target) => target !== undefined);
    return this.commandAfter(this.inputs.engine.has("commandExpandsModules") ? targets : []).run;
  });

  /** A run that sees only the state, as the job meets it. */
  readonly ofState = once((): Run => new Run(this.shared, new CommandViewpoint(this, [], this.state())));

  /** A run of the import command for which these addresses are in state too. */
  commandAfter(imported: readonly Address[]): { run: Run; consulted: ReadonlySet<string> } {
    const viewpoint = new CommandViewpoint(this, imported);
    return { run: new Run(this.shared, viewpoint), consulted: viewpoint.consulted };
  }

  readonly stored = once(() => new StateIndex(this.inputs.state.instances));
  readonly moves = once(() => new Moves(this.inputs.engine.has("movedBlocks") ? this.inputs.nodes : []));
  readonly moved = once(() => applyMoves(this.stored(), this.inputs.root, this.moves()));

  /** The state as the job meets it: the command ignores `moved` blocks. */
  state(): StateIndex {
    return this.via === "command" ? this.stored() : this.moved();
  }

  knowledge(source: string): Knowledge {
    return remember(this.known, source, () =>
      knowledgeOf(this.inputs.packs, source, providerVersions(this.inputs, source)),
    );
  }

  declarationOf({ module, config }: ResourceSet): TypeDeclaration | undefined {
    return this.knowledge(shortSource(sourceOf(module.node.module, providerNameOf(config).name))).type(config.type);
  }

  /** A data source has the secrets of the resource of its name, and may have more. */
  private secretPathsOf(set: ResourceSet, name: string): readonly string[] {
    const { mode, type } = set.config;
    const ofResource = secretPathsOf(type, this.declarationOf(set), [name]);
    return mode === "managed" ? ofResource : [...ofResource, ...secretPathsOf(type, undefined, [name])];
  }

  /** The public view of an instance of the plan or of the intent run: one for each address. */
  resourceOf(instance: ResourceInstance): ConfiguredResource {
    return remember(this.resources, instance.address, () => new ConfiguredResource(this, instance));
  }

  /** The public view of an object in state. `provider` is the configuration that is to import it, if not state's own. */
  objectOf(stored: StoredInstance, provider?: ConfiguredProvider): StoredObject {
    if (provider) return new StoredObject(this, stored, provider);
    return remember(this.objects, stored, () => new StoredObject(this, stored));
  }

  /** The attributes that follow from an answer about an instance. */
  answer(instance: ResourceInstance): Readonly<Record<string, string | undefined>> | undefined {
    const answer = this.job.answers?.get(instance.address);
    if (answer === undefined) return undefined;
    const declaration = this.declarationOf(instance.set);
    const [only, another] = assignedAttributes(declaration);
    const fromId = importedAttributes(declaration, answer);
    return only && !another && fromId[only[0]] === undefined ? { [only[0]]: answer } : fromId;
  }

  /** Whether a `removed` block lets the object at an address go without destroying it. */
  isForgotten(address: Address): boolean {
    const modules = address.module.map((_, index) => ({ module: address.module.slice(0, index + 1) }));
    return [address, ...modules].some((each) => this.forgotten().has(staticAddress(each)));
  }

  /** The key of a map that is most like a misspelt one. */
  nearest(among: ReadonlyMap<unknown, unknown>, text: string, tolerance: number): string | undefined {
    const names = (): string[] => [...among.keys()].filter((key) => typeof key === "string");
    return remember(this.finders, among, () => nearestAmong(names()))(text, tolerance);
  }

  /** The modules of the tree that declare a resource of this name. */
  modulesDeclaring(name: string): readonly ModuleNode[] {
    return (
      this.declarers()
        .get(name)
        ?.slice(0, 2)
        .map(({ node }) => node) ?? []
    );
  }

  private readonly forgotten = once(() => {
    const removed = this.inputs.nodes.flatMap(({ address, module }) =>
      module.removals.flatMap(({ from, destroy }) => (destroy ? [] : within(address, staticAddress(from)))),
    );
    return new Set(removed);
  });

  private readonly declarers = once(() => {
    const declared = this.inputs.nodes.flatMap((node) =>
      [...node.module.resources.keys()].map((name) => ({ node, name })),
    );
    return groupBy(declared, ({ name }) => name);
  });
}
