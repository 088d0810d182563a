import {
  absent,
  concat,
  firstSet,
  unknown,
  type Fact,
  type IdGrammar,
  type IdProblem,
  type IdPart,
  type Subject,
} from "@tfcustoms/core";
import { lastSegment } from "../scopes.js";
import type { TypeSpec } from "../services/type-spec.js";
import type { TypeRow } from "../table/type-row.js";
import { parseForm, type Form, type FormPart } from "./form.js";
import { idSyntax, SKIPPED, type IdSyntax, type Reading } from "./id-syntax.js";
import { malformedName, misreading } from "./misreading.js";
import { partReader } from "./part-reader.js";
import { respell } from "./respell.js";

/** The grammar of a resource's own ID, or of the parent object in an IAM resource's. */
export interface ResourceId extends IdGrammar {
  /** The form that is built. */
  readonly full: Form;
}

/** A form with a fact in place of each part. */
export const fillWithFacts = (form: Form, part: (name: string) => Fact): Fact =>
  concat(...form.parts.flatMap(({ before, name }) => [before, part(name)]), form.after);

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

function describePart(
  { name, pattern, spans }: FormPart,
  row: TypeRow,
  spec: TypeSpec,
  assigned: readonly string[],
): IdPart {
  // An identity has some parts as resource names, where an ID has their last segment.
  const asLastSegment = (given: string, configured: string): boolean => lastSegment(given) === configured;
  const ignoringCase = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  return {
    pattern: new RegExp(row.numeric?.includes(name) ? "\\d+" : pattern),
    argument: spec.arguments?.[name],
    assigned: assigned.includes(name),
    same: spans ? sameName : name === "location" ? ignoringCase : asLastSegment,
    ...spec.parts?.[name],
  };
}

const displayed = ({ text }: Form): string => text.replaceAll(`{${SKIPPED}}`, "*");

function validateShape(name: string, shape: Form): IdProblem {
  const message = `The provider sends this to the API as it is, and the API expects ${displayed(shape)}.`;
  const hopeless = name.endsWith("/") || (!name.includes("/") && shape.text.includes("/"));
  return malformedName(name) ?? { severity: hopeless ? "error" : "warning", message };
}

/** Joins a type's rows, of one release or of the two around the one in use, with what its spec adds. */
export function resourceId(
  rows: readonly [TypeRow, ...TypeRow[]],
  spec: TypeSpec,
  isIam: boolean,
): ResourceId | undefined {
  const [row] = rows;
  const listed = spec.forms ? [spec] : rows.filter(({ forms }) => forms);
  const syntaxes = (listed.length === 0 && spec.shapes ? [{ forms: ["{name+}"] }] : listed).map(idSyntax);
  const accepted = syntaxes[0]?.forms ?? [];
  const shapes: IdSyntax = idSyntax({ forms: spec.shapes });
  const built = spec.builds?.map(parseForm) ?? accepted.slice(0, 1);
  const [full] = built;
  if (!full) return undefined;

  const assigned = spec.assigned ?? (spec.forms || spec.builds ? [] : (row.assigned ?? []));
  const forms = [...built, ...shapes.forms, ...accepted];
  const parts: Record<string, IdPart> = {};
  for (const part of forms.flatMap((form) => form.parts)) {
    if (part.name !== SKIPPED) parts[part.name] ??= describePart(part, row, spec, assigned);
  }

  const hasNumbers = ({ parts }: Reading): boolean =>
    (row.numeric ?? []).every((name) => /^[-+]?\d+$/.test(parts[name] ?? "0"));
  const readings = (id: string): Reading[] => syntaxes.flatMap((syntax) => syntax.read(id) ?? []).filter(hasNumbers);
  const lastPart = ({ form }: Reading): string => form.parts.at(-1)?.name ?? "";

  const withOmissions = spec.forms ? {} : (rows.find(({ omitted }) => omitted) ?? {});
  function validate(id: string, reading: Reading, whole: Form, subject?: Subject): IdProblem | undefined {
    const name = reading.parts[lastPart(reading)] ?? "";
    const [shape] = shapes.forms;
    if (shape) return shapes.read(name) ? undefined : validateShape(name, shape);
    return misreading(id, reading, whole, withOmissions, subject);
  }
  const bestReading = (id: string): Reading | undefined => {
    const all = readings(id);
    return all.length > 1 ? (all.find((each) => !validate(id, each, full)) ?? all[0]) : all[0];
  };

  const shown =
    spec.shapes && !full.text.includes(" ")
      ? [...built.filter(({ text }) => text !== "{name}"), ...shapes.forms]
      : [...built, ...accepted];
  return {
    full,
    forms: [...new Set(shown.map(displayed))].filter((text) => spec.shapes ?? !text.includes("*")),
    parts,
    parse(id) {
      const reading = bestReading(id);
      if (!reading || !spec.shapes) return reading?.parts;
      const { [lastPart(reading)]: name = "", ...others } = reading.parts;
      return { ...shapes.read(name)?.parts, ...(spec.builds ? others : reading.parts) };
    },
    part: partReader({ forms, row, spec, assigned, isIam }),
    build(part, subject) {
      const id = firstSet(...built.map((form) => () => fillWithFacts(form, part)));
      const unset =
        id.kind === "absent" && subject
          ? built.at(-1)?.parts.find(({ name }) => part(name).kind === "absent")
          : undefined;
      return firstSet(
        id,
        unset && subject ? unknown(`${subject.address} does not say what its ${unset.name} is`) : absent,
      );
    },
    validate(id, subject) {
      const special = spec.validate?.(id, subject);
      if (special) return special;
      const reading = bestReading(id);
      const problem = reading && validate(id, reading, full, subject);
      if (reading && !problem) return undefined;
      const correctedId = respell(id, shapes.forms[0] ?? full);
      if (problem) return { ...problem, correctedId };
      const message = `The provider does not take links, stray slashes or other words here. It wants ${full.text}.`;
      return correctedId === undefined ? undefined : { severity: "error", message, correctedId };
    },
  };
}
