import { within, type Mode } from "../address/address.js";
import { parseAddress, parseEndpoint } from "../address/parse-address.js";
import type { ModuleNode } from "../config/module-tree.js";
import { flaggedProvider } from "../imports/command-provider.js";
import { evaluateForEngine, NOTHING_EVALUATED } from "./evaluation.js";
import { ImportBlockView } from "./import-block-view.js";
import { findImportCycle } from "../imports/import-cycle.js";
import { moduleCallsOf } from "./module-calls.js";
import { namedValuesOf } from "./named-values.js";
import { joinPath } from "../source/path.js";
import { PlannedChanges } from "./planned-change.js";
import { staleLocks } from "../providers/pack-knowledge.js";
import { providersInUse } from "../providers/providers-in-use.js";
import { ReferenceIndex } from "../references/reference-index.js";
import { commandRequest } from "./requests.js";
import type { Analysis } from "../analysis/analysis.js";
import { diagnosticsOf } from "../load/inputs.js";
import { isReusableModule } from "../load/reusable-module.js";
import { unknown } from "../model/fact.js";
import type { Graph, Hidden } from "../model/graph.js";
import type { Resource } from "../model/resource.js";
import { holdersOf } from "../objects/holders.js";
import { isSameObject } from "../objects/same-object.js";
import { isUnknown, knownInstances, type Expansion } from "../run/expansion.js";
import { flatten } from "../source/flatten.js";
import { groupBy } from "../source/group-by.js";
import { once, remember } from "../source/once.js";
import type { Span } from "../source/span.js";
import { evaluateIn } from "../run/evaluate-text.js";

