import {
  concat,
  firstSet,
  holds,
  known,
  mapFact,
  type Fact,
  type IdProblem,
  type Subject,
  type UnreadArgument,
} from "@tfcustoms/core";
import { issue, sourcePath } from "../links.js";
import { gcloud, inParent, inProject, projectOf, regionOf, where } from "./gcloud.js";
import { configuredName, counted, type Service, type TypeSpec } from "./type-spec.js";

const link = sourcePath("services/compute");
const ofProject = configuredName("{project}");
const privateKey: TypeSpec = { unread: [{ argument: "private_key", link }] };

/** A prefix is never read back, since the API knows only the whole name. */
export const namePrefix: UnreadArgument = {
  argument: "name_prefix",
  fix: "Set name to the object's name in place of name_prefix, or add name_prefix to ignore_changes.",
  link: issue(4009),
};

const template = (place: (subject: Subject) => Fact): TypeSpec => ({
  unread: [{ ...namePrefix, severity: "info" }],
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
  if (!holds(network, (name) => !name.includes("/")))
    return network.kind === "known"
      ? mapFact(network, (name) => name.replace(/^https:.*?\/projects\//, "projects/"))
      : network;
  return subject.get("id").kind === "absent"
    ? concat("projects/", projectOf(subject), "/global/networks/", network)
    : network;
}

const hierarchical = (command: string): TypeSpec => ({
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
export const compute: Service = () => ({
  compute_instance: {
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
  compute_instance_template: template(() => known("--global")),
  compute_region_instance_template: template((subject) => concat("--regions=", regionOf(subject))),
  compute_instance_from_template: { instead: "Import the machine as a google_compute_instance." },
  compute_ssl_certificate: privateKey,
  compute_region_ssl_certificate: privateKey,
  compute_vpn_tunnel: { unread: [{ argument: "shared_secret", link }] },
  compute_project_metadata: ofProject,
  compute_project_metadata_item: { unlisted: ["{key}"] },
  compute_project_default_network_tier: ofProject,
  compute_shared_vpc_host_project: { ...ofProject, id: true },
  compute_shared_vpc_service_project: { forms: ["{host_project}/{service_project}"], id: true },
  compute_disk_async_replication: { forms: ["{primary_disk=(?:.*/)?(?:zones|regions)/[^/]+/disks/.+}"] },
  compute_network_peering: { forms: ["{project}/{network}/{name}"] },
  compute_router_interface: { forms: ["{project}/{region}/{router}/{name}", 3] },
  compute_network_endpoint: { parts: { instance: orEmpty("instance") } },
  compute_global_network_endpoint: { parts: { ip_address: orEmpty("ip_address"), fqdn: orEmpty("fqdn") } },
  compute_region_network_endpoint: { parts: { ip_address: orEmpty("ip_address"), fqdn: orEmpty("fqdn") } },
  compute_firewall_policy: hierarchical("firewall-policies"),
  compute_organization_security_policy: hierarchical("org-security-policies"),
  service_networking_connection: {
    forms: ["{network=[^:]+}:{service=[^:]+}"],
    parts: { network: { from: peeredNetwork, mismatch: "ignored" } },
  },
  service_networking_peered_dns_domain: {
    ...counted("services/{service}/projects/{project}/global/networks/{network}/peeredDnsDomains/{name}"),
    defaults: { service: "servicenetworking.googleapis.com" },
  },
  dns_record_set: {
    id: true,
    validate: validateRelativeName,
    parts: { name: { same: (a, b) => a.toLowerCase() === b.toLowerCase() } },
  },
});
