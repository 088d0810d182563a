import {
  absent,
  defineId,
  derive,
  holds,
  known,
  type Fact,
  type IdGrammar,
  type IdPart,
  type IdParts,
  type IdProblem,
  type Subject,
} from "@tfcustoms/core";
import { LONGEST_ID } from "@tfcustoms/core/kit";
import type { AzureNotes } from "../services/notes.js";
import type { AzureRow } from "../table/type-row.js";
import { spellingProblem, valueProblem, whoseId } from "./id-problem.js";
import { respell, type Respelt } from "./respell.js";
import { partsOfTemplates } from "./template-parts.js";
import { readTemplates } from "./templates.js";

/** A few types make their last segment of several pieces, as in `shutdown-computevm-{name}`. Their parsers take any. */
const withAnyLastSegment = (form: string): string => form.replace(/\/(?!\{[^{}]+\}$)[^/|]*\{[^/|]*$/, "/{_}");

/** The grammar of a type's templates. It accepts what the type's parser overlooks, and corrects what it does not. */
export function resourceId(type: string, row: AzureRow, notes: AzureNotes = {}): IdGrammar {
  const templates = readTemplates(row.forms ?? []);
  const joinsWithBar = [...(row.forms ?? []), ...(notes.alsoAccepts ?? [])].some((form) => form.includes("|"));
  const parts: Record<string, IdPart> = partsOfTemplates(templates, row, joinsWithBar);
  for (const [name, part] of Object.entries(parts)) parts[name] = { ...part, ...notes.parts?.[name] };
  const forms = [...new Set(templates.map(({ form }) => form))];
  const alsoAccepts = notes.forms ? [] : forms.map(withAnyLastSegment).filter((form) => !forms.includes(form));
  const exact = defineId(forms, { syntax: "path", parts, alsoAccepts: [...alsoAccepts, ...(notes.alsoAccepts ?? [])] });

  function respelt(id: string): Respelt | undefined {
    return id.length > LONGEST_ID || exact.read(id) ? { id, differences: [] } : respell(id, exact.accepted, row);
  }

  function parse(id: string): IdParts | undefined {
    const proper = respelt(id);
    if (!proper?.differences.every(({ isOverlooked }) => isOverlooked)) return undefined;
    // With another name in the place of a fixed one, the ID is accepted and has no parts that can be compared.
    return exact.parse(proper.id) ?? {};
  }

  /** A scope may end with a slash, but only where the resource's does. */
  function straySlash(id: string, subject: Subject | undefined): IdProblem | undefined {
    if (!subject || !/\/[/|]/.test(id)) return undefined;
    const [name = "", scope = ""] = Object.entries(exact.parse(id) ?? {})[0] ?? [];
    if (!scope.endsWith("/") || !id.startsWith(scope)) return undefined;
    if (!holds(exact.part(name, subject), (own) => !own.endsWith("/"))) return undefined;
    return {
      severity: "warning",
      message: `The ID has a slash after ${name}, and the resource has none. The provider keeps it, so the plan replaces the imported object.`,
      correctedId: scope.slice(0, -1) + id.slice(scope.length),
    };
  }

  function validate(id: string, subject?: Subject): IdProblem | undefined {
    const noted = notes.validate?.(id, subject);
    if (noted) return noted;
    const proper = respelt(id);
    if (proper) return valueProblem(proper.id) ?? spellingProblem(proper) ?? straySlash(id, subject);
    const message = exact.validate?.(id)?.message ?? `The ID is not of the form ${forms[0] ?? ""}.`;
    return { severity: "error", message: message + whoseId(id, type) };
  }

  /** State holds the import ID as `id`, in the spelling of the release that wrote it. */
  function storedId(subject: Subject | undefined): Fact {
    if (subject?.kind !== "state") return absent;
    return derive(subject.get("id"), (id) => {
      const proper = respelt(id);
      return proper ? known(proper.id) : absent;
    });
  }

  function part(name: string, subject: Subject): Fact {
    const stored = storedId(subject);
    if (stored.kind === "absent") return exact.part(name, subject);
    return derive(stored, (id) => {
      const value = exact.parse(id)?.[name];
      return value === undefined ? absent : known(value);
    });
  }

  function build(valueFor: (name: string) => Fact, subject?: Subject): Fact {
    const stored = storedId(subject);
    if (stored.kind !== "absent") return stored;
    return (subject && notes.whyUnbuilt?.(subject)) ?? exact.build(valueFor);
  }

  return { forms: exact.forms, parts: exact.parts, parse, validate, part, build };
}
