import { concat, type Fact, type Lookup, mapFact, type Subject } from "@tfcustoms/core";
import { type Service, tidied } from "@tfcustoms/core/kit";
import { joinedItems } from "../ids/part-values.js";
import { page } from "../links.js";
import { byArguments } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

/** How the console names the roles that it puts under /service-role/. */
const CONSOLE_MADE = /-role-[a-z\d]{8}$|^(Amazon|AWS)|-service-role$/;

const issuerOf = (provider: Subject): Fact => mapFact(provider.get("url"), (url) => url.replace(/^https:\/\//, ""));

/** A role without a suffix has no underscore in its name. */
function findLinkedRole(role: Subject): Lookup | undefined {
  if (role.get("custom_suffix").kind !== "absent") return undefined;
  const folder = concat("/aws-service-role/", role.get("aws_service_name"), "/");
  const yields = { id: "one($.arns)", arn: "one($.arns)" };
  return { data: "aws_iam_roles", arguments: { path_prefix: folder, name_regex: "^[^_]+$" }, yields };
}

/** Notes on IAM, Identity Center and Organizations. */
export const iam: Service<AwsNotes> = {
  aws_iam_policy: () => ({ parts: { path: { pattern: /\/(?:.+\/)?/ }, name: { pattern: /[^/]+/ } } }),
  aws_iam_openid_connect_provider: () => ({ parts: { url: { from: issuerOf } } }),
  aws_iam_role: () => ({
    unread: [
      {
        argument: "path",
        when: (role, { name = "" }) => role.get("path").kind === "absent" && CONSOLE_MADE.test(name),
        severity: "info",
        because: "its default is /, and the console puts roles with such names under /service-role/",
        fix: "Set path to what the role has.",
        link: page("aws_iam_role"),
      },
    ],
  }),
  aws_iam_access_key: () => ({
    // A key has no name. With two, the lookup fails.
    lookup: byArguments("aws_iam_access_keys", { user: "user" }, { id: "one($.access_keys).access_key_id" }),
  }),
  aws_iam_service_linked_role: () => ({ lookup: findLinkedRole }),
  aws_ssoadmin_permission_set: () => ({
    lookup: byArguments(
      "aws_ssoadmin_permission_set",
      { instance_arn: "instance_arn", name: "name" },
      { arn: "$.arn" },
    ),
  }),
  aws_organizations_organizational_unit: () => ({
    lookup: byArguments("aws_organizations_organizational_unit", { parent_id: "parent_id", name: "name" }),
  }),
  aws_iam_user_login_profile: () => ({
    unread: [
      {
        argument: "password_length",
        when: () => true,
        because: "the import reads no length, and the default is 20, so the user gets a new password",
        link: page("aws_iam_user_login_profile"),
      },
    ],
  }),
  aws_iam_user_group_membership: () => ({
    parts: {
      groups: {
        pattern: /.+/,
        // A set has no order, and state holds it sorted.
        from: (membership) =>
          tidied(joinedItems(membership, "groups", "/"), (groups) => groups.split("/").sort().join("/")),
        mismatch: "ignored",
      },
    },
  }),
  aws_iam_policy_attachment: () => ({
    instead:
      "Use aws_iam_role_policy_attachment, aws_iam_user_policy_attachment or aws_iam_group_policy_attachment, which can be imported.",
  }),
  aws_iam_group_membership: () => ({
    instead: "Use one aws_iam_user_group_membership for each user, which can be imported.",
  }),
};
