import {
  concat,
  type Fact,
  firstSet,
  holds,
  type IdProblem,
  known,
  mapFact,
  type Subject,
  type UnreadArgument,
} from "@tfcustoms/core";
import { type Service, tidied, withShortForms } from "@tfcustoms/core/kit";
import { issue, sourcePath } from "../links.js";
import { gcloud, inParent, inProject, projectOf, regionOf, where } from "./gcloud.js";
import { byPosition, configuredName, type GoogleNotes } from "./type-notes.js";

const link = sourcePath("services/compute");
const ofProject = configuredName("{project}");
const privateKey: GoogleNotes = { unread: [{ argument: "private_key", link }] };

/** A prefix is never read back, since the API knows only the whole name. */
export const namePrefix: UnreadArgument = {
  argument: "name_prefix",
  fix: "Set name to the object's name in place of name_prefix, or add name_prefix to ignore_changes.",
  link: issue(4009),
};

const template = (place: (subject: Subject) => Fact): GoogleNotes => ({
  unread: [{ ...namePrefix, severity: "info" }],
  queryListsCandidates: () => true,
  query: (subject) =>
    gcloud(
      "compute instance-templates list",
      [inProject(subject), place(subject), concat("--filter=name~^", subject.get("name_prefix"))],
      "selfLink",
    ),
});

/** An endpoint that has no value for a part leaves its segment empty. */
const orEmpty = (argument: string) => ({
  from: (subject: Subject): Fact =>
    firstSet(
      mapFact(subject.get(argument), (value) => value.replace(/^.*\//, "")),
      known(""),
    ),
});

/** The provider takes a bare network name to be in its own project, so only a qualified one will do. */
function peeredNetwork(subject: Subject): Fact {
  const network = subject.get("network");
  const isBare = holds(network, (name) => !name.includes("/"));
  if (!isBare) return tidied(network, (name) => name.replace(/^https:.*?\/projects\//, "projects/"));
  return subject.kind === "state" ? network : concat("projects/", projectOf(subject), "/global/networks/", network);
}

const hierarchical = (command: string): GoogleNotes => ({
  global: true,
  query: (subject) =>
    gcloud(`compute ${command} list`, [inParent(subject), where("shortName", subject.get("short_name"))]),
});

function validateRelativeName(id: string): IdProblem | undefined {
  const segments = id.split("/");
  const name = segments.at(-2);
  if (segments.length < 3 || !name?.includes(".") || name.endsWith(".")) return undefined;
  const correctedId = segments.with(-2, `${name}.`).join("/");
  return {
    severity: "warning",
    message: "A record's name ends in a dot, and the API finds none without it.",
    correctedId,
  };
}

/** Compute Engine and service networking. */
export const compute: Service<GoogleNotes> = {
  google_compute_instance: {
    unread: [
      {
        argument: "metadata_startup_script",
        versions: ">= 4.0.0, < 6.14.0",
        because: 'the import puts the script in metadata["startup-script"]',
        fix: 'Set metadata["startup-script"] in its place, or upgrade the provider to 6.14.0 or later.',
        link: issue(10392),
      },
    ],
  },
  google_compute_instance_template: template(() => known("--global")),
  google_compute_region_instance_template: template((subject) => concat("--regions=", regionOf(subject))),
  google_compute_instance_from_template: { instead: "Import the machine as a google_compute_instance." },
  google_compute_ssl_certificate: privateKey,
  google_compute_region_ssl_certificate: privateKey,
  google_compute_vpn_tunnel: { unread: [{ argument: "shared_secret", link }] },
  google_compute_project_metadata: ofProject,
  google_compute_project_metadata_item: { unlisted: ["{key}"] },
  google_compute_project_default_network_tier: ofProject,
  google_compute_shared_vpc_host_project: { ...ofProject, id: true },
  google_compute_shared_vpc_service_project: { forms: ["{host_project}/{service_project}"], id: true },
  google_compute_disk_async_replication: {
    forms: ["{primary_disk=(?:.*/)?(?:zones|regions)/[^/]+/disks/.+}"],
    takesLinks: true,
  },
  google_compute_network_peering: { forms: ["{project}/{network}/{name}"] },
  google_compute_router_interface: { forms: withShortForms("{project}/{region}/{router}/{name}", 3) },
  google_compute_network_endpoint: { parts: { instance: orEmpty("instance") } },
  google_compute_global_network_endpoint: { parts: { ip_address: orEmpty("ip_address"), fqdn: orEmpty("fqdn") } },
  google_compute_region_network_endpoint: { parts: { ip_address: orEmpty("ip_address"), fqdn: orEmpty("fqdn") } },
  google_compute_firewall_policy: hierarchical("firewall-policies"),
  google_compute_organization_security_policy: hierarchical("org-security-policies"),
  google_service_networking_connection: {
    forms: ["{network=[^:]+}:{service=[^:]+}"],
    parts: { network: { from: peeredNetwork, mismatch: "ignored" } },
  },
  google_service_networking_peered_dns_domain: {
    ...byPosition("services/{service}/projects/{project}/global/networks/{network}/peeredDnsDomains/{name}"),
    defaults: { service: "servicenetworking.googleapis.com" },
  },
  google_dns_record_set: {
    id: true,
    validate: validateRelativeName,
    parts: { name: { same: (a, b) => a.toLowerCase() === b.toLowerCase() } },
  },
};
