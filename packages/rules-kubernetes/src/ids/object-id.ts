import {
  defineId,
  firstSet,
  known,
  unknown,
  type Fact,
  type IdGrammar,
  type IdPart,
  type IdProblem,
  type Subject,
} from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";

const NAME: IdPart = {
  argument: "metadata.name",
  pattern: /[^/]+/,
  from: (object) =>
    firstSet(nonEmpty(object.get("metadata.name")), () =>
      object.type.startsWith("kubernetes_default_service_account")
        ? known("default")
        : unknown("the cluster makes its name from generate_name"),
    ),
};

/** The namespace of an object whose kind has one. */
export const namespaceOf = (object: Subject): Fact =>
  firstSet(nonEmpty(object.get("metadata.namespace")), known("default"));

const NAMESPACE: IdPart = { argument: "metadata.namespace", from: namespaceOf };

const hasNoNamespace = (id: string): IdProblem | undefined =>
  id.includes("/")
    ? { severity: "error", message: "This kind of object belongs to the whole cluster, so its ID is its name alone." }
    : undefined;

const needsNamespace = (id: string): IdProblem | undefined =>
  /[/:]/.test(id)
    ? undefined
    : { severity: "error", message: "The ID must be namespace/name, even where the namespace is default." };

/** The grammar of a type that has a `metadata` block. */
export function objectId(forms: readonly string[]): IdGrammar {
  return forms.includes("{name}")
    ? defineId(["{name}"], { parts: { name: NAME }, validate: hasNoNamespace })
    : defineId(["{namespace}/{name}"], { parts: { namespace: NAMESPACE, name: NAME }, validate: needsNamespace });
}
