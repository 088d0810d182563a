import type { ProviderDeclaration, Subject } from "@tfcustoms/core";
import { types } from "./declare-type.js";
import { isHelm, readCluster } from "./scopes.js";
import { helmRelease } from "./services/helm.js";

/** The Helm provider has the same settings, inside `kubernetes`. */
const inBoth = (...settings: string[]): string[] => settings.flatMap((name) => [name, `kubernetes.${name}`]);

const NAMESPACE = { id: (namespace: Subject) => namespace.get("metadata.name") };

/** What is known of the Kubernetes provider, and of the Helm provider, whose major versions are the same. */
export const provider: ProviderDeclaration = {
  sources: ["hashicorp/kubernetes", "hashicorp/helm", "opentofu/kubernetes", "opentofu/helm"],
  releases: types.releases,
  type: (name, version, source) => (name === "helm_release" ? helmRelease(version) : types.type(name, version, source)),
  lacksType: (name, version, source) => !isHelm(source) && types.lacksType(name, version, source),
  publicSettings: inBoth("host", "config_path", "config_paths", "config_context", "config_context_cluster"),
  harmlessSettings: ["ignore_annotations", "ignore_labels", "registry", "registries", "debug", "burst_limit"],
  tagArguments: ["metadata.labels", "metadata.annotations"],
  uniqueAttributes: ["metadata.uid"],
  credentials: {
    settings: inBoth("token", "password", "client_key", "config_path", "config_paths", "exec.command"),
    env: ["KUBE_TOKEN", "KUBE_PASSWORD", "KUBE_CLIENT_KEY_DATA", "KUBE_CONFIG_PATH", "KUBE_CONFIG_PATHS"],
  },
  data: { kubernetes_namespace: NAMESPACE, kubernetes_namespace_v1: NAMESPACE },
  scopes: { cluster: { read: readCluster } },
};
