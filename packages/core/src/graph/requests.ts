import { formatAddress, resourceName, staticAddress, type Address } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import { argument } from "../config/body.js";
import { decodeProviderReference } from "../config/provider-reference.js";
import { guardId } from "../id/build-id.js";
import { absent, derive, known, type Fact } from "../model/fact.js";
import type { ImportRequest, Target } from "../model/import-request.js";
import type { Import } from "../model/import.js";
import type { Identity, Resource } from "../model/resource.js";
import type { Run } from "../run/run.js";
import { isObject } from "../source/document.js";
import type { Expression } from "../syntax/tree.js";
import { deepMarks, firstUnknown } from "../value/inspect.js";
import { EPHEMERAL, SENSITIVE } from "../value/value.js";
import { providerOfCommand } from "./command-provider.js";
import { UnseenResource } from "./configured-resource.js";
import { jsonFact, textFact } from "./facts.js";
import { behind, findMissing, findTarget, nodeOf } from "./find-target.js";
import type { BlockInstance } from "./import-blocks.js";
import { PendingImport } from "./pending-import.js";
import { providerNameOf, sourceOf } from "./resolve-provider.js";
import { needsTarget } from "./self-reference.js";
import { trace } from "./trace.js";
import type { ImportCommand, World } from "./world.js";

/** A request, with what the provider will be asked where it gets that far. */
export interface Planned {
  readonly request: ImportRequest;
  readonly pending: Import | undefined;
}

/** The resource at an address, or a stand-in for one whose block or instance is out of sight. */
function resourceAt(world: World, address: Address, text: string, named?: Expression): Resource {
  const instance = (world.via === "block" ? world.plan.instance(address) : undefined) ?? world.intent.instance(address);
  if (instance) return world.resourceOf(instance);
  const { providers, inputs } = world;
  const { node, depth } = nodeOf(inputs.root, address);
  const config =
    depth === address.module.length ? node.module.resources.get(resourceName(address.resource)) : undefined;
  const name = config ? providerNameOf(config) : (decodeProviderReference(named) ?? providerNameOf(address.resource));
  const resolution = config || address.module.length === 0 ? providers.resolver.resolve(node, name) : undefined;
  const provider =
    resolution && !resolution.block?.repetition
      ? providers.forResolution(resolution)
      : providers.hidden(sourceOf(node.module, name.name), "", "the provider configuration is out of sight");
  return new UnseenResource(address, text, provider);
}

const fromItself: Fact<never> = {
  kind: "unknown",
  to: "engine",
  because: "it refers to the resource that it imports",
  settle: "Use the value that the resource's argument is set from.",
};

/** A key is wrong for certain only if it is so whatever overrides the variables' defaults. */
function provenTarget(world: World, address: Address, runOf: (world: World) => Run): Target {
  const target = findTarget(world, runOf(world), address);
  const wary = target.kind === "wrong-key" ? world.wary() : undefined;
  const doubt = wary && findTarget(wary, runOf(wary), address, false);
  return doubt?.kind === "unknown" ? doubt : target;
}

/** 1.5 objects only to the very address that a block moves from, and skips any other that is in state. */
function isSkippedBeforeMove(world: World, instance: BlockInstance): boolean {
  if (world.inputs.engine.has("movesBeforeImport") || !world.stored().get(instance.text)) return false;
  return !isMoveSource(world, instance);
}

function isMoveSource(world: World, { address, text }: BlockInstance): boolean {
  const move = world.moves().destination(address)?.by;
  return move !== undefined && formatAddress(move.from) === text;
}

function blockTarget(world: World, instance: BlockInstance): Target {
  const { address, obscured } = instance;
  if (address.resource.mode !== "managed") return { kind: "invalid" };
  const target = obscured
    ? (findMissing(world, address) ?? behind(obscured.value))
    : provenTarget(world, address, ({ plan }) => plan);
  if (target.kind === "missing" && target.movedTo && isSkippedBeforeMove(world, instance)) return { kind: "instance" };
  const generates = world.job.generateConfigOut !== undefined && target.kind === "missing" && !target.movedTo;
  return generates && address.module.length === 0 && address.resource.key === undefined
    ? { kind: "generated" }
    : target;
}