function hiddenBlocks({ runs: { intent } }: Analysis): Hidden[] {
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

/** Lists the instances of the resources of one mode. Only the blocks of the type that is asked for are expanded. */
function instanceLister(analysis: Analysis, mode: Mode): (type?: string) => readonly Resource[] {
  const { inputs } = analysis;
  const { intent } = analysis.runs;
  const blocksIn = (node: ModuleNode) =>
    [...node.module.resources].flatMap(([name, block]) =>
      block.mode === mode ? { node, name, type: block.type } : [],
    );
  const blocksByType = once(() => groupBy(inputs.nodes.flatMap(blocksIn), ({ type }) => type));
  const setsOf = (type: string | undefined) =>
    type === undefined
      ? intent.modules().flatMap((module) => blocksIn(module.node).map(({ name }) => module.resource(name)))
      : (blocksByType().get(type) ?? []).flatMap(({ node, name }) =>
          intent.instancesOf(node).map((module) => module.resource(name)),
        );
  const lists = new Map<string | undefined, Resource[]>();
  return (type) =>
    remember(lists, type, () =>
      setsOf(type).flatMap((set) =>
        knownInstances(set?.instances()).map((instance) => analysis.views.resource(instance)),
      ),
    );
}

/** The public model of one root module, for one job. */
export function createGraph(analysis: Analysis): Graph {
  const { inputs, job, providers } = analysis;
  const { intent } = analysis.runs;
  const hasImports = job.command !== undefined || inputs.nodes.some(({ module }) => module.imports.length > 0);
  const importBlocks = once(() => analysis.blocks.all().map((written) => new ImportBlockView(analysis, written)));
  const stored = once(() =>
    analysis.state.current().instances.filter(({ address }) => address.resource.mode === "managed"),
  );
  const storedByType = once(() => groupBy(stored(), ({ address }) => address.resource.type));
  const planned = once(() =>
    job.command
      ? [job.command, ...(job.furtherCommands ?? [])].flatMap((command) => commandRequest(analysis, command))
      : flatten(importBlocks().map((each) => each.planned())),
  );
  const references = once(() => new ReferenceIndex(inputs.nodes));
  const views = new PlannedChanges(analysis, () => graph);
  const changes = once(
    () => new Map([...(inputs.plan?.changes ?? [])].map(([address, each]) => [address, views.view(each)])),
  );
  const deposedChanges = () => [...(inputs.plan?.deposed.values() ?? [])].flat().map((each) => views.view(each));
  const memos = new Map<unknown, unknown>();
  const memoise = (compute: (graph: Graph) => unknown): unknown => remember(memos, compute, () => compute(graph));

  const graph: Graph = {
    engine: inputs.engine,
    via: analysis.via,
    command: job.command,
    planFlags: { generateConfigOut: job.generateConfigOut, targets: job.targets },
    hasImports,
    state: { status: inputs.state.status, source: inputs.state.source },
    unit: inputs.unit,
    unseenFiles: inputs.unseenFiles,
    encryptedFiles: inputs.encryptedFiles,
    remote: inputs.remote && {
      at: inputs.remote.at,
      env: inputs.remote.variables && [...inputs.remote.variables.env.keys()],
      refusesVariableFlags:
        !inputs.remote.sendsVariables &&
        !inputs.plan &&
        inputs.environment === undefined &&
        Boolean(inputs.options.variables?.length),
    },
    isReusableModule: () => isReusableModule(inputs),
    hasFile: (path) => inputs.files.realPath(joinPath(inputs.root.module.directory, path)) !== undefined,
    moduleTree: () => inputs.nodes,
    diagnostics: once(() => diagnosticsOf(inputs)),
    staleLocks: () => staleLocks(inputs),
    moduleCalls: once(() => moduleCallsOf(inputs)),
    importBlocks,
    importCycle: once(() => findImportCycle(analysis)),
    modules: once(() =>
      intent.modules().map(({ address, caller, node }) => ({
        address,
        parent: caller?.module.address,
        directory: node.module.directory,
      })),
    ),
    resources: instanceLister(analysis, "managed"),
    dataSources: instanceLister(analysis, "data"),
    variables: once(() => namedValuesOf(intent, "var")),
    outputs: once(() => namedValuesOf(intent, "output")),
    resource(text) {
      const address = parseAddress(text);
      const instance = address?.resource.mode === "managed" ? intent.instance(address) : undefined;
      return instance && analysis.views.resource(instance);
    },
    hidden: once(() => hiddenBlocks(analysis)),
    stateObjects: (type) =>
      (type === undefined ? stored() : (storedByType().get(type) ?? [])).map((each) => analysis.views.object(each)),
    stateObject(address) {
      const instance = analysis.state.current().get(address);
      return instance && analysis.views.object(instance);
    },
    deposedObjects: once(() => inputs.state.deposed.map((each) => analysis.views.object(each))),
    isSameObject: (one, other) => isSameObject(one, other, graph),
    holdersOf: (subject) => holdersOf(subject, graph),
    providers: analysis.providers.all,
    providersInUse: once(() => providersInUse(analysis, graph.imports())),
    resolveProvider(node, name) {
      const resolution = providers.resolver.resolve(node, name);
      return resolution.missing ?? providers.expandAll([resolution]);
    },
    missingFlaggedProvider: () => flaggedProvider(analysis)?.missing,
    references: (address) => references().needs(references().declared(address)),
    referencesFrom: (address, argument) => references().from(references().declared(address), argument),
    dependents: (address) => references().to(references().declared(address)),
    evaluate(expression, module = "") {
      const scope =
        module === "" ? intent.root : intent.module(parseEndpoint(module)?.module ?? [{ name: "", key: undefined }]);
      return scope ? evaluateIn(scope, expression) : unknown(`there is no instance of ${module} that we can see`);
    },
    requests: once(() => planned().map(({ request }) => request)),
    imports: once(() =>
      planned()
        .map(({ pending }) => pending)
        .filter((each) => each !== undefined),
    ),
    evaluation: once(() => (hasImports ? evaluateForEngine(analysis) : NOTHING_EVALUATED)),
    changes: once(() => [...changes().values(), ...deposedChanges()]),
    change: (address) => inputs.plan && changes().get(address),
    memo: <T>(compute: (graph: Graph) => T) => (memos.get(compute) ?? memoise(compute)) as T,
  };
  return graph;
}
