import { objectOf, objectsIn, parseDocument, textOf, type Document, type JsonObject } from "../source/document.js";
import { InputError } from "../source/input-error.js";
import { expandFlatmap } from "./flatmap.js";
import type { State, StoredInstance } from "./state.js";
import { InstanceReader } from "./stored-instance.js";

const REMEDY = "`terraform state pull` (or `tofu state pull`) prints the state that is wanted.";

function version4(json: JsonObject, reader: InstanceReader): StoredInstance[] {
  if (!Array.isArray(json.resources ?? [])) reader.refuse("resources is not a list");
  return objectsIn(json.resources).flatMap((resource) =>
    objectsIn(resource.instances)
      .filter((instance) => instance.deposed === undefined)
      .map((instance) =>
        reader.read(resource.module, resource, instance.index_key, {
          provider: textOf(instance.provider) ?? textOf(resource.provider) ?? "",
          attributes: instance.attributes_flat
            ? expandFlatmap(objectOf(instance.attributes_flat))
            : objectOf(instance.attributes),
          sensitive: Array.isArray(instance.sensitive_attributes)
            ? instance.sensitive_attributes.flatMap((path) => textOf(objectsIn(path)[0]?.value) ?? [])
            : [],
        }),
      ),
  );
}

function version3(json: JsonObject, reader: InstanceReader): StoredInstance[] {
  return objectsIn(json.modules).flatMap(({ path, resources }) => {
    const module = (Array.isArray(path) ? path.slice(1) : []).map((name) => `module.${String(name)}`).join(".");
    return Object.entries(objectOf(resources)).flatMap(([key, record]) => {
      const [, data, type, name, index] = /^(data\.)?([^.]+)\.([^.]+)(?:\.(\d+))?$/.exec(key) ?? [];
      const { primary, provider } = objectOf(record);
      if (!primary) return [];
      const { id, attributes } = objectOf(primary);
      return reader.read(module, { mode: data && "data", type, name }, index && Number(index), {
        provider: textOf(provider) ?? "",
        attributes: { id, ...expandFlatmap(objectOf(attributes)) },
        sensitive: [],
      });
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
      if (resource.deposed_key !== undefined) continue;
      const attributes = objectOf(resource.values);
      const sensitive = sensitiveAttributes(resource.sensitive_values, attributes);
      const provider = textOf(resource.provider_name) ?? "";
      instances.push(reader.read(module.address, resource, resource.index, { provider, attributes, sensitive }));
    }
  }
  return instances;
}

/** Reads a state of version 3 or 4, or what `show -json` prints of one. */
export function parseState(document: Document): State {
  const json = parseDocument(document, REMEDY);
  const reader = new InstanceReader(document.name);
  const engineVersion = textOf(json.terraform_version);
  if ("planned_values" in json || "resource_changes" in json) {
    throw new InputError(`${document.name} is a plan, not a state. Give it with --plan. ${REMEDY}`);
  }
  if ("format_version" in json) return { engineVersion, instances: shownInstances(json, reader) };
  if (json.version === 4) return { engineVersion, instances: version4(json, reader) };
  if (json.version === 3 && "backend" in json && !objectsIn(json.modules).some(hasResources)) {
    throw new InputError(`${document.name} records the backend's settings and holds no resources. ${REMEDY}`);
  }
  if (json.version === 3) return { engineVersion, instances: version3(json, reader) };
  const found = typeof json.version === "number" ? `a state of version ${json.version}` : "not a state";
  throw new InputError(`${document.name} is ${found}; versions 3 and 4 can be read. ${REMEDY}`);
}

const hasResources = (module: JsonObject): boolean => Object.keys(objectOf(module.resources)).length > 0;
