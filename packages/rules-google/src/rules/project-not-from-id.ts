import { concat, defineRule, holds, valueOf } from "@tfcustoms/core";
import { issue } from "../links.js";

/** A resource name's project is not stored, where the importer wants the project in front. */
export const projectNotFromId = defineRule({
  name: "project-not-from-id",
  severity: "warning",
  summary: "The importer does not take the project from the ID",
  supersedes: ["core/provider-scope"],
  why: "These importers do not look inside the resource name. They store the provider's project, unless the ID starts with a project and a space.",
  fix: "Put the project and a space in front of the ID.",
  links: [issue(25287)],
  example: `provider "google" {
  project = "acme-prod"
}

resource "google_monitoring_group" "web" {
  project      = "acme-data"
  display_name = "Web"
}

import {
  to = google_monitoring_group.web
  id = "projects/acme-data/groups/1234"
}`,
  import({ resource, provider, id }) {
    const isResourceName = holds(id, (text) => text.startsWith("projects/") && !text.includes(" "));
    const wanted = valueOf(resource.get("project"));
    if (!isResourceName || wanted === undefined || !resource.declaration?.id?.forms[0]?.startsWith("{project} "))
      return undefined;
    const stored = provider.scope("project");
    // Where the ID names another project than the resource, either may be the mistake.
    const agrees = holds(id, (text) => text.startsWith(`projects/${wanted}/`));
    const mayAgree = agrees || holds(id, (text) => /^projects\/\d+\//.test(text));
    const way = { suggestedId: mayAgree ? concat(wanted, " ", id) : undefined, isSameObject: agrees };
    if (stored.kind === "absent") {
      return {
        ...way,
        severity: "error",
        message: `The importer takes the project from ${provider.name}, which sets none, and refuses.`,
      };
    }
    return (
      stored.kind === "known" &&
      stored.value !== wanted &&
      !resource.ignores("project") && {
        ...way,
        message: `The import stores the provider's project, ${stored.value}. The resource says ${wanted}, so the next plan replaces it.`,
      }
    );
  },
});
