import { within } from "../address/address.js";
import { parseAddress, parseEndpoint } from "../address/parse-address.js";
import type { ModuleNode } from "../config/module-tree.js";
import { findFaults } from "../faults/find-faults.js";
import { plannedChange } from "../graph/planned-change.js";
import { providersInUse } from "../graph/providers-in-use.js";
import { indexReferences } from "../graph/references.js";
import { blockRequests, commandRequest } from "../graph/requests.js";
import type { World } from "../graph/world.js";
import { unknown } from "../model/fact.js";
import type { Graph, Hidden } from "../model/graph.js";
import type { Resource } from "../model/resource.js";
import { holdersOf } from "../objects/holders.js";
import { isSameObject } from "../objects/same-object.js";
import { isUnknown, knownInstances, type Expansion } from "../run/expansion.js";
import { groupBy } from "../source/group-by.js";
import { once, remember } from "../source/once.js";
import type { Span } from "../source/span.js";
import { evaluateIn } from "./evaluate-text.js";

function hiddenBlocks({ intent }: World): Hidden[] {
  const hide = (address: string, at: Span, instances: Expansion<unknown> | undefined): Hidden[] =>
    instances && isUnknown(instances)
      ? [{ address, at, because: instances.cause.because, settle: instances.cause.settle }]
      : [];
  return intent.modules().flatMap((module) => {
    const { calls, resources } = module.node.module;
    return [
      ...[...calls].flatMap(([name, { block }]) =>
        hide(within(module.address, `module.${name}`), block, module.children(name)),
      ),
      ...[...resources].flatMap(([name, { block, mode }]) =>
        mode === "managed" ? hide(within(module.address, name), block, module.resource(name)?.instances()) : [],
      ),
    ];
  });
}

/** The public model of one root module, for one job. */
export function createGraph(world: World): Graph {
  const { inputs, intent, job } = world;
  const managed = (node: ModuleNode): { node: ModuleNode; name: string; type: string }[] =>
    [...node.module.resources].flatMap(([name, { mode, type }]) => (mode === "managed" ? { node, name, type } : []));
  const blocksByType = once(() => groupBy(inputs.nodes.flatMap(managed), ({ type }) => type));
  const ofType = new Map<string | undefined, Resource[]>();
  const resources = (type: string | undefined): Resource[] => {
    const sets =
      type === undefined
        ? intent.modules().flatMap((module) => managed(module.node).map(({ name }) => module.resource(name)))
        : (blocksByType().get(type) ?? []).flatMap(({ node, name }) =>
            intent.instancesOf(node).map((module) => module.resource(name)),
          );
    return sets.flatMap((set) => knownInstances(set?.instances()).map((instance) => world.resourceOf(instance)));
  };

  const stored = once(() => world.state().instances.filter(({ address }) => address.resource.mode === "managed"));
  const storedByType = once(() => groupBy(stored(), ({ address }) => address.resource.type));
  const planned = once(() => (job.command ? commandRequest(world, job.command) : blockRequests(world)));
  const references = once(() => indexReferences(inputs.nodes));
  const changes = once(
    () => new Map([...(inputs.plan?.changes ?? [])].map(([address, each]) => [address, plannedChange(world, each)])),
  );
  const deposedChanges = () =>
    [...(inputs.plan?.deposed.values() ?? [])].flat().map((each) => plannedChange(world, each));
  const memos = new Map<unknown, unknown>();

  const graph: Graph = {
    engine: inputs.engine,
    via: world.via,
    state: { status: inputs.state.status, source: inputs.state.source },
    remote: inputs.remote && {
      at: inputs.remote.at,
      env: inputs.remote.variables && [...inputs.remote.variables.env.keys()],
    },
    modules: once(() =>
      intent.modules().map(({ address, caller, node }) => ({
        address,
        parent: caller?.module.address,
        directory: node.module.directory,
      })),
    ),
    resources: (type) => remember(ofType, type, () => resources(type)),
    resource(text) {
      const address = parseAddress(text);
      const instance = address?.resource.mode === "managed" ? intent.instance(address) : undefined;
      return instance && world.resourceOf(instance);
    },
    hidden: once(() => hiddenBlocks(world)),
    stateObjects: (type) =>
      (type === undefined ? stored() : (storedByType().get(type) ?? [])).map((each) => world.objectOf(each)),
    stateObject(address) {
      const instance = world.state().get(address);
      return instance && world.objectOf(instance);
    },
    deposedObjects: once(() => inputs.state.deposed.map((each) => world.objectOf(each))),
    isSameObject: (one, other) => isSameObject(one, other, graph),
    holdersOf: (subject) => holdersOf(subject, graph),
    providers: world.providers.all,
    providersInUse: once(() => providersInUse(world, graph.imports())),
    references: (address) => references().get(address)?.() ?? [],
    evaluate(expression, module = "") {
      const scope =
        module === "" ? intent.root : intent.module(parseEndpoint(module)?.module ?? [{ name: "", key: undefined }]);
      return scope ? evaluateIn(scope, expression) : unknown(`there is no instance of ${module} that we can see`);
    },
    requests: once(() => planned().map(({ request }) => request)),
    imports: once(() => planned().flatMap(({ pending }) => pending ?? [])),
    faults: once(() => {
      // These evaluate ids and provider blocks, whose failures are among the faults.
      for (const provider of graph.providersInUse()) provider.unknownSettings(world.via);
      return findFaults(world);
    }),
    changes: once(() => [...changes().values(), ...deposedChanges()]),
    change: (address) => changes().get(address),
    memo: <T>(compute: (graph: Graph) => T) => remember(memos, compute, () => compute(graph)) as T,
  };
  return graph;
}
