// Tags that every bucket and queue must have. Use it with: tfcustoms check --pack ./required-tags.mjs
import { definePack, defineRule } from "@tfcustoms/core";

export const requiredTags = defineRule({
  name: "required-tags",
  severity: "warning",
  types: ["aws_s3_bucket", "aws_sqs_queue"],
  why: "The bill is split by tags.",
  fix: "Add the tags to the resource.",
  // The settings change this: { "ruleOptions": { "tags/required-tags": { "keys": ["Team"] } } }
  options: { keys: ["Owner"] },
  resource(resource, graph, { keys }) {
    const tags = resource.entries("tags");
    const missing = keys.filter((key) => !tags.known.has(key)).join(", ");
    if (missing === "") return undefined;
    if (!tags.complete)
      return { severity: "unchecked", message: `Its tags are partly unknown, and may lack ${missing}.` };
    return { message: `It lacks the tags ${missing}.`, at: resource.at("tags") };
  },
});

export default definePack({ name: "tags", rules: [requiredTags] });
