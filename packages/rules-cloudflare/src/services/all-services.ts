import { defineServices, type Service, type TypeNotes } from "@tfcustoms/core/kit";
import { defineId, firstSet, known } from "@tfcustoms/core";
import { lookups } from "./lookups.js";
import { queries } from "./queries.js";

/** Version 4 has an empty part for a route in the default network. */
const routeIn4: TypeNotes = {
  parts: { virtual_network_id: { from: (route) => firstSet(route.get("virtual_network_id"), known("")) } },
};

const irregular: Service = {
  cloudflare_tunnel_route: routeIn4,
  cloudflare_zero_trust_tunnel_route: routeIn4,
  cloudflare_certificate_authorities_hostname_associations: () => ({
    grammar: defineId(["{zone_id}/{mtls_certificate_id}", "{zone_id}"]),
  }),
  cloudflare_workers_for_platforms_dispatch_namespace: {
    parts: { namespace_name: { assigned: false, argument: "name" } },
  },
  cloudflare_hostname_tls_setting: {
    broken: [
      {
        versions: "= 4.52.8",
        because: "the importer refuses an ID of three parts, and crashes on one of two",
        fix: "Apply it without an import, which sets the same value again.",
      },
    ],
  },
};

const byLookup = defineServices([lookups]);
const byQuery = defineServices([queries]);

/** A type may have both: the query serves where a release has no lookup, and for import commands. */
const assignedIds: Service = Object.fromEntries(
  [...byLookup.keys(), ...byQuery.keys()].map((type) => [
    type,
    (version: string) => ({ ...byLookup.notesOn(type, version), ...byQuery.notesOn(type, version) }),
  ]),
);

/** The notes on the provider's types. */
export const services = defineServices([irregular, assignedIds]);
