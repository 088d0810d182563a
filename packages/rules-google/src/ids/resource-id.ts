import {
  absent,
  defineId,
  firstSet,
  type FormGrammar,
  type IdGrammar,
  type IdPart,
  type IdProblem,
  type Subject,
  unknown,
} from "@tfcustoms/core";
import {
  fillWithFacts,
  type Form,
  type FormPart,
  LONGEST_ID,
  parseForm,
  type Reading,
  type Rows,
  SKIPPED,
  spansSegments,
} from "@tfcustoms/core/kit";
import { lastSegment } from "../scopes.js";
import type { GoogleNotes } from "../services/type-notes.js";
import type { GoogleRow } from "../table/type-row.js";
import { correctName } from "./correct-name.js";
import { malformedName, misreading } from "./misreading.js";
import { partReader } from "./part-reader.js";

/** The grammar of a resource's own ID, or of the parent object in an IAM resource's. */
export interface ResourceId extends IdGrammar {
  /** The form that is built. */
  readonly full: Form;
}

/** Google gives a project's number where it was given its ID, and a link where it was given a name. */
function sameName(inId: string, configured: string): boolean {
  const [shorter = "", longer = ""] = [inId, configured]
    .map((name) => name.replace(/^(.*\/)?projects\/[^/]+\//, ""))
    .sort((a, b) => a.length - b.length);
  const projects = [inId, configured].map((name) => /(?:^|\/)projects\/([^/]+)/.exec(name)?.[1]);
  const [one, other] = projects;
  const differ = one !== undefined && other !== undefined && one !== other && /^\d+$/.test(one) === /^\d+$/.test(other);
  return !differ && `/${longer}`.endsWith(`/${shorter}`);
}

/** When a part of an ID and the configured value name the same thing. */
function comparisonOf(part: FormPart): IdPart["same"] {
  if (spansSegments(part)) return sameName;
  if (part.name === "location") return (a, b) => a.toLowerCase() === b.toLowerCase();
  // An identity has some parts as resource names, where an ID has their last segment.
  return (given, configured) => lastSegment(given) === configured;
}

function describePart(part: FormPart, row: GoogleRow, notes: GoogleNotes, assigned: readonly string[]): IdPart {
  const { name, pattern } = part;
  return {
    pattern: new RegExp(row.numeric?.includes(name) ? "\\d+" : pattern),
    argument: notes.arguments?.[name],
    assigned: assigned.includes(name),
    same: comparisonOf(part),
    ...notes.parts?.[name],
  };
}

const displayed = ({ text }: Form): string => text.replaceAll(`{${SKIPPED}}`, "*");

function validateApiName(name: string, apiName: Form): IdProblem {
  const message = `The provider sends this to the API as it is, and the API expects ${displayed(apiName)}.`;
  const hopeless = name.endsWith("/") || (!name.includes("/") && apiName.text.includes("/"));
  return malformedName(name) ?? { severity: hopeless ? "error" : "warning", message };
}

/** The grammar of a list of the importer's patterns, of which the first that fits wins. */
const grammarOf = ({ forms = [], unanchored }: Pick<GoogleRow, "forms" | "unanchored">): FormGrammar =>
  defineId([...new Set(forms)], { syntax: "path", tolerates: unanchored && ["surrounding-text"] });

/** What the importer accepts: one grammar for each release that may be in use, or the one that the notes give. */
function importerGrammars(rows: Rows<GoogleRow>, notes: GoogleNotes): FormGrammar[] {
  const listed = notes.forms ? [notes] : rows.filter(({ forms }) => forms);
  // An importer without patterns sends the whole ID to the API.
  return listed.length === 0 && notes.apiNames ? [grammarOf({ forms: ["{name+}"] })] : listed.map(grammarOf);
}

const lastPartOf = ({ form }: Reading): string => form.parts.at(-1)?.name ?? "";

/** Joins a type's rows, of one release or of the two around the one in use, with what its notes add. */
export function resourceId(rows: Rows<GoogleRow>, notes: GoogleNotes, isIam: boolean): ResourceId | undefined {
  const [row] = rows;
  const importers = importerGrammars(rows, notes);
  const accepted = importers[0]?.accepted ?? [];
  const api = grammarOf({ forms: notes.apiNames });
  const [apiName] = api.accepted;
  const built = notes.builds?.map((form) => parseForm(form)) ?? accepted.slice(0, 1);
  const [full] = built;
  if (!full) return undefined;

  // The row's parts are those of the row's forms, so they do not carry over to others.
  const assigned = notes.assigned ?? ((notes.forms ?? notes.builds) ? [] : (row.assigned ?? []));
  const omitted = notes.forms ? undefined : rows.find((each) => each.omitted)?.omitted;
  const forms = [...built, ...api.accepted, ...accepted];
  const parts: Record<string, IdPart> = {};
  for (const part of forms.flatMap((form) => form.parts)) {
    if (part.name !== SKIPPED) parts[part.name] ??= describePart(part, row, notes, assigned);
  }

  const problemIn = (id: string, reading: Reading, subject?: Subject): IdProblem | undefined => {
    if (!apiName) return misreading(id, reading, { full, omitted, takesLinks: notes.takesLinks }, subject);
    const name = reading.parts[lastPartOf(reading)] ?? "";
    return api.read(name) ? undefined : validateApiName(name, apiName);
  };

  /** Where two releases read an ID in different ways, one that finds nothing wrong counts. */
  const bestReading = (id: string): Reading | undefined => {
    const hasNumbers = (reading: Reading): boolean =>
      (row.numeric ?? []).every((name) => /^[-+]?\d+$/.test(reading.parts[name] ?? "0"));
    const all = importers.flatMap((importer) => importer.read(id) ?? []).filter(hasNumbers);
    return all.length > 1 ? (all.find((each) => !problemIn(id, each)) ?? all[0]) : all[0];
  };

  // People know a type that takes a whole resource name by the form of that name.
  const showsApiNames = apiName && !full.text.includes(" ");
  const shown = showsApiNames
    ? [...built.filter(({ text }) => text !== "{name}"), ...api.accepted]
    : [...built, ...accepted];
  return {
    full,
    forms: [...new Set(shown.map(displayed))].filter((text) => apiName !== undefined || !text.includes("*")),
    parts,
    parse(id) {
      if (id.length > LONGEST_ID) return {};
      const reading = bestReading(id);
      if (!reading || !apiName) return reading?.parts;
      const { [lastPartOf(reading)]: name = "", ...others } = reading.parts;
      return { ...api.read(name)?.parts, ...(notes.builds ? others : reading.parts) };
    },
    part: partReader({ forms, row, notes, assigned, isIam }),
    build(part, subject) {
      const id = firstSet(...built.map((form) => () => fillWithFacts(form, part)));
      if (id.kind !== "absent" || !subject) return id;
      const unset = built.at(-1)?.parts.find(({ name }) => part(name).kind === "absent");
      return unset ? unknown(`${subject.address} does not say what its ${unset.name} is`) : absent;
    },
    validate(id, subject) {
      const special = notes.validate?.(id, subject);
      if (special) return special;
      if (id.length > LONGEST_ID) return undefined;
      const reading = bestReading(id);
      const problem = reading && problemIn(id, reading, subject);
      if (reading && !problem) return undefined;
      const correctedId = correctName(id, apiName ?? full);
      if (problem) return { ...problem, correctedId };
      const message = `The provider does not take links, stray slashes or other words here. It wants ${full.text}.`;
      return correctedId === undefined ? undefined : { severity: "error", message, correctedId };
    },
  };
}
