import { parseAddress } from "../address/parse-address.js";
import { literalText } from "../config/body.js";
import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import { defineRule, type Problem } from "../pack/rule.js";

const WHOLE_PLACEHOLDER =
  /^(?:todo|tbd|fixme|change[-_ ]?me|replace[-_ ]?me|placeholder|(?:your|insert)[-_ ](?:.*[-_ ])?(?:id|name|arn|value)|.*[-_ ]here|\.\.\.|\?+|x{3,})$/i;
/** `<name>`, `{{ name }}`, a row of asterisks, or a part that is nothing but x. */
const PLACEHOLDER_PART = /<[a-z][\w -]{0,60}>|\{\{[\w .-]{1,60}\}\}|\*{3}|(?:^|[/:-])x{6,}(?![a-z\d])/i;

/** Such as TEAM_ID. A parameter or a secret may really have that name. */
const SHOUTED_ID = /^(?:[A-Z]+_)+(?:ID|ARN)$/;

const holdsPlaceholder = (id: string): boolean => WHOLE_PLACEHOLDER.test(id) || PLACEHOLDER_PART.test(id);

/** Whether a text is a reference in quotes, such as "aws_vpc.main.id" or "var.name", to something that is declared. */
function isAddress(id: string, target: Import, graph: Graph): boolean {
  if (!/^[a-z][\w-]*\.[\w-]/.test(id)) return false;
  const { module } = graph.moduleTree()[0];
  const [root, name = ""] = id.split(/[.[]/);
  if (root === "var") return module.variables.has(name);
  if (root === "local") return module.locals.has(name);
  if (root === "module") return module.calls.has(name);
  const block = id.split(/[.[]/, root === "data" ? 3 : 2).join(".");
  return module.resources.has(block) || parseAddress(id)?.resource.type === target.resource.type;
}

function judge(target: Import, graph: Graph): Problem | undefined {
  const id = valueOf(target.id);
  if (id === undefined) return undefined;
  const { resource } = target;
  const mayBeItsName = (): boolean => ["name", "key"].some((name) => resource.get(name).kind === "unknown");
  const isPlaceholder = holdsPlaceholder(id) || (SHOUTED_ID.test(id) && !mayBeItsName());
  if (!isPlaceholder && !isAddress(id, target, graph)) return undefined;
  // An object may really have such a name.
  if (resource.names().some((name) => valueOf(resource.get(name)) === id)) return undefined;
  const built = valueOf(target.builtId);
  const suggestedId = built === undefined || PLACEHOLDER_PART.test(built) || built === id ? undefined : built;
  if (isPlaceholder) return { message: `The ID ${JSON.stringify(id)} holds a placeholder.`, suggestedId };
  return {
    message: `The ID ${JSON.stringify(id)} is an address of the configuration, which the cloud does not know.`,
    fix: "If it is meant as a reference, drop the quotes. Otherwise write the object's own ID.",
    suggestedId,
  };
}

/** The ID was never filled in. */
export const placeholderId = defineRule({
  name: "placeholder-id",
  severity: "warning",
  summary: "The ID is a placeholder, or a Terraform address",
  why: "The provider takes the ID as it is written, and looks for an object of that very name.",
  fix: "Write the object's real ID.",
  example: `resource "acme_widget" "app" {}

import {
  to = acme_widget.app
  id = "<widget-id>"
}`,
  supersedes: ["core/id-mismatch"],
  import: judge,
  // A block whose `to` is no address reaches no provider, and its ID is no better for that.
  graph: (graph) =>
    graph
      .importBlocks()
      .map(
        ({ target, id }) =>
          !target && holdsPlaceholder(literalText(id) ?? "") && { message: "The ID holds a placeholder.", at: id },
      ),
  behind: ["core/non-existent-object", { from: "importer" }],
});
