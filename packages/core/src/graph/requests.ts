import { formatAddress, resourceName, staticAddress, type Address } from "../address/address.js";
import { decodeEndpoint, isAddress, literalKey, parseAddress } from "../address/parse-address.js";
import { argument } from "../config/body.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ProviderName } from "../config/provider-reference.js";
import { guardId } from "../id/build-id.js";
import { absent, derive, known, secret, type Fact } from "../model/fact.js";
import type { ImportRequest, Target } from "../model/import-request.js";
import type { WrittenImport } from "../model/declarations.js";
import type { ImportCommand } from "../model/job.js";
import type { Import } from "../model/import.js";
import type { Link } from "../model/provider-config.js";
import type { Expression } from "../syntax/tree.js";
import type { Identity, Resource } from "../model/resource.js";
import type { Run } from "../run/run.js";
import { isObject } from "../source/document.js";
import { idHoldsCredential } from "../source/secret-words.js";
import type { StoredInstance } from "../state/state.js";
import { deepMarks, firstUnknown } from "../value/inspect.js";
import { EPHEMERAL, SENSITIVE, type Value } from "../value/value.js";
import { providerOfCommand } from "../imports/command-provider.js";
import { UnseenResource } from "./configured-resource.js";
import { jsonFact, outlineFact, textFact, unknownFact } from "../run/facts.js";
import {
  ANY_KEY,
  behind,
  findMissing,
  findTarget,
  findWrongKindOfKey,
  INSTANCE,
  nodeOf,
} from "../imports/find-target.js";
import type { BlockInstance, Obscurity } from "../imports/import-blocks.js";
import { PendingImport } from "./pending-import.js";
import { providerNameOf, sourceOf } from "../config/provider-names.js";
import { needsTarget } from "../imports/self-reference.js";
import { trace } from "../references/trace.js";
import type { Analysis } from "../analysis/analysis.js";

/** A request, with what the provider will be asked where it gets that far. */
export interface Planned {
  readonly request: ImportRequest;
  readonly pending: Import | undefined;
}

interface Destination extends Pick<ImportRequest, "address" | "target"> {
  readonly resource: Resource;
}

/** A module that is out of sight most likely means by a provider's name what the nearest of its callers that says so does. */
function likelySource(node: ModuleNode, name: ProviderName): string {
  const isDeclared = node.module.requirements.has(name.name);
  return isDeclared || !node.parent ? sourceOf(node.module, name.name) : likelySource(node.parent, name);
}

/** The resource at an address, or a stand-in for one whose block or instance is out of sight. */
function resourceAt(analysis: Analysis, address: Address, text: string, named?: ProviderName): Resource {
  const instance =
    (analysis.via === "block" ? analysis.runs.plan.instance(address) : undefined) ??
    analysis.runs.intent.instance(address);
  if (instance) return analysis.views.resource(instance);
  const { providers, inputs } = analysis;
  const { node, depth } = nodeOf(inputs.root, address);
  const config =
    depth === address.module.length ? node.module.resources.get(resourceName(address.resource)) : undefined;
  const name = config ? providerNameOf(config) : (named ?? providerNameOf(address.resource));
  const resolution = config || address.module.length === 0 ? providers.resolver.resolve(node, name) : undefined;
  const provider =
    resolution && !resolution.block?.repetition
      ? providers.forResolution(resolution)
      : providers.hidden(likelySource(node, name), "", "the provider configuration is out of sight");
  return new UnseenResource(address, text, provider);
}

const fromItself: Fact<never> = {
  kind: "unknown",
  to: "engine",
  because: "it refers to the resource that it imports",
  settle: "Use the value that the resource's argument is set from.",
};

/** A key is wrong for certain only if it is so whatever overrides the variables' defaults. */
function provenTarget(analysis: Analysis, address: Address, runOf: (analysis: Analysis) => Run): Target {
  const target = findTarget(analysis, runOf(analysis), address);
  const withoutDefaults = target.kind === "wrong-key" ? analysis.withoutDefaults() : undefined;
  const doubt = withoutDefaults && findTarget(withoutDefaults, runOf(withoutDefaults), address, false);
  return doubt?.kind === "unknown" ? doubt : target;
}

