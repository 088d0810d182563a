import type { Service, TypeNotes } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";
import { ASSIGNED_NUMBER } from "../ids/parts.js";
import { sourcePath } from "../links.js";

const classic = (form: string) => (): TypeNotes => ({
  grammar: githubId([form], { parts: { card_id: ASSIGNED_NUMBER } }),
  broken: [
    {
      versions: ">= 6.10.0",
      because: "GitHub has removed its classic projects, and the provider refuses every read of one",
      fix: "Delete the resource and its import.",
      link: sourcePath("resource_github_organization_project.go"),
    },
  ],
});

/** Classic projects. */
export const projects: Service = {
  github_organization_project: classic("{id}"),
  github_repository_project: classic("{repository}/{id}"),
  github_project_column: classic("{id}"),
  github_project_card: classic("{card_id}"),
};
