import type { Fact, Subject } from "@tfcustoms/core";
import { namespaceOf } from "../ids/object-id.js";
import { kubeContext } from "../scopes.js";
import { kindOf } from "./shared-kinds.js";

/** What a name may hold, and so what needs no escape in a JSONPath. */
const NAME = /^[\w.:-]+$/;

/** A command that prints the whole ID of each object whose name the cluster made from the same `generate_name`. */
export function generatedNameQuery(object: Subject, isNamespaced: boolean): (string | Fact)[] | undefined {
  const prefix = object.get("metadata.generate_name");
  if (prefix.kind !== "known" || !NAME.test(prefix.value)) return undefined;
  const kind = kindOf(object.type).replace(/^kubernetes_|_/g, "");
  const context = kubeContext(object.provider);

  const id = isNamespaced ? "{.metadata.namespace}/{.metadata.name}" : "{.metadata.name}";
  return [
    "kubectl",
    "get",
    kind,
    ...(context.kind === "absent" ? [] : ["--context", context]),
    ...(isNamespaced ? ["--namespace", namespaceOf(object)] : []),
    "--output",
    `jsonpath={range .items[?(@.metadata.generateName=="${prefix.value}")]}${id}{"\\n"}{end}`,
  ];
}
