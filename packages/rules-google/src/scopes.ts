import {
  type Fact,
  firstSet,
  mapFact,
  type ProviderConfig,
  type ScopeDeclaration,
  type Subject,
  unknown,
} from "@tfcustoms/core";
import { placeInState } from "./ids/place-in-state.js";
import { rewriteName } from "./ids/rewrite.js";

const VARIABLES = {
  project: ["GOOGLE_PROJECT", "GOOGLE_CLOUD_PROJECT", "GCLOUD_PROJECT", "CLOUDSDK_CORE_PROJECT"],
  region: ["GOOGLE_REGION", "GCLOUD_REGION", "CLOUDSDK_COMPUTE_REGION"],
  zone: ["GOOGLE_ZONE", "GCLOUD_ZONE", "CLOUDSDK_COMPUTE_ZONE"],
};

/** A setting that the provider lends to IDs and resources that lack it. */
export type ScopeName = keyof typeof VARIABLES;

/** Whether a part of an ID is one of those settings. */
export const isScopeName = (name: string): name is ScopeName => Object.hasOwn(VARIABLES, name);

/** What follows the last slash: the short name in a resource name or self link. */
export const lastSegment = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** The region that a zone lies in. */
export const regionOfZone = (zone: string): string => lastSegment(zone).replace(/-[^-]*$/, "");

/** A setting as the provider has it: from its block, else from `--given`, else from its environment. */
export function readSetting(provider: ProviderConfig, name: ScopeName): Fact {
  const fromEnvironment = VARIABLES[name].map((variable) => () => provider.env(variable));
  const sources = [() => provider.get(name), () => provider.given(`google.${name}`), ...fromEnvironment];
  // An empty value counts as unset.
  return firstSet(...sources.map((read) => () => rewriteName(read(), (value) => lastSegment(value) || undefined)));
}

/**
 * The project, region or zone of a resource that sets none: its provider's, or unknown where nothing that we can see
 * sets it. An object in state is where its own name says.
 */
export function providerScope(subject: Subject, name: ScopeName): Fact {
  if (subject.kind === "state") return placeInState(subject, name);
  const { provider } = subject;
  const because = `neither the resource nor provider ${provider.name} sets a ${name}`;
  return firstSet(provider.scope(name), unknown(because, `Pass --given google.${name}=VALUE, or set ${name}.`));
}

const fromClient =
  (attribute: string): ScopeDeclaration["lookup"] =>
  () => ({ data: "google_client_config", attribute });

/** Where a Google provider configuration looks for objects. */
export const SCOPES: Record<ScopeName, ScopeDeclaration> = {
  project: { read: (provider) => readSetting(provider, "project"), lookup: fromClient("project") },
  // The data source does not work a region out from a zone, so it cannot stand in for one.
  region: {
    read: (provider) =>
      firstSet(readSetting(provider, "region"), () => mapFact(readSetting(provider, "zone"), regionOfZone)),
  },
  zone: { read: (provider) => readSetting(provider, "zone"), lookup: fromClient("zone") },
};
