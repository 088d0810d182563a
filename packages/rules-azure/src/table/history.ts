import { defineHistory } from "@tfcustoms/core/kit";
import type { AzureRow } from "./type-row.js";
import { RELEASES, ROWS } from "./types.generated.js";

/** What each recorded release of azurerm says of each type. */
export const history = defineHistory<AzureRow>(RELEASES, ROWS);
