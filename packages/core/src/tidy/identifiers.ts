import { valueOf } from "../model/fact.js";
import type { Resource } from "../model/resource.js";
import { lists, namesIn } from "./draft.js";
import type { Evidence } from "./evidence.js";
import { isOwnName } from "./nouns.js";

/** An attribute by which other objects can name a resource's object. */
export interface Identifier {
  readonly resource: Resource;
  readonly attribute: string;
  readonly value: string;
  /** A `name` was chosen by a person, so anything else may have it too. A `unique` value is long or random. */
  readonly kind: "name" | "short-id" | "unique";
}

/**
 * Computed attributes that stand for the object itself, the preferred first. Most others, such as `vpc_id` or
 * `owner_id`, stand for something that it belongs to.
 */
const OWN_ATTRIBUTES = namesIn(`
  arn self_link url id email member name uri fqdn dns_name domain_name endpoint address public_ip repository_url
  invoke_arn execution_arn qualified_arn stream_arn bucket_domain_name bucket_regional_domain_name root_resource_id
  principal_id
`);

function kindOf(value: string): Identifier["kind"] {
  const isStructured = value.length >= 12 && /[:/@.]/.test(value);
  const isRandom =
    /(?=[A-Za-z\d]{0,40}\d)(?=[A-Za-z\d]{0,40}[A-Za-z])[A-Za-z\d]{8}/.test(value) || /^[a-z]+-[\da-f]{8,}$/.test(value);
  return isStructured || isRandom ? "unique" : "short-id";
}

/** The identifiers of one resource. `derived` is the same resource, with what the IDs show of its account. */
export function identifiersOf(resource: Resource, derived: Resource, evidence: Evidence | undefined): Identifier[] {
  const { type, provider } = resource;
  const schema = provider.declaration?.tidy?.().schema(type);
  const isReported = (name: string): boolean =>
    lists(schema?.computed, name) && (provider.declaration?.uniqueAttributes?.includes(name) ?? false);
  const written = new Map<string, string>();
  for (const name of resource.names()) {
    const value = valueOf(resource.get(name));
    if (value && !isReported(name)) written.set(name, value);
  }
  const names = [...written].filter(([name]) => isOwnName(type, name));
  const found: Identifier[] = names.map(([attribute, value]) => ({ resource, attribute, value, kind: "name" }));

  // A bucket's policy has the bucket's ID, and a setting of the account has the account's. Neither is their own.
  const scopes = Object.keys(provider.declaration?.scopes ?? {}).map((name) => valueOf(derived.provider.scope(name)));
  const borrowed = new Set([...written.values(), ...scopes]);
  const declared = Object.keys(resource.declaration?.attributes ?? {});
  const ownIds = [...(evidence?.attributes.keys() ?? []), ...declared].filter(
    (name) => name.endsWith("_id") && isOwnName(type, name),
  );
  for (const attribute of new Set([...ownIds, ...OWN_ATTRIBUTES])) {
    if (written.has(attribute)) continue;
    const canDerive =
      attribute === "id" || attribute === "arn" || declared.includes(attribute) || isReported(attribute);
    const value =
      evidence?.attributes.get(attribute) ?? (canDerive ? valueOf(derived.attribute(attribute)) : undefined);
    if (value && !borrowed.has(value)) found.push({ resource, attribute, value, kind: kindOf(value) });
  }
  return found;
}
