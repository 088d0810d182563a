import { objectOf, objectsIn, parseDocument, textOf, type Document, type JsonObject } from "../source/document.js";
import { InputError } from "../source/input-error.js";

/** A variable of an HCP Terraform workspace. A sensitive one has no value. */
export interface RemoteVariable {
  readonly value: string | undefined;
  readonly hcl: boolean;
  /** It belongs to a variable set, and not to the workspace itself. */
  readonly inSet: boolean;
  /** Its set has priority, and so beats the command line too. */
  readonly hasPriority: boolean;
}

/** A workspace's variables, by name. */
export interface RemoteVariables {
  readonly terraform: ReadonlyMap<string, RemoteVariable>;
  readonly env: ReadonlyMap<string, RemoteVariable>;
}

const REMEDY = "Save what GET /api/v2/workspaces/WORKSPACE_ID/all-vars returns.";

/** Reads the answer of the workspace variables API. */
export function parseRemoteVariables(document: Document): RemoteVariables {
  const json = parseDocument(document, REMEDY);
  if (!Array.isArray(json.data)) throw new InputError(`${document.name} has no list of variables in "data". ${REMEDY}`);
  const variables = { terraform: new Map<string, RemoteVariable>(), env: new Map<string, RemoteVariable>() };
  const entries = objectsIn(json.data);
  const total = objectOf(objectOf(json.meta).pagination)["total-count"];
  if (typeof total === "number" && total > entries.length) {
    throw new InputError(
      `${document.name} has ${entries.length} of ${total} variables. Join the "data" of all its pages.`,
    );
  }
  const related = (entry: JsonObject, name: string): JsonObject[] =>
    objectsIn([objectOf(objectOf(entry.relationships)[name]).data].flat());
  // Only a set with priority overwrites a variable of the workspace itself.
  const withPriority = new Set(
    entries.flatMap((entry) =>
      related(entry, "varset").length === 0 ? related(entry, "overwriter").map(({ id }) => id) : [],
    ),
  );
  entries.forEach((entry, index) => {
    const { key, value, sensitive, category, hcl } = objectOf(entry.attributes);
    if (typeof key !== "string") throw new InputError(`${document.name}: data[${index}] has no key. ${REMEDY}`);
    if (related(entry, "overwriter").length > 0) return;
    const inSet = related(entry, "varset").length > 0;
    const ofCategory = variables[category === "env" ? "env" : "terraform"];
    if (inSet && ofCategory.has(key)) return;
    ofCategory.set(key, {
      value: sensitive === true ? undefined : (textOf(value) ?? ""),
      hcl: hcl === true,
      inSet,
      hasPriority: withPriority.has(entry.id),
    });
  });
  return variables;
}
