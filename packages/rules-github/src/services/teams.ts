import {
  absent,
  firstSet,
  holds,
  type Fact,
  type IdGrammar,
  type IdPart,
  type Subject,
  type UnreadArgument,
} from "@tfcustoms/core";
import { satisfies, type Service } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";
import { IMPORTED_AS, teamBehind, withNameFor } from "../ids/names-for-ids.js";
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

/** Before 5.25.0 the importers take only a team's number. */
const takesSlug = (version: string): boolean => satisfies(version, ">= 5.25.0");

function ofTeam(form: string, version: string, part: IdPart = TEAM): IdGrammar {
  const grammar = githubId([form], { parts: { team_id: part } });
  return takesSlug(version) ? withNameFor("team_id", grammar, teamBehind) : grammar;
}

/** Whether `team_id` is a team's number, or a reference to one. */
function hasNumberOfTeam(subject: Subject): boolean {
  const team = subject.get("team_id");
  if (team.kind !== "unknown") return holds(team, isNumber);
  const [hole] = team.pieces ?? [];
  const isId = typeof hole === "object" && "attribute" in hole && hole.attribute === "id";
  return isId && subject.referent?.("team_id")?.type === "github_team";
}

/** The importer of a team's settings stores the ID itself as `team_id`, so the two must name the team in the same way. */
const OTHER_NAME_OF_TEAM: UnreadArgument = {
  argument: "team_id",
  when(settings, { team_id: inId }) {
    if (inId === undefined) return false;
    return isNumber(inId) ? holds(settings.get("team_id"), (team) => !isNumber(team)) : hasNumberOfTeam(settings);
  },
  because: "the import stores the ID as it is written, and only one of the two is the team's number",
  fix: "Import it by the value that team_id has.",
};

/** Teams and their members. */
export const teams: Service = {
  github_team: (version) => ({
    // A team whose slug differs from the configured name is renamed, not replaced.
    grammar: githubId(["{team}"], {
      parts: {
        team: {
          ...TEAM,
          argument: "name",
          from: (team) => (takesSlug(version) ? numberOrSlug(team) : team.attribute("id")),
          mismatch: "ignored",
        },
      },
    }),
    attributes: { slug: slugOf },
    imported: (_parts, id) => (isNumber(id) ? { id } : { [IMPORTED_AS]: id }),
    lookup: (team) => ({
      data: "github_team",
      arguments: { slug: slugOf(team), summary_only: satisfies(version, ">= 5.10.0") || absent },
      yields: { id: "$.id", node_id: "$.node_id" },
    }),
    query: queryOf({ path: inOrganization("teams"), field: "name" }),
  }),
  github_team_membership: (version) => ({
    grammar: ofTeam("{team_id}:{username}", version),
    unread: [SLUG_AS_TEAM_ID],
  }),
  github_team_repository: (version) => ({
    grammar: ofTeam("{team_id}:{repository}", version),
    unread: [SLUG_AS_TEAM_ID],
  }),
  github_team_members: (version) => ({
    grammar: ofTeam("{team_id}", version, {
      ...TEAM,
      from: (members) => firstSet(members.get("team_id"), members.get("team_slug")),
    }),
    unread: [{ ...SLUG_AS_TEAM_ID, versions: ">= 5.45.0, < 6.13.0" }],
  }),
  github_team_settings: () => ({
    grammar: githubId(["{team_id}"], { parts: { team_id: TEAM }, takesNodeId: true }),
    unread: [OTHER_NAME_OF_TEAM],
  }),
  ...importedBy("{team_slug}", "github_team_sync_group_mapping"),
  github_emu_group_mapping: (version) => ({
    grammar: githubId([satisfies(version, ">= 6.10.0") ? "{group_id}:{team_slug}" : "{group_id}"]),
  }),
};
