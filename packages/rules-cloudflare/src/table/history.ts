import { defineHistory, type TypeRow } from "@tfcustoms/core/kit";
import { RELEASES, ROWS } from "./types.generated.js";

/** Every resource type, by release. */
export const history = defineHistory<TypeRow>(RELEASES, ROWS);
