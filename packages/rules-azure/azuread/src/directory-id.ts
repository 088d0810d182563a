import { defineId, known, valueOf, absent, type IdGrammar, type IdProblem } from "@tfcustoms/core";
import { partNames, satisfies } from "@tfcustoms/core/kit";
import { PARTS } from "./parts.js";
import type { AzureadNotes } from "./services/notes.js";

const GRAPH_URL = /^https:\/\/graph\.[\w.]+\/(?:v1\.0|beta)(?=\/)/;

function grammarOf(form: string, notes: AzureadNotes, validate?: IdGrammar["validate"]): IdGrammar {
  const parts = Object.fromEntries(partNames(form).map((name) => [name, notes.parts?.[name] ?? PARTS[name] ?? {}]));
  if (!form.startsWith("/")) return defineId([form], { parts, validate });
  return defineId([form], { parts, validate, syntax: "path", tolerates: ["no-leading-slash", "trailing-slash"] });
}

/** The grammar of a type in one version. An ID in its other form, or as a URL of Graph, is written out in this one. */
export function directoryId(notes: AzureadNotes, version: string): IdGrammar | undefined {
  const { form, earlierForm = form, since = "3.0.0" } = notes;
  const isEarlier = satisfies(version, `< ${since}`);
  const own = isEarlier ? earlierForm : form;
  const other = isEarlier ? form : earlierForm;
  if (!own) return undefined;
  const plain = grammarOf(own, notes);
  // An object's bare ID is what the portal shows, so people try it for the types that never took one, too.
  const alternatives = [other, partNames(own).length === 1 ? own.replace(/^.*(\{.*\}).*$/, "$1") : undefined];
  const mistaken = alternatives.flatMap((each) => (each && each !== own ? grammarOf(each, notes) : []));

  function validate(id: string): IdProblem | undefined {
    if (plain.parse(id)) return undefined;
    const path = id.replace(GRAPH_URL, "");
    const parts = [plain, ...mistaken].map((grammar) => grammar.parse(path)).find(Boolean);
    if (!parts || (!path.includes("/") && !/^[\w-]{20,}$/.test(path))) return undefined;
    const correctedId = valueOf(plain.build((name) => (parts[name] === undefined ? absent : known(parts[name]))));
    const cause =
      path === id ? `In this release the form is ${plain.forms[0] ?? ""}.` : "The ID is a URL of Microsoft Graph.";
    return { severity: "error", message: `The provider refuses the ID. ${cause}`, correctedId };
  }
  return grammarOf(own, notes, validate);
}
