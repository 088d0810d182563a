import { identityOf } from "../model/fact.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { groupBy } from "../source/group-by.js";
import { formatPlace } from "../source/span.js";
import { says } from "./says.js";

/** Two import blocks for one address. */
const logs: readonly LogSignature[] = [
  says(/^Duplicate import configuration\b/, "Two imports name one address.", "Remove one of them."),
];

/** Two imports name one address. */
export const duplicateTarget = defineRule({
  name: "duplicate-target",
  severity: "error",
  summary: "Two imports have the same target",
  why: "An address holds one object. The engine refuses a second block for it; through for_each, Terraform silently keeps one of the IDs.",
  fix: "Delete one of the imports, or give each its own key.",
  supersedes: ["core/duplicate-object", "core/id-mismatch"],
  example: `resource "terraform_data" "app" {}

import {
  to = terraform_data.app
  id = "first"
}

import {
  to = terraform_data.app
  id = "second"
}`,
  graph(graph) {
    const byAddress = groupBy(graph.requests(), ({ address, repetition, target }) =>
      repetition === "unknown" || (repetition === "known" && target.kind !== "instance") ? undefined : address,
    );
    return [...byAddress.values()]
      .filter((group) => group.length > 1)
      .flatMap(([first, ...others]): Problem[] => {
        const second = others.find(({ repetition }) => repetition === "none") ?? others[0];
        if (!second) return [];
        const place = { address: second.address, at: second.toAt };
        const where =
          first.at && first.at !== second.at
            ? `here and at ${formatPlace(first.at)}`
            : "by several instances of this block";
        const message = `${second.address} is imported ${where}.`;
        const isRefused =
          (first.repetition === "none" && second.repetition === "none") || graph.engine.has("refusesRepeatedInstance");
        if (isRefused) return [{ ...place, message }];
        const isSame = others.every(({ id }) => identityOf(id) === identityOf(first.id));
        return [
          {
            ...place,
            severity: isSame ? "info" : "warning",
            message: `${message} ${graph.engine.name} silently keeps one of them.`,
          },
        ];
      });
  },
  logs,
  inRuns: { skipsSilently: () => true, importMayPass: true },
});
