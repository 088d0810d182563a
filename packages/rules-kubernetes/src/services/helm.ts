import { defineId, firstSet, known, type Subject, type TypeDeclaration } from "@tfcustoms/core";
import { nonEmpty, satisfies } from "@tfcustoms/core/kit";

const namespaceOf = (release: Subject) =>
  firstSet(nonEmpty(release.get("namespace")), nonEmpty(release.provider.env("HELM_NAMESPACE")), known("default"));

/** The one type of the Helm provider. */
export const helmRelease = (version: string): TypeDeclaration => ({
  id: defineId(["{namespace}/{release_name}"], {
    parts: { namespace: { from: namespaceOf }, release_name: { argument: "name" } },
  }),
  identity: satisfies(version, ">= 3.1.0") && { required: ["release_name"], optional: ["namespace"] },
  forceNew: ["name", "namespace"],
  attributes: { id: (release) => release.get("name"), namespace: namespaceOf },
  // Any change upgrades the release, so no argument is harmless.
  harmless: [],
  sensitive: ["repository_password", "set_sensitive.value"],
});
