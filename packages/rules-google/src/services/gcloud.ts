import { concat, type Fact, firstSet, mapFact, type Subject, type TypeDeclaration } from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";
import { rewriteName } from "../ids/rewrite.js";
import { lastSegment, providerScope, regionOfZone } from "../scopes.js";

/** The project that a resource lives in. */
export const projectOf = (subject: Subject): Fact =>
  firstSet(rewriteName(subject.get("project"), lastSegment), () => providerScope(subject, "project"));

/** The region that a resource lives in. */
export const regionOf = (subject: Subject): Fact =>
  firstSet(
    rewriteName(subject.get("region"), lastSegment),
    () => mapFact(subject.get("zone"), regionOfZone),
    () => providerScope(subject, "region"),
  );

/** The `--project` flag for a resource. */
export const inProject = (subject: Subject): Fact => concat("--project=", projectOf(subject));

/** The flag for a `parent` such as `folders/1`: `--folder=1`. */
export const inParent = (subject: Subject): Fact =>
  rewriteName(subject.get("parent"), (parent) => `--${parent.replace(/s\//, "=")}`);

/** A `--filter` flag that wants a field to equal a value. */
export const where = (field: string, value: Fact): Fact =>
  concat(
    `--filter=${field}="`,
    rewriteName(value, (text) => text.replace(/["\\]/g, "\\$&")),
    '"',
  );

/** The words of a gcloud command that prints one field. Nothing, if the resource lacks an argument that it needs. */
export function gcloud(command: string, flags: readonly Fact[], printed = "name"): (string | Fact)[] | undefined {
  if (flags.some(({ kind }) => kind === "absent")) return undefined;
  return ["gcloud", ...command.split(" "), ...flags, `--format=value(${printed})`];
}

/** A query that runs as the service account which the subject's provider impersonates, if it has one. */
export function asProvider(query: TypeDeclaration["query"]): TypeDeclaration["query"] {
  if (!query) return undefined;
  return (subject, graph) => {
    const words = query(subject, graph);
    const account = nonEmpty(subject.provider.get("impersonate_service_account"));
    return words && account.kind !== "absent" ? [...words, concat("--impersonate-service-account=", account)] : words;
  };
}

/** A query for the object in a resource's project that has its display name. */
export const byDisplayName =
  (command: string, printed?: string) =>
  (subject: Subject): (string | Fact)[] | undefined =>
    gcloud(command, [inProject(subject), where("displayName", subject.get("display_name"))], printed);
