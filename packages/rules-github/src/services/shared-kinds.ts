import { concat, type Subject } from "@tfcustoms/core";
import type { SharingTypes } from "@tfcustoms/core/kit";

const roleOfTeam = (subject: Subject) => [concat(subject.get("role_id"), ":", subject.get("team_slug"))];

/** The types that manage the same objects. */
export const sharedKinds: readonly SharingTypes[] = [
  ["github_organization_repository_role", "github_organization_custom_role"],
  { github_organization_role_team: roleOfTeam, github_organization_role_team_assignment: roleOfTeam },
];
