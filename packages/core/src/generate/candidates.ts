import { formatAddress, type Address } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import { defaultGaps, hiddenGaps, normalPrefix, requireMatch } from "../listings/selection.js";
import { ConfiguredResource } from "../graph/configured-resource.js";
import { findTarget } from "../imports/find-target.js";
import type { Analysis } from "../analysis/analysis.js";
import { asDocument } from "../load/options.js";
import type { Fact } from "../model/fact.js";
import type { Resource, StateObject } from "../model/resource.js";
import type { Unchecked } from "../report/report.js";
import type { Document } from "../source/document.js";
import type { Content } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { parseState } from "../state/parse-state.js";
import type { State, StoredInstance } from "../state/state.js";
import { idOfObject, idOfResource } from "./id-entry.js";
import { idAsType, kindOf } from "./other-type.js";
import { requireSoundInputs } from "./require-sound-inputs.js";

/** Which IDs are wanted, and what else they may be built from. */
export interface IdsOptions {
  /** Instances, resources or module prefixes. The default is all. */
  readonly addresses?: readonly string[] | undefined;
  /** The content of an old state, whose objects are to move into this configuration. */
  readonly fromState?: Content | Document | undefined;
  /** With `fromState`: by old address prefix, the new one. An empty prefix is the root module. */
  readonly map?: Readonly<Record<string, string>> | undefined;
  /** JSON that gives, by address, an ID or the one part of it that the cloud assigned. */
  readonly answers?: Content | Document | undefined;
}

/** An instance that may be imported, with its ID. */
export interface Candidate {
  readonly address: string;
  readonly path: Address;
  readonly subject: Resource | StateObject;
  /** The instance of the configuration at its address, if there is one. */
  readonly resource: Resource | undefined;
  readonly id: Fact;
  /** Its place in the old state. */
  readonly old?: StoredInstance;
}

/** The state that objects are to leave. */
export interface OldState {
  readonly document: Document;
  readonly state: State;
  /** The addresses that have a deposed object. */
  readonly deposed: ReadonlySet<string>;
}

/** The instances that a job is about. */
export interface Selection {
  readonly candidates: readonly Candidate[];
  /** False where some instances are out of sight. */
  readonly isWhole: boolean;
  readonly unchecked: readonly Unchecked[];
  readonly old: OldState | undefined;
  /** The instances that were asked for and that the old state has no object for. */
  readonly lacking: readonly Pick<Candidate, "address" | "path">[];
}

/** Every prefix that selects an address, the longest first and the root module's last. */
export function prefixesOf(address: string): string[] {
  const prefixes = [address];
  for (let end = address.length - 1; end > 0; end--)
    if (address[end] === "." || address[end] === "[") prefixes.push(address.slice(0, end));
  return [...prefixes, ""];
}

function mapper(map: IdsOptions["map"] = {}, old: readonly StoredInstance[]): (instance: StoredInstance) => Address {
  const rules = new Map(Object.entries(map).map(([from, to]) => [normalPrefix(from), normalPrefix(to)]));
  if (rules.size === 0) return ({ address }) => address;
  const present = new Set(old.flatMap(({ text }) => prefixesOf(text)));
  const idle = [...rules.keys()].find((from) => !present.has(from));
  if (idle !== undefined) throw new InputError(`The old state has nothing at ${idle}, which the mapping names.`);
  return ({ address, text }) => {
    const from = prefixesOf(text).find((prefix) => rules.has(prefix));
    const to = from === undefined ? undefined : rules.get(from);
    if (from === undefined || to === undefined) return address;
    const moved = parseAddress((from === "" ? `${to}.${text}` : to + text.slice(from.length)).replace(/^\./, ""));
    if (!moved) throw new InputError(`Mapping ${from} to ${to} makes no address for ${text}.`);
    return moved;
  };
}

const placeOf = ({ address, instance }: ConfiguredResource) => ({ address, path: instance.path });

function fromConfiguration(analysis: Analysis, resource: ConfiguredResource): Candidate {
  return { ...placeOf(resource), subject: resource, resource, id: idOfResource(analysis, resource) };
}

