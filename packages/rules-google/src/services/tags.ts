import {
  absent,
  concat,
  firstSet,
  holds,
  mapFact,
  unknown,
  type Fact,
  type Lookup,
  type Subject,
} from "@tfcustoms/core";
import { rewrite } from "../id/rewrite.js";
import type { Service } from "./type-spec.js";

const byShortName =
  (data: string) =>
  (subject: Subject): Lookup => ({
    data,
    arguments: { parent: subject.get("parent"), short_name: subject.get("short_name") },
    yields: { name: "$.name" },
  });

/** A binding is named after its escaped parent and its value's number. */
function bindingName(subject: Subject): Fact {
  const parent = subject.get("parent");
  const value = rewrite(subject.get("tag_value"), (text) => (text.startsWith("tagValues/") ? text : undefined));
  // The API spells the parent's project as a number, so a parent that has its ID does not give the name.
  const isExact = holds(parent, (text) => !/\/projects\/\D/.test(text));
  return firstSet(
    mapFact(subject.get("name"), (name) => name.replace(/^tagBindings\//, "")),
    isExact ? concat(mapFact(parent, encodeURIComponent), "/", value) : absent,
    unknown(`the name of ${subject.address} holds the numbers of its project and its tag value`),
  );
}

/** Resource Manager's tags. */
export const tags: Service = () => ({
  tags_tag_key: { global: true, lookup: byShortName("google_tags_tag_key") },
  tags_tag_value: { global: true, lookup: byShortName("google_tags_tag_value") },
  tags_tag_binding: {
    global: true,
    shapes: ["{_}/tagValues/{_}", "{_}/tagKeys/{_}"],
    builds: ["tagBindings/{name+}"],
    parts: { name: { from: bindingName, mismatch: "ignored" } },
  },
});
