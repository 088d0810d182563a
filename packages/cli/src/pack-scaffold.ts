/** The files of a new pack, by their names. `name` is in kebab case, and so needs no quoting. */
export const scaffold = (name: string): Record<string, string> => ({
  "pack.mjs": `import { defineId, definePack, defineRule, setKey } from "tfcustoms";

/** A rule with an option and a fix. Its findings are ${name}/team-tag. */
export const teamTag = defineRule({
  name: "team-tag",
  severity: "warning",
  summary: "A bucket has no tag that names its team",
  why: "The bill is split by this tag.",
  types: ["aws_s3_bucket"],
  options: { team: "platform" },
  resource(resource, graph, { team }) {
    const tags = resource.entries("tags");
    if (tags.known.has("Team")) return;
    if (!tags.complete) return { severity: "unchecked", message: "Not all of its tags are known." };
    return { message: "It has no tag Team.", edits: setKey(resource, "tags", "Team", team) };
  },
});

/** The form of a type's import ID. A name in braces is the argument that the part comes from. */
export const widgetId = defineId(["{project}/{name}"]);

const TYPES = { example_widget: { id: widgetId } };

/** Rules for any provider. */
export const rules = definePack({ name: "${name}", rules: [teamTag] });

/** What is known of one provider. Delete this pack if you only want rules. */
export const provider = definePack({
  name: "${name}-example",
  provider: { sources: ["example/example"], type: (type) => TYPES[type] },
});
`,
  "pack.test.mjs": `import { test } from "node:test";
import { testId, testRule } from "tfcustoms/testing";
import { provider, rules, teamTag, widgetId } from "./pack.mjs";

const bucket = (tags) => \`resource "aws_s3_bucket" "logs" {\\n  tags = \${tags}\\n}\\n\`;

testRule(test, teamTag, {
  pack: rules,
  flagged: [
    {
      hcl: bucket('{ Name = "logs" }'),
      options: { team: "data" },
      expect: { line: 1, count: 1, fixed: bucket('{ Name = "logs", Team = "data" }') },
    },
  ],
  clear: [{ hcl: bucket('{ Team = "web" }') }],
  unchecked: [{ hcl: \`variable "tags" {}\\n\${bucket("var.tags")}\` }],
});

testId(test, widgetId, { accepted: ["shop/cart"], refused: ["cart"] });

testRule(test, "core/id-format", {
  pack: provider,
  base: { hcl: 'resource "example_widget" "a" {\\n  project = "shop"\\n  name = "cart"\\n}\\n', to: "example_widget.a" },
  flagged: [{ id: "cart", expect: { suggestedId: "shop/cart" } }],
  clear: [{ id: "shop/cart" }],
});
`,
});
