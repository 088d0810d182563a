import { defineTidy } from "@tfcustoms/core/kit";
import * as table from "./table/tidy.generated.js";

/** What `tidy` knows of the Google provider. */
export const tidy = defineTidy(table, {
  notes: { google_secret_manager_secret_version: { readSecrets: ["secret_data"] } },
  inherited: ["project", "region", "zone"],
});
