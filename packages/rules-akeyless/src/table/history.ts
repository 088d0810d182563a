import { defineHistory } from "@tfcustoms/core/kit";
import type { AkeylessRow } from "./type-row.js";
import { RELEASES, ROWS } from "./types.generated.js";

/** Every resource type, by release. */
export const history = defineHistory<AkeylessRow>(RELEASES, ROWS);
