import {
  defineId,
  firstSet,
  valueOf,
  type IdGrammar,
  type IdPart,
  type IdProblem,
  type Subject,
} from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";

/** State wraps a value of any type in `value`, and after an import it holds only `object`. */
const PLACES = { resource: ["manifest"], state: ["manifest.value", "object.value", "manifest", "object"] };

const inManifest = (path: string): IdPart => ({
  argument: `manifest.${path}`,
  from: (subject) => nonEmpty(firstSet(...PLACES[subject.kind].map((place) => () => subject.get(`${place}.${path}`)))),
});

/** The grammar of an ID that is four or three pairs in any order. `partAt` says where a field of the object is written. */
function pairsId(partAt: (path: string) => IdPart): IdGrammar {
  const field = (path: string, pattern = /[^,=]+/): IdPart => ({ ...partAt(path), pattern });

  function lacksNamespace(id: string, subject?: Subject): IdProblem | undefined {
    const parts = grammar.parse(id);
    const configured = subject && valueOf(grammar.part("namespace", subject));
    if (!parts || parts.namespace !== undefined || configured === undefined || configured === "default")
      return undefined;
    return {
      severity: "warning",
      message: `The ID names no namespace, so the provider looks in default, and the resource has ${configured}.`,
    };
  }

  const grammar: IdGrammar = defineId(
    [
      "apiVersion={api_version},kind={kind},namespace={namespace},name={name}",
      "apiVersion={api_version},kind={kind},name={name}",
    ],
    {
      syntax: "pairs",
      parts: {
        api_version: field("apiVersion"),
        kind: field("kind"),
        namespace: field("metadata.namespace", /[^,=]*/),
        name: field("metadata.name"),
      },
      validate: lacksNamespace,
    },
  );
  return grammar;
}

/** The grammar of `kubernetes_manifest`. */
export const manifestId = (): IdGrammar => pairsId(inManifest);

/** The grammar of a type that sets some fields of another object, which its own arguments name. */
export const patchId = (): IdGrammar => pairsId((path) => ({ argument: path === "apiVersion" ? "api_version" : path }));
