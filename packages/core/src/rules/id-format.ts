import { type Fact, holds, valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { IdGrammar, IdProblem } from "../model/id-grammar.js";
import type { Subject } from "../model/subject.js";
import type { Import } from "../model/import.js";
import { completeId, rebuildId } from "./complete-id.js";
import { idFormatLogs } from "./id-format-logs.js";
import { defineRule, type Problem, type Severity } from "../pack/rule.js";
import { idHoldsCredential } from "../source/secret-words.js";
import type { Outline } from "../value/cause.js";
import { isRefusedWhateverItHolds } from "./partly-known-id.js";
import { isRespelling } from "./is-respelling.js";

const MOST_FORMS = 3;
const COMPLETED =
  "The ID looks like the part that the cloud assigned. If it is, use the suggested ID, which adds the rest from the configuration.";

function noGrammar({ provider, resource }: Import, { encryptedFiles }: Graph): Problem {
  const { source, version, declaration } = provider;
  if (declaration)
    return {
      severity: "unchecked",
      leavesOpen: "id",
      message: `The IDs of ${resource.type} are not known for ${source}${version.exact ? ` ${version.exact}` : ""}.`,
    };
  return {
    severity: "unchecked",
    leavesOpen: "id",
    message: `IDs of the provider ${source}, which no pack covers.`,
    // An encrypted file may give the provider another source.
    fix: encryptedFiles?.settle ?? "Load a pack for it with --pack.",
  };
}

/** An importer that takes an ID for something else than it says does not accept it. */
function readsRightly(grammar: IdGrammar | undefined, id: string): boolean {
  return grammar?.parse(id) !== undefined && (grammar.validate?.(id)?.severity ?? "info") === "info";
}

/** Why a refusal is not proven, if it is not, and what is left of it. */
function doubt({ provider, resource, id }: Import): { severity: Severity; sentence: string } | undefined {
  if (provider.newerThanData) {
    const sentence = `${provider.source} ${provider.version.text} is newer than our data, and may accept it.`;
    return { severity: "info", sentence };
  }
  const accepts = provider
    .types(resource.type)
    .slice(1)
    .some((other) => holds(id, (text) => readsRightly(other?.id, text)));
  const sentence = "An older release of the provider accepts it, but without a lock file init installs the newest.";
  return accepts ? { severity: "warning", sentence } : undefined;
}

function judgeOutline(target: Import, outline: Fact<Outline>, grammar: IdGrammar): Problem | undefined {
  const { resource, provider, builtId } = target;
  if (grammar.secret || provider.newerThanData) return undefined;
  const isRefused = (by: IdGrammar, faults: readonly Severity[]): boolean =>
    holds(outline, (pieces) => isRefusedWhateverItHolds(pieces, by, resource, faults));
  if (!isRefused(grammar, ["error", "warning"])) return undefined;
  const grammars = provider.types(resource.type).flatMap((each) => each?.id ?? []);
  const isProven = grammars.every((each) => isRefused(each, ["error"]));
  const forms = grammar.forms.slice(0, MOST_FORMS).join(" or ");
  const pieces = valueOf(outline)?.map((piece) => (typeof piece === "string" ? piece : "…"));
  const shown = pieces ? JSON.stringify(pieces.join("")) : "the ID, which holds a sensitive value,";
  return {
    severity: isProven ? "error" : "warning",
    message: `${resource.type} is imported by ${forms}, and ${shown} is not of that form, whatever its unknown parts are.`,
    suggestedId: builtId,
    fix: advice(builtId, forms, valueOf(builtId), false),
  };
}

/** A pack's own words may quote the ID, so for a secret one only their severity is passed on. */
function problemOfSecret(id: Fact, grammar: IdGrammar, resource: Subject): IdProblem | undefined {
  const severity = (["error", "warning"] as const).find((level) =>
    holds(id, (text) => grammar.validate?.(text, resource)?.severity === level),
  );
  return (
    severity && { severity, message: `The ID is sensitive, and is not one by which ${resource.type} is imported.` }
  );
}

/** An ID that was copied with its credential, such as a blob's URL with its SAS token. No other rule can read it. */
function withCredential(target: Import): Problem | undefined {
  const { id, resource } = target;
  if (id.kind !== "secret" || resource.declaration?.id?.secret || !holds(id, idHoldsCredential)) return undefined;
  // Reading `builtId` builds it, and every sound import comes by here.
  const { builtId } = target;
  if (holds(id, (text) => holds(builtId, (built) => built === text))) return undefined;
  return {
    severity: "warning",
    message:
      "The ID holds a credential, such as a signed query or a password, and so is not shown. The provider takes that for part of the object's name.",
    suggestedId: builtId,
    fix: "Take the credential out of the ID, and revoke it if the file has been shared.",
  };
}

/** An ID with the best reason why it is unknown. If it lacks a part that the cloud assigns, no setting would complete it. */
function withMainCause(builtId: Fact, grammar: IdGrammar, resource: Subject): Fact {
  if (builtId.kind !== "unknown") return builtId;
  const assigned = Object.keys(grammar.parts).filter((name) => grammar.parts[name]?.assigned);
  return assigned.map((name) => grammar.part(name, resource.planned)).find(({ kind }) => kind === "unknown") ?? builtId;
}

function advice(
  builtId: Fact,
  forms: string,
  suggested: string | undefined,
  isSameObject: boolean,
): string | undefined {
  if (isSameObject && suggested !== undefined) return "Use the suggested ID.";
  if (suggested !== undefined)
    return "The suggested ID is that of the configured object. Check that this is the one you mean, then use it.";
  if (builtId.kind === "secret") return `Write it as ${forms}.`;
  return builtId.kind === "unknown" ? `Write it as ${forms}. It cannot be built here: ${builtId.because}.` : undefined;
}

/** The ID fits none of the type's forms, or is plainly of the wrong kind. */
export const idFormat = defineRule({
  name: "id-format",
  severity: "error",
  summary: "The ID does not have the form that its type needs",
  why: "Each type has its own form of import ID, which is often not the `id` that state or the console shows.",
  fix: "Write the ID in the type's form; `tfcustoms id ADDRESS` builds it.",
  supersedes: ["core/placeholder-id", "core/id-mismatch", "core/provider-scope", "core/duplicate-object"],
  example: `resource "aws_lambda_permission" "api" {
  function_name = "enrich"
  statement_id  = "AllowApi"
}

import {
  to = aws_lambda_permission.api
  id = "AllowApi"
}`,
  import(target, graph) {
    const { id, resource, parts } = target;
    const grammar = resource.declaration?.id;
    if (resource.declaration?.notImportable) return undefined;
    if (!grammar || !target.provider.declaration) return noGrammar(target, graph);
    if (target.idOutline) return judgeOutline(target, target.idOutline, grammar);
    const text = valueOf(id);
    const isRefused = !parts && holds(id, (value) => value !== "" && grammar.parse(value) === undefined);
    const problem = text ? grammar.validate?.(text, resource) : problemOfSecret(id, grammar, resource);
    if (!isRefused && !problem) return withCredential(target);

    const forms = grammar.forms.slice(0, MOST_FORMS).join(" or ");
    const refusal = `${resource.type} is imported by ${forms}, and ${text === undefined ? "the ID" : JSON.stringify(text)} is not of that form.`;
    const message = isRefused && problem?.severity !== "error" ? refusal : (problem?.message ?? refusal);
    const severity = isRefused ? "error" : problem?.severity;
    const unproven = severity === "error" && (isRefused || target.provider.newerThanData) ? doubt(target) : undefined;
    const built = problem ? rebuildId(grammar, resource, parts) : target.builtId;
    const other = text === undefined ? undefined : (problem?.correctedId ?? valueOf(built));
    const suggested = other === text ? undefined : other;
    const completed = isRefused && text && suggested === undefined ? completeId(grammar, resource, text) : undefined;
    const isSameObject =
      text !== undefined &&
      suggested !== undefined &&
      (problem?.correctedId !== undefined || isRespelling(grammar, built, text));
    return {
      severity: unproven?.severity ?? severity,
      message: unproven ? `${message} ${unproven.sentence}` : message,
      suggestedId: suggested ?? completed,
      fix:
        completed === undefined
          ? advice(withMainCause(built, grammar, resource), forms, suggested, isSameObject)
          : COMPLETED,
      isSameObject: !unproven && severity !== "info" && isSameObject,
    };
  },
  logs: idFormatLogs,
  behind: ["core/non-existent-object", "core/provider-crash", { from: "importer" }],
  inRuns: { isAboutId: true },
});
