import { type IdGrammar, type TypeDeclaration, valueOf } from "@tfcustoms/core";
import { familyOf } from "../../packages/rules-google/src/ids/iam-family.js";
import { services } from "../../packages/rules-google/src/services/all-services.js";
import { history } from "../../packages/rules-google/src/table/history.js";
import type { Values } from "../provider/schema.js";
import type { GoogleProvider } from "./google-provider.js";
import { plainSubject } from "./plain-subject.js";
import { sampleIds } from "./sample-ids.js";

/** How a type's built ID fared: `assigned` where it needs something from the cloud, else a fault or `proven`. */
export type Proof = "proven" | "assigned" | { readonly fault: string };

const build = (type: string, declaration: TypeDeclaration, grammar: IdGrammar, values: Values): string | undefined => {
  const subject = plainSubject(type, declaration, values);
  return valueOf(grammar.build((name) => grammar.part(name, subject), subject));
};

/**
 * Imports a sample ID, and takes the arguments that the importer stores, in its own spelling, as a configuration. The
 * ID that is built from those must be accepted, land in the same arguments and lead to the same request.
 */
export async function proveBuiltId(
  provider: GoogleProvider,
  type: string,
  declaration: TypeDeclaration,
  grammar: IdGrammar,
): Promise<Proof> {
  const [sample = ""] = sampleIds(type, grammar);
  const first = await provider.ask(type, sample);
  if (!first.accepted) return { fault: `${sample} is refused: ${first.error}` };

  // The importer of a member or a binding needs the API. That of the policy stores the same parent without it.
  const policy = type.replace(/_iam_(?:member|binding|audit_config)$/, "_iam_policy");
  const stored =
    first.state ?? (policy === type ? {} : (await provider.ask(policy, sample.split(" ")[0] ?? "", false)).state);
  const settable =
    provider.schema.resources
      .get(type)
      ?.attributes.filter((each) => (each.optional || each.required) && each.name !== "id") ?? [];
  const parts = Object.entries(grammar.parse(sample) ?? {});
  const fromId = Object.fromEntries(parts.map(([name, value]) => [grammar.parts[name]?.argument ?? name, value]));
  const config = Object.fromEntries(settable.map(({ name }) => [name, stored?.[name] ?? fromId[name]]));

  // A peering has no project, and takes its network only as a link.
  if (type === "google_compute_network_peering")
    config.network = `projects/${fromId.project ?? ""}/global/networks/${fromId.network ?? ""}`;

  const built = build(type, declaration, grammar, config);
  const fromState = build(type, declaration, grammar, {
    ...fromId,
    ...config,
    ...Object.fromEntries(Object.entries(first.state ?? {}).filter(([, value]) => value)),
  });
  if (fromState === undefined) return { fault: "no ID is built from its state" };
  for (const id of new Set([built ?? sample, fromState])) {
    const again = id === sample ? first : await provider.ask(type, id);
    const moved = settable.find(({ name }) => again.state?.[name] !== first.state?.[name]);
    if (!again.accepted || again.path !== first.path || moved)
      return { fault: `${id} is built, which does not import as ${sample} does` };
  }
  const isIgnored = (name: string): boolean =>
    services.notesOn(familyOf(type).key, history.newest).ignores?.name === name;
  const lost = parts.find(
    ([name, value = ""]) =>
      !isIgnored(name) && value.startsWith("x-") && !JSON.stringify([stored, first.path]).includes(value),
  );
  if (lost && built && (first.state ?? policy !== type))
    return { fault: `the provider does nothing with the ${lost[0]} of ${sample}` };
  return built === undefined ? "assigned" : "proven";
}
