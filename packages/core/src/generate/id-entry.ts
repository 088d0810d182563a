import type { ConfiguredResource } from "../graph/configured-resource.js";
import type { Analysis } from "../analysis/analysis.js";
import { buildId, guardId } from "../id/build-id.js";
import { assignedAttributes } from "../id/imported-attributes.js";
import { holds, known, unknown, valueOf, type Fact } from "../model/fact.js";
import type { IdGrammar } from "../model/id-grammar.js";
import type { Resource, StateObject } from "../model/resource.js";
import { compact } from "../report/report.js";
import { listed } from "../source/wording.js";
import { InputError } from "../source/input-error.js";
import { ownersOf } from "./queries.js";

/** One thing that an ID lacks, and who has it. */
export interface Need {
  /** The part of the ID, where only one is missing for this reason. */
  readonly part?: string;
  /** `cloud` for what it assigned to this object, `parent` for another's, `you` for what a flag can supply. */
  readonly who: "cloud" | "parent" | "you" | "nobody";
  readonly because: string;
  /** What would supply it. */
  readonly fix?: string;
}

/** The import ID of one instance. */
export interface IdEntry {
  readonly address: string;
  /** Null where it is unknown or secret, and then `needs` says why. */
  readonly id: string | null;
  readonly needs: readonly Need[];
}

/** Why a secret ID is left out. */
export const SECRET_ID: Need = {
  who: "you",
  because: "the ID is a secret, which is never written out",
  fix: "Write its import by hand.",
};

type Declared = Resource | StateObject;

/** Why no ID of a subject's type is of any use, if so. */
export function obstacle({ declaration, provider, type }: Declared): Need | undefined {
  if (declaration?.notImportable)
    return compact<Need>({ who: "nobody", because: `${type} cannot be imported`, fix: declaration.notImportable.fix });
  if (declaration?.id) return undefined;
  const { source, version } = provider;
  if (!provider.declaration)
    return {
      who: "you",
      because: `no pack covers ${source}`,
      fix: "Give the ID with --ids FILE, or load a pack with --pack.",
    };
  const because = `the IDs of ${type} are not known for ${source}${version.exact ? ` ${version.exact}` : ""}`;
  return { who: "you", because, fix: "Give the ID with --ids FILE." };
}

/** The ID of an object in state. */
export function idOfObject(object: StateObject): Fact {
  const grammar = object.declaration?.id;
  return grammar ? buildId(grammar, object) : unknown("no pack knows the type");
}

/** The ID of an instance: from an answer, else from what state holds at its address, else from its configuration. */
export function idOfResource(analysis: Analysis, resource: ConfiguredResource): Fact {
  const { address, declaration } = resource;
  const grammar = declaration?.id;
  const answer = analysis.job.answers?.get(address);
  if (!grammar) return answer === undefined ? unknown("no pack knows the type") : guardId(grammar, known(answer));
  const stored = answer === undefined ? analysis.state.current().get(address) : undefined;
  const held = stored && idOfObject(analysis.views.object(stored, resource.provider));
  if (held?.kind === "known") return held;

  const built = buildId(grammar, resource);
  if (answer === undefined) return built;
  // An answer may be only what the cloud assigned, or lack the region that this resource needs.
  const isWhole = grammar.parse(answer) !== undefined;
  const isPart =
    assignedAttributes(declaration).length > 0 &&
    (built.kind === "unknown" ? !isWhole : holds(built, (id) => id.includes(answer)));
  const id = isPart ? built : guardId(grammar, known(answer));
  // A name in place of what the cloud assigned would spread to the IDs of children.
  const isWrong = (text: string): boolean =>
    !grammar.parse(text) || grammar.validate?.(text, resource)?.severity === "error" || lacksCorrection(grammar, text);
  if (holds(id, isWrong)) {
    throw new InputError(`The answer for ${address} is no ID of its type. ${whyRefused(grammar, resource, id)}`);
  }
  return id;
}

/** Whether a grammar warns of an ID, and knows no better spelling of it. */
function lacksCorrection(grammar: IdGrammar, id: string): boolean {
  const problem = grammar.validate?.(id);
  return problem?.severity === "warning" && problem.correctedId === undefined;
}

/** The pack's own words where it has any. They may quote the ID, so a secret one gets only the form. */
function whyRefused(grammar: IdGrammar, resource: Resource, id: Fact): string {
  const problem = id.kind === "known" ? grammar.validate?.(id.value, resource) : undefined;
  if (problem && problem.severity !== "info") return problem.message;
  const patterns = Object.entries(grammar.parts).flatMap(([name, part]) =>
    part?.pattern ? `${name} matches ${part.pattern.source}` : [],
  );
  return `The form is ${grammar.forms[0] ?? ""}${patterns.length > 0 ? `, where ${listed(patterns)}` : ""}.`;
}

function needsOf(subject: Declared, id: Fact): Need[] {
  if (id.kind === "known") return [];
  if (id.kind === "secret") return [SECRET_ID];
  const grammar = subject.declaration?.id;
  const parts = Object.keys(grammar?.parts ?? {}).map((part) => ({ part, fact: grammar?.part(part, subject.planned) }));
  const answer = "Give the ID with --ids FILE, or take it from an old state with --from-state FILE.";
  if (id.kind === "absent") {
    const unset = parts
      .filter(({ fact }) => fact?.kind === "absent")
      .map(({ part }) => grammar?.parts[part]?.argument ?? part);
    return [{ who: "cloud", because: `nothing sets ${unset.join(" or ") || "the parts of its ID"}`, fix: answer }];
  }
  if (subject.declaration?.logical) {
    const because = "its provider makes the value up, so only a state or whatever uses the value has it";
    const fix = grammar?.secret ? "Write its import by hand, since the ID is a secret." : answer;
    return [{ who: "you", because, fix }];
  }
  const missing = parts.flatMap(({ part, fact }) => (fact?.kind === "unknown" ? { part, fact } : []));
  const causes = missing.some(({ fact }) => fact.because === id.because) ? missing : [{ part: undefined, fact: id }];
  return causes.map(({ part, fact }) => {
    const { because, settle } = fact;
    const owners = ownersOf(fact);
    const assigner = owners.some((owner) => owner !== subject.address) ? "parent" : "cloud";
    const who = owners.length === 0 && settle !== undefined ? "you" : assigner;
    return compact({ part, who, because, fix: settle ?? answer });
  });
}

/** An ID as plain data. */
export function idEntry(address: string, subject: Declared, id: Fact): IdEntry {
  const blocked = obstacle(subject);
  const isGiven = id.kind === "known" || id.kind === "secret";
  if (blocked && (blocked.who === "nobody" || !isGiven)) return { address, id: null, needs: [blocked] };
  return { address, id: valueOf(id) ?? null, needs: needsOf(subject, id) };
}
