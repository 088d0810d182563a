import { isObject, objectOf, objectsIn, parseDocument, textOf, type Document } from "../source/document.js";
import { InputError } from "../source/input-error.js";

/** A variable of an HCP Terraform workspace. A sensitive one has no value. */
export interface RemoteVariable {
  readonly value: string | undefined;
  readonly hcl: boolean;
  /** It belongs to a variable set, and not to the workspace itself. */
  readonly inSet: boolean;
}

/** A workspace's variables, by name. */
export interface RemoteVariables {
  readonly terraform: ReadonlyMap<string, RemoteVariable>;
  readonly env: ReadonlyMap<string, RemoteVariable>;
}

const REMEDY = "Save what GET /api/v2/workspaces/WORKSPACE_ID/vars returns.";

/** Reads the answer of the workspace variables API. */
export function parseRemoteVariables(document: Document): RemoteVariables {
  const json = parseDocument(document, REMEDY);
  if (!Array.isArray(json.data)) throw new InputError(`${document.name} has no list of variables in "data". ${REMEDY}`);
  const variables = { terraform: new Map<string, RemoteVariable>(), env: new Map<string, RemoteVariable>() };
  objectsIn(json.data).forEach((entry, index) => {
    const { key, value, sensitive, category, hcl } = objectOf(entry.attributes);
    if (typeof key !== "string") throw new InputError(`${document.name}: data[${index}] has no key. ${REMEDY}`);
    const inSet = isObject(objectOf(objectOf(entry.relationships).varset).data);
    const variable = { value: sensitive === true ? undefined : (textOf(value) ?? ""), hcl: hcl === true, inSet };
    const ofCategory = variables[category === "env" ? "env" : "terraform"];
    if (!inSet || !ofCategory.has(key)) ofCategory.set(key, variable);
  });
  return variables;
}