/** 1.5 objects only to the very address that a block moves from, and skips any other that is in state. */
function isSkippedBeforeMove(analysis: Analysis, instance: BlockInstance): boolean {
  if (!analysis.state.stored().get(instance.text) || analysis.inputs.engine.has("movesBeforeImport")) return false;
  return !isMoveSource(analysis, instance);
}

function isMoveSource(analysis: Analysis, { address, text }: BlockInstance): boolean {
  const move = analysis.state.moves().destination(address)?.by;
  return move !== undefined && formatAddress(move.from) === text;
}

/** A block whose instances we cannot list still shows which of its steps have a key. */
function wrongKindInBlock({ inputs }: Analysis, { placed: { to, node } }: BlockInstance): Target | undefined {
  const written = to && !node.parent ? decodeEndpoint(to, (key) => literalKey(key) ?? ANY_KEY) : undefined;
  return isAddress(written) ? findWrongKindOfKey(inputs.root, written) : undefined;
}

function blockTarget(analysis: Analysis, instance: BlockInstance): Target {
  const { address, obscured } = instance;
  if (address.resource.mode !== "managed") return { kind: "invalid" };
  const target = obscured
    ? (findMissing(analysis, address) ?? wrongKindInBlock(analysis, instance) ?? behind(obscured.value))
    : provenTarget(analysis, address, ({ runs }) => runs.plan);
  if (target.kind === "missing" && target.movedTo && isSkippedBeforeMove(analysis, instance))
    return { kind: "instance" };
  const generates = analysis.job.generateConfigOut !== undefined && target.kind === "missing" && !target.movedTo;
  return generates && address.module.length === 0 && address.resource.key === undefined
    ? { kind: "generated" }
    : target;
}

/** The address as it may be printed, with its target. A key that is secret and wrong is masked in both. */
function printableTarget(analysis: Analysis, instance: BlockInstance): { address: string; target: Target } {
  const target = blockTarget(analysis, instance);
  if (!instance.secretKey || target.kind === "instance") return { address: instance.text, target };
  const address = `${staticAddress(instance.address)}[(sensitive)]`;
  if (target.kind === "wrong-key") return { address, target: { ...target, given: "(sensitive)" } };
  if (target.kind === "missing") return { address, target: { ...target, nearest: undefined, movedTo: undefined } };
  return { address, target };
}

/** Where a block imports to. */
function findDestination(analysis: Analysis, instance: BlockInstance): Destination {
  const isPlain = !instance.obscured && instance.address.resource.mode === "managed";
  const found = isPlain ? analysis.runs.plan.instance(instance.address) : undefined;
  if (found) return { address: found.address, target: INSTANCE, resource: analysis.views.resource(found) };
  const { address, target } = printableTarget(analysis, instance);
  return { address, target, resource: resourceAt(analysis, instance.address, address, instance.placed.provider) };
}

/** What a block asks the provider for: an ID or an identity, of which the other is absent. */
interface Asked extends Pick<ImportRequest, "id" | "identity" | "by"> {
  readonly value: Value | undefined;
}

function askedBy(analysis: Analysis, instance: BlockInstance, resource: Resource): Asked {
  const { placed } = instance;
  const needsItsTarget = needsTarget(analysis, placed, placed.id ?? placed.identity);
  const value = needsItsTarget ? undefined : instance.value();
  if (placed.id) {
    const id = needsItsTarget ? fromItself : guardId(resource.declaration?.id, textFact(value));
    return { by: "id", id, identity: absent, value };
  }
  const identity = needsItsTarget ? fromItself : derive(jsonFact(value), asIdentity);
  return { by: placed.identity && "identity", id: absent, identity, value };
}

/** The object that makes the engine skip a block. */
function objectAtTarget(analysis: Analysis, instance: BlockInstance, target: Target): StoredInstance | undefined {
  const isRefusedSource = target.kind === "wrong-key" && isMoveSource(analysis, instance);
  if (instance.obscured || isRefusedSource || analysis.inputs.state.instances.length === 0) return undefined;
  const afterMoves = analysis.state.moved().get(instance.text);
  const beforeMoves = analysis.state.stored().get(instance.text);
  return afterMoves === beforeMoves || analysis.inputs.engine.has("movesBeforeImport") ? afterMoves : beforeMoves;
}

