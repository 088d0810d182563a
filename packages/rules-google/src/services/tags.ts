import {
  absent,
  concat,
  type Fact,
  firstSet,
  holds,
  type IdProblem,
  type Lookup,
  mapFact,
  type Subject,
  unknown,
} from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { rewriteName } from "../ids/rewrite.js";
import { gcloud, where } from "./gcloud.js";
import type { GoogleNotes } from "./type-notes.js";

const byShortName =
  (data: string) =>
  (subject: Subject): Lookup => ({
    data,
    arguments: { parent: subject.get("parent"), short_name: subject.get("short_name") },
    yields: { name: "$.name" },
  });

const listing =
  (kind: string): GoogleNotes["query"] =>
  (subject) =>
    gcloud(`resource-manager tags ${kind} list`, [
      concat("--parent=", subject.get("parent")),
      where("shortName", subject.get("short_name")),
    ]);

/** A binding is named after its escaped parent and its value's number. */
function bindingName(subject: Subject): Fact {
  const parent = subject.get("parent");
  const value = rewriteName(subject.get("tag_value"), (text) => (text.startsWith("tagValues/") ? text : undefined));
  // The API spells the parent's project as a number, so a parent that has its ID does not give the name.
  const isNumber = (piece: string | object): boolean =>
    typeof piece === "string"
      ? !/\/projects\/\D/.test(piece)
      : "attribute" in piece && /^(?:number|folder_id)$/.test(String(piece.attribute));
  const isExact = parent.kind === "unknown" ? parent.pieces?.every(isNumber) : holds(parent, isNumber);
  const escaped = rewriteName(parent, (text) => text.replaceAll("/", "%2F"));
  return firstSet(
    mapFact(subject.get("name"), (name) => name.replace(/^tagBindings\//, "")),
    isExact ? concat(escaped, "/", value) : absent,
    unknown(`the name of ${subject.address} holds the numbers of its project and its tag value`),
  );
}

function validateName(id: string): IdProblem | undefined {
  const name = id.replace(/^(?:.*\/)?tagBindings\//, "");
  const message = "A binding's name is its parent with the slashes escaped as %2F, then tagValues/NUMBER.";
  return /^[^/]+\/tag(?:Values|Keys)\/./.test(name)
    ? undefined
    : { severity: name.includes("/tagValues/") ? "warning" : "error", message };
}

/** Resource Manager's tags. */
export const tags: Service<GoogleNotes> = {
  google_tags_tag_key: { global: true, lookup: byShortName("google_tags_tag_key"), query: listing("keys") },
  google_tags_tag_value: { global: true, lookup: byShortName("google_tags_tag_value"), query: listing("values") },
  google_tags_location_tag_binding: { validate: validateName },
  google_tags_tag_binding: {
    global: true,
    assigned: [],
    validate: validateName,
    parts: { name: { from: bindingName, mismatch: "ignored" } },
  },
};
