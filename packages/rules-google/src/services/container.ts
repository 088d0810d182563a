import { type Fact, holds, type UnreadArgument } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { issue, sourcePath } from "../links.js";
import { namePrefix } from "./compute.js";
import type { GoogleNotes } from "./type-notes.js";

const initialNodeCount: UnreadArgument = {
  argument: "initial_node_count",
  severity: "info",
  because: "the API reports the count that it has now, which is often 0 or the size after a resize",
  link: issue(4963),
};

function isResourceName(cluster: Fact): boolean {
  const hasSlash = (piece: unknown): boolean => typeof piece === "string" && piece.includes("/");
  return cluster.kind === "unknown" ? (cluster.pieces?.some(hasSlash) ?? false) : holds(cluster, hasSlash);
}

/** Google Kubernetes Engine. */
export const container: Service<GoogleNotes> = {
  google_container_cluster: { id: true, unread: [initialNodeCount] },
  google_container_node_pool: {
    id: true,
    unread: [
      initialNodeCount,
      namePrefix,
      {
        argument: "cluster",
        when: (subject) => isResourceName(subject.get("cluster")),
        because: "the import stores the cluster's short name, and the resource has its full ID",
        fix: "Set cluster to the cluster's name, and location to its location.",
        link: sourcePath("services/container"),
      },
    ],
  },
  google_container_registry: { instead: "Apply it: it only makes sure that the registry's bucket exists." },
};
