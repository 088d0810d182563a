import { concat, type Fact, firstSet, type IdProblem, mapFact, type Subject } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { rewriteName } from "../ids/rewrite.js";
import { issue, sourcePath } from "../links.js";
import { lastSegment } from "../scopes.js";
import { gcloud, inParent, inProject, projectOf, where } from "./gcloud.js";
import { configuredName, type GoogleNotes } from "./type-notes.js";

const link = sourcePath("services/resourcemanager");

/** A domain-scoped project `example.com:app` has the mail domain `app.example.com`. */
const mailDomain = (project: string): string => project.split(":").reverse().join(".");

function serviceAccountEmail(subject: Subject): Fact {
  const account = subject.get("account_id");
  // The data source also takes an email or a resource name here.
  if (account.kind === "known" && account.value.includes("@")) return mapFact(account, lastSegment);
  return firstSet(subject.get("email"), () =>
    concat(account, "@", rewriteName(projectOf(subject), mailDomain), ".iam.gserviceaccount.com"),
  );
}

function serviceAccountName(subject: Subject): Fact {
  return concat("projects/", projectOf(subject), "/serviceAccounts/", serviceAccountEmail(subject));
}

function validateOtherName(id: string): IdProblem | undefined {
  if (/^\d+$/.test(lastSegment(id)))
    return { severity: "error", message: "The provider refuses a project's number. It wants the project's ID." };
  return /[\sA-Z]/.test(lastSegment(id))
    ? { severity: "error", message: "This looks like the project's display name. An ID has no capitals or spaces." }
    : undefined;
}

function validateBareEmail(id: string): IdProblem | undefined {
  const project = /^[^/@]+@([a-z0-9-]+)\.iam\.gserviceaccount\.com$/.exec(id)?.[1];
  const message = "The provider sends the email to the API as it is, and the API expects the account's resource name.";
  return project ? { severity: "error", message, correctedId: `projects/${project}/serviceAccounts/${id}` } : undefined;
}

const folderName = (subject: Subject): Fact => concat("folders/", subject.attribute("folder_id"));
const roleName = (collection: string, parent: (subject: Subject) => Fact) => (subject: Subject) =>
  concat(`${collection}/`, parent(subject), "/roles/", subject.get("role_id"));
const projectRole = roleName("projects", projectOf);
const organizationRole = roleName("organizations", (subject) => subject.get("org_id"));

/** Projects and folders with no words of their own around them. */
const bare = (argument: string, ...others: string[]): GoogleNotes => configuredName(`{${argument}}`, ...others);

/** An organization policy's constraint may be written with or without its collection. */
const constraint = {
  from: (subject: Subject) => mapFact(subject.get("constraint"), lastSegment),
  same: (a: string, b: string) => lastSegment(a) === lastSegment(b),
};

/** Projects, folders, organizations, billing, service accounts and roles. */
export const resourceManager: Service<GoogleNotes> = {
  google_project: {
    forms: ["{project_id}", "{_=.*}/{project_id}"],
    global: true,
    validate: validateOtherName,
    id: "projects/{project_id}",
    unread: [{ argument: "tags", versions: ">= 6.2.0", link }],
    lookup: (subject) => ({
      data: "google_project",
      arguments: { project_id: subject.get("project_id") },
      yields: { number: "$.number" },
    }),
  },
  google_folder: {
    ...configuredName("folders/{folder_id}", "{folder_id}"),
    assigned: ["folder_id"],
    global: true,
    attributes: { id: folderName, name: folderName },
    unread: [{ argument: "tags", link }],
    query: (subject) =>
      gcloud(
        "resource-manager folders list",
        [inParent(subject), where("displayName", subject.get("display_name"))],
        "name.basename()",
      ),
    lookup: (subject) => ({
      data: "google_active_folder",
      arguments: { display_name: subject.get("display_name"), parent: subject.get("parent") },
      yields: { folder_id: 'trimprefix($.name, "folders/")' },
    }),
  },
  google_project_iam: bare("project", "projects/{project}"),
  google_folder_iam: { ...configuredName("folders/{folder}", "{folder}"), global: true },
  google_organization_iam: { ...bare("org_id"), global: true },
  google_billing_account_iam: { ...bare("billing_account_id"), global: true },
  google_billing_subaccount: {
    ...configuredName("billingAccounts/{billing_account_id}"),
    assigned: ["billing_account_id"],
  },
  google_billing_budget: {
    query: (subject) =>
      gcloud(
        "billing budgets list",
        [
          concat("--billing-account=", subject.get("billing_account")),
          where("displayName", subject.get("display_name")),
        ],
        "name.basename()",
      ),
  },
  google_project_service: { forms: ["{project}/{service}"], id: true },
  google_project_usage_export_bucket: bare("project"),
  google_project_default_service_accounts: {
    instead: "Apply it: it stands for an action, and has no object to adopt.",
  },
  google_service_account: {
    assigned: [],
    parts: {
      email: { from: serviceAccountEmail, same: (a, b) => !a.includes("@") || a.toLowerCase() === b.toLowerCase() },
    },
    attributes: {
      id: serviceAccountName,
      name: serviceAccountName,
      email: serviceAccountEmail,
      member: (subject) => concat("serviceAccount:", serviceAccountEmail(subject)),
    },
  },
  google_service_account_iam: {
    ...configuredName("projects/{project}/serviceAccounts/{service_account_id}"),
    global: true,
    validate: validateBareEmail,
  },
  google_service_account_key: {
    instead: "Let Terraform create a new key, then delete the old one: Google does not keep a private key.",
  },
  google_project_iam_custom_role: { attributes: { id: projectRole, name: projectRole } },
  google_organization_iam_custom_role: {
    ...configuredName("organizations/{org_id}/roles/{role_id}"),
    attributes: { id: organizationRole, name: organizationRole },
  },
  google_organization_policy: {
    forms: ["{org_id}/constraints/{constraint}", "{org_id}/{constraint+}"],
    parts: { constraint },
  },
  google_folder_organization_policy: { parts: { constraint } },
  google_project_organization_policy: { parts: { constraint } },
  google_org_policy_policy: {
    unread: [
      {
        argument: "name",
        versions: "< 4.74.0",
        because: "the import stores the name in another form",
        fix: "Upgrade the provider to 4.74.0 or later.",
        link: issue(15132),
      },
    ],
  },
  google_resource_manager_lien: {
    query: (subject) =>
      gcloud(
        "alpha resource-manager liens list",
        [
          mapFact(subject.get("parent"), (parent) => `--project=${lastSegment(parent)}`),
          where("origin", subject.get("origin")),
        ],
        "name.basename()",
      ),
  },
  google_essential_contacts_contact: {
    apiNames: ["projects/{_}/contacts/{_}", "folders/{_}/contacts/{_}", "organizations/{_}/contacts/{_}"],
    query: (subject) => gcloud("essential-contacts list", [inParent(subject), where("email", subject.get("email"))]),
  },
  google_storage_hmac_key: {
    queryListsCandidates: () => true,
    query: (subject) =>
      gcloud(
        "storage hmac list",
        [inProject(subject), concat("--service-account=", subject.get("service_account_email"))],
        "accessId",
      ),
  },
};