function fromOldState(
  analysis: Analysis,
  document: Document,
  map: IdsOptions["map"],
): Pick<Selection, "candidates" | "old"> {
  const state = parseState(document);
  const old = state.instances.filter(({ address }) => address.resource.mode === "managed");
  const move = mapper(map, old);
  const candidates = old.map((stored): Candidate => {
    const mapped = move(stored);
    const { key } = mapped.resource;
    // As for the engine, adding or removing count turns no key into index 0, and back.
    const implied =
      key === undefined || key === 0
        ? { ...mapped, resource: { ...mapped.resource, key: key === 0 ? undefined : 0 } }
        : mapped;
    const instance = analysis.runs.intent.instance(mapped) ?? analysis.runs.intent.instance(implied);
    const path = instance?.path ?? mapped;
    const resource = instance && analysis.views.resource(instance);
    const subject = analysis.views.object(stored, resource?.provider);
    const address = formatAddress(path);
    const isRetyped = path.resource.type !== subject.type;
    if (isRetyped && (!resource || kindOf(resource) !== kindOf(subject))) {
      const other = "which is no resource of the same type, nor of another type for the same objects";
      throw new InputError(`The mapping takes ${stored.text} to ${address}, ${other}.`);
    }
    const held = resource && isRetyped ? idAsType(subject, resource) : idOfObject(subject);
    const id = resource && analysis.job.answers?.has(address) ? idOfResource(analysis, resource) : held;
    return { address, path, subject, resource, id, old: stored };
  });
  return { candidates, old: { document, state, deposed: new Set(state.deposed.map(({ text }) => text)) } };
}

/** The instances under the addresses that were asked for, from the configuration or from an old state. */
export function select(analysis: Analysis, { addresses = [], fromState, map }: IdsOptions): Selection {
  const { graph } = analysis;
  requireSoundInputs(analysis.inputs);
  const prefixes = addresses.length > 0 ? addresses.map(normalPrefix) : [""];
  const asked = new Set(prefixes);
  const isWanted = ({ address }: { address: string }): boolean =>
    asked.has("") || prefixesOf(address).some((prefix) => asked.has(prefix));
  for (const address of analysis.job.answers?.keys() ?? []) {
    const resource = graph.resource(address);
    requireMatch(graph, address, resource ? 1 : 0);
    // A wrong answer is refused even outside the selection, since children build on it.
    if (resource instanceof ConfiguredResource) idOfResource(analysis, resource);
  }
  const resources = graph
    .resources()
    .filter((each) => each instanceof ConfiguredResource)
    .filter(isWanted);
  const { candidates, old } =
    fromState === undefined
      ? { candidates: resources.map((each) => fromConfiguration(analysis, each)), old: undefined }
      : fromOldState(analysis, asDocument(fromState, "the old state"), map);

  const wanted = candidates.filter(isWanted);
  const matched = new Set(addresses.length > 0 ? wanted.flatMap(({ address }) => prefixesOf(address)) : []);
  for (const prefix of addresses.length > 0 ? prefixes : []) {
    if (matched.has(prefix)) continue;
    if (fromState !== undefined) throw new InputError(`No object of the old state moves to ${prefix}.`);
    requireMatch(graph, prefix, hiddenGaps(graph, [prefix]).length);
  }
  const covered = new Set(wanted.map(({ address }) => address));
  const lacking = resources.filter(({ address }) => !covered.has(address)).map(placeOf);
  const hidden = fromState === undefined ? hiddenGaps(graph, prefixes) : [];
  const unchecked = fromState === undefined ? [...hidden, ...defaultGaps(analysis.inputs)] : [];
  return { candidates: wanted, old, lacking, isWhole: hidden.length === 0, unchecked };
}

/** Whether the configuration has, or may have, an instance at a candidate's address. With no configuration, any may. */
export function hasTarget(analysis: Analysis, { path, resource }: Candidate): boolean {
  if (resource || analysis.inputs.root.module.files.length === 0) return true;
  const { kind } = findTarget(analysis, analysis.runs.intent, path, false);
  return kind !== "missing" && kind !== "wrong-key";
}
