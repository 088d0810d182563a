import { firstSet, holds, type Fact, type Subject, type UnreadArgument } from "@tfcustoms/core";
import { satisfies, type Service } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";
import { isNumber, slugOf, TEAM } from "../ids/parts.js";
import { importedBy } from "./imported-by.js";
import { inOrganization, queryOf } from "./queries.js";

const SLUG_AS_TEAM_ID: UnreadArgument = {
  argument: "team_id",
  when: (subject) => holds(subject.get("team_id"), (team) => !isNumber(team)),
  because: "the import stores the team's number, and the configuration has its slug",
  fix: "Set team_id to the team's id.",
};

/** A team is imported by its number or its slug. Only the slug follows from the configuration. */
function numberOrSlug(team: Subject): Fact {
  const slug = slugOf(team);
  return team.kind === "resource" && slug.kind === "known" ? slug : team.attribute("id");
}

const ofTeam = (form: string) => () => ({
  grammar: githubId([form], { parts: { team_id: TEAM } }),
  unread: [SLUG_AS_TEAM_ID],
});

/** Teams and their members. */
export const teams: Service = {
  github_team: () => ({
    // A team whose slug differs from the configured name is renamed, not replaced.
    grammar: githubId(["{team}"], {
      parts: { team: { ...TEAM, argument: "name", from: numberOrSlug, mismatch: "ignored" } },
    }),
    attributes: { slug: slugOf },
    imported: (_parts, id) => (isNumber(id) ? { id } : {}),
    lookup: (team) => ({
      data: "github_team",
      arguments: { slug: slugOf(team), summary_only: true },
      yields: { id: "$.id", node_id: "$.node_id" },
    }),
    query: queryOf({ path: inOrganization("teams"), field: "name" }),
  }),
  github_team_membership: ofTeam("{team_id}:{username}"),
  github_team_repository: ofTeam("{team_id}:{repository}"),
  github_team_members: () => ({
    grammar: githubId(["{team_id}"], {
      parts: { team_id: { ...TEAM, from: (members) => firstSet(members.get("team_id"), members.get("team_slug")) } },
    }),
  }),
  github_team_settings: () => ({ grammar: githubId(["{team_id}"], { parts: { team_id: TEAM }, takesNodeId: true }) }),
  ...importedBy("{team_slug}", "github_team_sync_group_mapping"),
  github_emu_group_mapping: (version) => ({
    grammar: githubId([satisfies(version, ">= 6.10.0") ? "{group_id}:{team_slug}" : "{group_id}"]),
  }),
};