function repetitionOf({ obscured, mayBeOff, placed }: BlockInstance): ImportRequest["repetition"] {
  if (obscured ?? mayBeOff) return "unknown";
  return placed.forEach ? "known" : "none";
}

const NO_CHAIN = (): Link[] => [];

/** The references that lead to the cause of a block's ID being unknown, traced on demand. */
function chainTo({ module, scope, placed }: BlockInstance, value: Value, source: Expression): () => Link[] {
  return () => {
    const cause = firstUnknown(value)?.cause;
    return cause ? trace({ module, scope, source, forEach: placed.forEach }, cause) : [];
  };
}

function unknownAddressOf(
  { module, scope }: BlockInstance,
  { value, source }: Obscurity,
): ImportRequest["unknownAddress"] {
  return { fact: unknownFact(value), at: source, chain: () => trace({ module, scope, source }, value.cause) };
}

function blockRequest(analysis: Analysis, instance: BlockInstance): Planned {
  const { placed, obscured } = instance;
  const { address, target, resource } = findDestination(analysis, instance);
  const { by, id, identity, value } = askedBy(analysis, instance, resource);
  const stored = objectAtTarget(analysis, instance, target);
  const idAt = placed.id ?? placed.identity;
  const request: ImportRequest = {
    address,
    via: "block",
    target,
    keyed: instance.address.resource.key !== undefined,
    repetition: repetitionOf(instance),
    by,
    existing: stored && analysis.views.object(stored),
    id,
    identity,
    sensitive: value !== undefined && (deepMarks(value) & (SENSITIVE | EPHEMERAL)) !== 0,
    idOutline: id.kind === "unknown" ? outlineFact(value) : undefined,
    idIsCollection: by === "id" && value !== undefined && ("items" in value || "entries" in value),
    unknownAddress: obscured && unknownAddressOf(instance, obscured),
    chain: value && idAt && value.kind !== "string" ? chainTo(instance, value, idAt) : NO_CHAIN,
    at: placed.block,
    toAt: argument(placed.block, "to"),
    idAt,
  };
  const isMovedAway = target.kind === "missing" && target.movedTo !== undefined;
  // A block whose for_each we cannot work out is judged for the runs in which it is switched on.
  const mayBeOn = !obscured || target.kind === "unknown";
  const reachesProvider =
    !stored && !isMovedAway && mayBeOn && idAt !== undefined && instance.address.resource.mode === "managed";
  return { request, pending: reachesProvider ? new PendingImport(request, resource) : undefined };
}

function asIdentity(json: unknown): Fact<Identity> {
  if (!isObject(json)) return absent;
  const isSecret = Object.values(json).some((value) => typeof value === "string" && idHoldsCredential(value));
  return isSecret ? secret(json as Identity) : known(json as Identity);
}

/** The instances of an import block, if the engine acts on it. */
export const blockRequests = (analysis: Analysis, written: WrittenImport): Planned[] =>
  analysis.blocks.isHonoured(written)
    ? analysis.blocks.instances(written).map((each) => blockRequest(analysis, each))
    : [];

/** The import of the command, if its address is one. */
export function commandRequest(analysis: Analysis, command: ImportCommand): Planned[] {
  const parsed = parseAddress(command.address);
  if (parsed?.resource.mode !== "managed") return [];
  const address = formatAddress(parsed);
  const resource = resourceAt(analysis, parsed, address);
  const stored = analysis.state.stored().get(address);
  // Older commands accept any key, and the next plan is the judge.
  const runOf = (each: Analysis): Run =>
    each.inputs.engine.has("commandWalksPlanGraph") ? each.runs.command() : each.runs.intent;
  const request: ImportRequest = {
    address,
    via: "command",
    target: provenTarget(analysis, parsed, runOf),
    keyed: parsed.resource.key !== undefined,
    repetition: "none",
    by: "id",
    existing: stored && analysis.views.object(stored),
    id: guardId(resource.declaration?.id, known(command.id)),
    identity: absent,
    sensitive: false,
    idOutline: undefined,
    idIsCollection: false,
    unknownAddress: undefined,
    chain: NO_CHAIN,
    at: undefined,
    toAt: undefined,
    idAt: undefined,
  };
  return [
    {
      request,
      pending: stored ? undefined : new PendingImport(request, resource, providerOfCommand(analysis, parsed)),
    },
  ];
}
