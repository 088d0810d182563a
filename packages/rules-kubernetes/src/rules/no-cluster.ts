import { defineRule, type Graph, type Import, type Problem, type ProviderConfig } from "@tfcustoms/core";
import { groupBy, says } from "@tfcustoms/core/kit";
import { sourcePath } from "../links.js";
import { isHelm, mayHaveKubeconfig, settingPath } from "../scopes.js";

const importsByProvider = (graph: Graph) => groupBy(graph.imports(), ({ provider }) => provider);

/** The import command refuses such a configuration outright, which core reports. A plan goes on without the address. */
function lacksAddress(provider: ProviderConfig, imports: readonly Import[]): Problem | undefined {
  const path = settingPath(provider, "host");
  // Since version 3 of the Helm provider, `kubernetes` is one argument that holds the host.
  const holdsHost = (setting: string): boolean =>
    setting === path || (setting === "kubernetes" && provider.get(path).kind === "unknown");
  const host = provider.unknownSettings("block").find(({ setting }) => holdsHost(setting));
  if (host?.fact.to !== "engine" || mayHaveKubeconfig(provider)) return undefined;
  const [address, ...also] = imports.map((target) => target.address);
  const outcome = isHelm(provider.source) ? "finds no cluster" : "asks localhost";
  return {
    message: `${provider.name} does not know its cluster's address, because ${host.fact.because}. It ${outcome}, and the import fails.`,
    address,
    also,
    at: host.at,
    chain: host.chain,
  };
}

const CAUSES = "Its host is not known during the import, or it has neither host nor config_path.";

/** The provider has no cluster to talk to. */
export const noCluster = defineRule({
  name: "no-cluster",
  severity: "warning",
  summary: "The provider lacks its cluster's address and falls back to localhost",
  concerns: "provider",
  why: "A provider whose host is unknown runs as if it were not set. It does not read KUBECONFIG or ~/.kube/config in its place.",
  fix: "Import or apply the cluster first, and its objects in a second run. Or set config_path in a temporary *_override.tf file.",
  links: [sourcePath("kubernetes/provider.go")],
  supersedes: ["core/provider-unknown-value"],
  example: `resource "terraform_data" "cluster" {}

provider "kubernetes" {
  host = terraform_data.cluster.id
}

resource "kubernetes_namespace_v1" "shop" {
  metadata {
    name = "shop"
  }
}

import {
  to = kubernetes_namespace_v1.shop
  id = "shop"
}`,
  provider(provider, graph) {
    const imports = graph.via === "block" ? graph.memo(importsByProvider).get(provider) : undefined;
    return imports && lacksAddress(provider, imports);
  },
  logs: [
    says(
      /Get "?http:\/\/localhost(?::80)?\/apis?\b/,
      `The Kubernetes provider has no cluster, and asked localhost. ${CAUSES}`,
    ),
    says(
      /cannot create REST client: no client config|invalid configuration: no configuration has been provided/,
      `The provider has no cluster to ask. ${CAUSES}`,
    ),
  ],
});
