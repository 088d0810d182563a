import { defineTidy } from "@tfcustoms/core/kit";
import * as table from "./table/tidy.generated.js";

/** What `tidy` knows of azurerm. */
export const tidy = defineTidy(table, {
  notes: {
    azurerm_key_vault_secret: { readSecrets: ["value"] },
    azurerm_route_table: {
      managedApart: { route: [{ type: "azurerm_route", by: "route_table_name", holds: "name" }] },
    },
    azurerm_network_security_group: {
      managedApart: {
        security_rule: [{ type: "azurerm_network_security_rule", by: "network_security_group_name", holds: "name" }],
      },
    },
    azurerm_virtual_network: {
      managedApart: { subnet: [{ type: "azurerm_subnet", by: "virtual_network_name", holds: "name" }] },
    },
  },
});
