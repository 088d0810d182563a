import { defineHistory, type TypeRow } from "@tfcustoms/core/kit";
import { RELEASES, ROWS } from "./types.generated.js";

/** What each recorded release of azuread says of each type. */
export const history = defineHistory<TypeRow>(RELEASES, ROWS);
