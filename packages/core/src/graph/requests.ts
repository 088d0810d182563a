import { formatAddress, resourceName, staticAddress, type Address } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import { argument } from "../config/body.js";
import type { ProviderName } from "../config/provider-reference.js";
import { guardId } from "../id/build-id.js";
import { absent, derive, known, type Fact } from "../model/fact.js";
import type { ImportRequest, Target } from "../model/import-request.js";
import type { WrittenImport } from "../model/declarations.js";
import type { ImportCommand } from "../model/job.js";
import type { Import } from "../model/import.js";
import type { Identity, Resource } from "../model/resource.js";
import type { Run } from "../run/run.js";
import { isObject } from "../source/document.js";
import type { StoredInstance } from "../state/state.js";
import { deepMarks, firstUnknown } from "../value/inspect.js";
import { EPHEMERAL, SENSITIVE, type Value } from "../value/value.js";
import { providerOfCommand } from "./command-provider.js";
import { UnseenResource } from "./configured-resource.js";
import { jsonFact, textFact, unknownFact } from "./facts.js";
import { behind, findMissing, findTarget, nodeOf } from "./find-target.js";
import type { BlockInstance } from "./import-blocks.js";
import { PendingImport } from "./pending-import.js";
import { providerNameOf, sourceOf } from "../config/provider-names.js";
import { needsTarget } from "./self-reference.js";
import { trace } from "./trace.js";
import type { World } from "./world.js";

/** A request, with what the provider will be asked where it gets that far. */
export interface Planned {
  readonly request: ImportRequest;
  readonly pending: Import | undefined;
}

/** The resource at an address, or a stand-in for one whose block or instance is out of sight. */
function resourceAt(world: World, address: Address, text: string, named?: ProviderName): Resource {
  const instance = (world.via === "block" ? world.plan.instance(address) : undefined) ?? world.intent.instance(address);
  if (instance) return world.resourceOf(instance);
  const { providers, inputs } = world;
  const { node, depth } = nodeOf(inputs.root, address);
  const config =
    depth === address.module.length ? node.module.resources.get(resourceName(address.resource)) : undefined;
  const name = config ? providerNameOf(config) : (named ?? providerNameOf(address.resource));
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
  if (!world.stored().get(instance.text) || world.inputs.engine.has("movesBeforeImport")) return false;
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

/** The address as it may be printed, with its target. A key that is secret and wrong is masked in both. */
function printableTarget(world: World, instance: BlockInstance): { address: string; target: Target } {
  const target = blockTarget(world, instance);
  if (!instance.secretKey || target.kind === "instance") return { address: instance.text, target };
  const address = `${staticAddress(instance.address)}[(sensitive)]`;
  if (target.kind === "wrong-key") return { address, target: { ...target, given: "(sensitive)" } };
  if (target.kind === "missing") return { address, target: { ...target, nearest: undefined, movedTo: undefined } };
  return { address, target };
}

/** What a block asks the provider for: an ID or an identity, of which the other is absent. */
interface Asked extends Pick<ImportRequest, "id" | "identity" | "by"> {
  readonly value: Value | undefined;
}

function askedBy(world: World, instance: BlockInstance, resource: Resource): Asked {
  const { placed } = instance;
  const needsItsTarget = needsTarget(world, placed, placed.id ?? placed.identity);
  const value = needsItsTarget ? undefined : instance.value();
  if (placed.id) {
    const id = needsItsTarget ? fromItself : guardId(resource.declaration?.id, textFact(value));
    return { by: "id", id, identity: absent, value };
  }
  const identity = needsItsTarget ? fromItself : derive(jsonFact(value), asIdentity);
  return { by: placed.identity && "identity", id: absent, identity, value };
}

/** The object that makes the engine skip a block. */
function objectAtTarget(world: World, instance: BlockInstance, target: Target): StoredInstance | undefined {
  const isRefusedSource = target.kind === "wrong-key" && isMoveSource(world, instance);
  if (instance.obscured || isRefusedSource) return undefined;
  const afterMoves = world.moved().get(instance.text);
  const beforeMoves = world.stored().get(instance.text);
  return afterMoves === beforeMoves || world.inputs.engine.has("movesBeforeImport") ? afterMoves : beforeMoves;
}

function repetitionOf({ obscured, placed }: BlockInstance): ImportRequest["repetition"] {
  if (obscured) return "unknown";
  return placed.forEach ? "known" : "none";
}

function blockRequest(world: World, instance: BlockInstance): Planned {
  const { placed, module, scope, obscured } = instance;
  const { address, target } = printableTarget(world, instance);
  const resource = resourceAt(world, instance.address, address, placed.provider);
  const { by, id, identity, value } = askedBy(world, instance, resource);
  const stored = objectAtTarget(world, instance, target);
  const idAt = placed.id ?? placed.identity;
  const request: ImportRequest = {
    address,
    via: "block",
    target,
    keyed: instance.address.resource.key !== undefined,
    repetition: repetitionOf(instance),
    by,
    existing: stored && world.objectOf(stored),
    id,
    identity,
    sensitive: value !== undefined && (deepMarks(value) & (SENSITIVE | EPHEMERAL)) !== 0,
    idIsCollection: by === "id" && value !== undefined && ("items" in value || "entries" in value),
    unknownAddress: obscured && {
      fact: unknownFact(obscured.value),
      at: obscured.source,
      chain: () => trace({ module, scope, source: obscured.source }, obscured.value.cause),
    },
    chain() {
      const cause = value && firstUnknown(value)?.cause;
      return cause && idAt ? trace({ module, scope, source: idAt, forEach: placed.forEach }, cause) : [];
    },
    at: placed.block,
    toAt: argument(placed.block, "to"),
    idAt,
  };
  const isMovedAway = target.kind === "missing" && target.movedTo !== undefined;
  // A block whose for_each is unknown may well be switched off.
  const reachesProvider =
    !stored && !isMovedAway && !obscured && idAt !== undefined && instance.address.resource.mode === "managed";
  return { request, pending: reachesProvider ? new PendingImport(request, resource) : undefined };
}

const asIdentity = (json: unknown): Fact<Identity> => (isObject(json) ? known(json as Identity) : absent);

/** The instances of an import block, if the engine acts on it. */
export const blockRequests = (world: World, written: WrittenImport): Planned[] =>
  world.blocks.isHonoured(written) ? world.blocks.instances(written).map((each) => blockRequest(world, each)) : [];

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
    idIsCollection: false,
    unknownAddress: undefined,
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