function blockRequest(world: World, instance: BlockInstance): Planned {
  const { placed, module, scope, obscured } = instance;
  const { block } = placed;
  let target = blockTarget(world, instance);
  let address = instance.text;
  if (instance.secretKey && target.kind !== "instance") {
    address = `${staticAddress(instance.address)}[(sensitive)]`;
    if (target.kind === "wrong-key") target = { ...target, given: "(sensitive)" };
    if (target.kind === "missing") target = { ...target, nearest: undefined, movedTo: undefined };
  }
  const resource = resourceAt(world, instance.address, address, argument(block, "provider"));
  const idAt = placed.id ?? placed.identity;
  const byIdentity = idAt !== placed.id;
  const selfish = needsTarget(world, placed, idAt);
  const value = selfish ? undefined : instance.value();
  const id = byIdentity ? absent : selfish ? fromItself : guardId(resource.declaration?.id, textFact(value));
  const identity = !byIdentity ? absent : selfish ? fromItself : derive(jsonFact(value), asIdentity);
  const isRefusedSource = target.kind === "wrong-key" && isMoveSource(world, instance);
  const stored =
    obscured || isRefusedSource
      ? undefined
      : (world.inputs.engine.has("movesBeforeImport") ? world.moved() : world.stored()).get(instance.text);
  const request: ImportRequest = {
    address,
    via: "block",
    target,
    keyed: instance.address.resource.key !== undefined,
    repetition: obscured ? "unknown" : placed.forEach ? "known" : "none",
    by: idAt && (byIdentity ? "identity" : "id"),
    existing: stored && world.objectOf(stored),
    id,
    identity,
    sensitive: value !== undefined && (deepMarks(value) & (SENSITIVE | EPHEMERAL)) !== 0,
    chain() {
      const cause = value && firstUnknown(value)?.cause;
      return cause && idAt ? trace({ module, scope, source: idAt, forEach: placed.forEach }, cause) : [];
    },
    at: block,
    toAt: argument(block, "to"),
    idAt,
  };
  const isMovedAway = target.kind === "missing" && target.movedTo !== undefined;
  // A block whose for_each is unknown may well be switched off.
  const reaches =
    !stored && !isMovedAway && !obscured && idAt !== undefined && instance.address.resource.mode === "managed";
  return { request, pending: reaches ? new PendingImport(request, resource) : undefined };
}

const asIdentity = (json: unknown): Fact<Identity> => (isObject(json) ? known(json as Identity) : absent);

/** The instances of all import blocks that the engine acts on. */
export function blockRequests(world: World): Planned[] {
  const { blocks } = world;
  const planned: Planned[] = [];
  for (const placed of blocks.all()) {
    if (blocks.isHonoured(placed)) for (const each of blocks.instances(placed)) planned.push(blockRequest(world, each));
  }
  return planned;
}

/** The import of the command, if its address is one. */
export function commandRequest(world: World, command: ImportCommand): Planned[] {
  const parsed = parseAddress(command.address);
  if (parsed?.resource.mode !== "managed") return [];
  const address = formatAddress(parsed);
  const resource = resourceAt(world, parsed, address);
  const stored = world.stored().get(address);
  // Older commands accept any key, and the next plan is the judge.
  const runOf = (each: World): Run => (each.inputs.engine.has("commandWalksPlanGraph") ? each.command() : each.intent);
  const request: ImportRequest = {
    address,
    via: "command",
    target: provenTarget(world, parsed, runOf),
    keyed: parsed.resource.key !== undefined,
    repetition: "none",
    by: "id",
    existing: stored && world.objectOf(stored),
    id: guardId(resource.declaration?.id, known(command.id)),
    identity: absent,
    sensitive: false,
    chain: () => [],
    at: undefined,
    toAt: undefined,
    idAt: undefined,
  };
  return [
    {
      request,
      pending: stored ? undefined : new PendingImport(request, resource, providerOfCommand(world, parsed)),
    },
  ];
}
