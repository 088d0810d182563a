import { defineServices, type Service } from "@tfcustoms/core/kit";
import { associationId } from "../ids/association.js";
import { JOINED_ARGUMENTS, joinedId } from "../ids/joined.js";
import { issue } from "../links.js";

const roles: Service = {
  akeyless_associate_role_auth_method: {
    grammar: associationId(),
    broken: [
      {
        versions: "< 1.1.19",
        because: "the importer looks for the association on a role that it has no name for",
        fix: "Upgrade the provider to 1.1.19.",
        link: issue(57),
      },
    ],
  },
};

const connectors: Service = Object.fromEntries(
  Object.entries(JOINED_ARGUMENTS).map(([type, names]) => [type, { grammar: joinedId(names) }]),
);

/** The notes on the types whose ID has several parts. */
export const services = defineServices([roles, connectors]);
