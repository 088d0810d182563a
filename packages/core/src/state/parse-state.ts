import { objectOf, objectsIn, parseDocument, textOf, type Document, type JsonObject } from "../source/document.js";
import { InputError } from "../source/input-error.js";
import { remember } from "../source/once.js";
import { expandFlatmap } from "./flatmap.js";
import { stateOf, type State, type StoredInstance } from "./state.js";
import { InstanceReader } from "./stored-instance.js";

const REMEDY = "`terraform state pull` (or `tofu state pull`) prints the state that is wanted.";

/** Each format has its own fields for these two. */
export function statusOf(isDeposed: boolean, isTainted: boolean): StoredInstance["status"] {
  if (isDeposed) return "deposed";
  return isTainted ? "tainted" : "current";
}

function version4(json: JsonObject, reader: InstanceReader): StoredInstance[] {
  if (!Array.isArray(json.resources ?? [])) reader.refuse("resources is not a list");
  return objectsIn(json.resources).flatMap((resource) =>
    objectsIn(resource.instances).map((instance) =>
      reader.read(resource.module, resource, instance.index_key, {
        provider: textOf(instance.provider) ?? textOf(resource.provider) ?? "",
        attributes: instance.attributes_flat
          ? expandFlatmap(objectOf(instance.attributes_flat))
          : objectOf(instance.attributes),
        sensitive: Array.isArray(instance.sensitive_attributes)
          ? instance.sensitive_attributes.flatMap((path) => textOf(objectsIn(path)[0]?.value) ?? [])
          : [],
        status: statusOf(instance.deposed !== undefined, instance.status === "tainted"),
      }),
    ),
  );
}

function version3(json: JsonObject, reader: InstanceReader): StoredInstance[] {
  return objectsIn(json.modules).flatMap(({ path, resources }) => {
    const module = (Array.isArray(path) ? path.slice(1) : []).map((name) => `module.${String(name)}`).join(".");
    return Object.entries(objectOf(resources)).flatMap(([key, record]) => {
      const [, data, type, name, index] = /^(data\.)?([^.]+)\.([^.]+)(?:\.(\d+))?$/.exec(key) ?? [];
      const { primary, deposed, provider } = objectOf(record);
      return objectsIn([primary, deposed].flat()).map((object) =>
        reader.read(module, { mode: data && "data", type, name }, index && Number(index), {
          provider: textOf(provider) ?? "",
          attributes: { id: object.id, ...expandFlatmap(objectOf(object.attributes)) },
          sensitive: [],
          status: statusOf(object !== primary, object.tainted === true),
        }),
      );
    });
  });
}

/** The top-level attributes under which a tree of sensitivity marks has a `true`. */
export function sensitiveAttributes(marks: unknown, attributes: JsonObject): string[] {
  if (marks === true) return Object.keys(attributes);
  const marked = (tree: unknown): boolean =>
    tree === true || (typeof tree === "object" && tree !== null && Object.values(tree).some(marked));
  const byName = objectOf(marks);
  return Object.keys(byName).filter((name) => marked(byName[name]));
}

/** Reads the form in which `show -json` prints a state, alone or as a plan's prior state. */
export function shownInstances(shown: JsonObject, reader: InstanceReader): StoredInstance[] {
  const modules = [objectOf(objectOf(shown.values).root_module)];
  const instances: StoredInstance[] = [];
  for (const module of modules) {
    for (const child of objectsIn(module.child_modules)) modules.push(child);
    for (const resource of objectsIn(module.resources)) {
      const attributes = objectOf(resource.values);
      const sensitive = sensitiveAttributes(resource.sensitive_values, attributes);
      const provider = textOf(resource.provider_name) ?? "";
      const status = statusOf(resource.deposed_key !== undefined, resource.tainted === true);
      instances.push(
        reader.read(module.address, resource, resource.index, { provider, attributes, sensitive, status }),
      );
    }
  }
  return instances;
}

/** Each environment of a root module is loaded with the same state, and so is the old root of a handover. */
const parsed = new WeakMap<Document, State>();

/** Reads a state of version 3 or 4, or what `show -json` prints of one. */
export const parseState = (document: Document): State => remember(parsed, document, () => readState(document));

function readState(document: Document): State {
  const json = parseDocument(document, REMEDY);
  const reader = new InstanceReader(document.name);
  const engineVersion = textOf(json.terraform_version);
  if ("planned_values" in json || "resource_changes" in json) {
    throw new InputError(`${document.name} is a plan, not a state. Give it with --plan. ${REMEDY}`);
  }
  if ("format_version" in json) return stateOf(engineVersion, shownInstances(json, reader));
  if (json.version === 4) return stateOf(engineVersion, version4(json, reader));
  if (json.version === 3 && "backend" in json && !objectsIn(json.modules).some(hasResources)) {
    throw new InputError(`${document.name} records the backend's settings and holds no resources. ${REMEDY}`);
  }
  if (json.version === 3) return stateOf(engineVersion, version3(json, reader));
  const found = typeof json.version === "number" ? `a state of version ${json.version}` : "not a state";
  throw new InputError(`${document.name} is ${found}; versions 3 and 4 can be read. ${REMEDY}`);
}

const hasResources = (module: JsonObject): boolean => Object.keys(objectOf(module.resources)).length > 0;
