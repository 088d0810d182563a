import { defineHistory, type DataSourceRow } from "@tfcustoms/core/kit";
import * as dataSourceTable from "./data-sources.generated.js";
import type { CloudflareRow } from "./type-row.js";
import { RELEASES, ROWS } from "./types.generated.js";

/** Every resource type, by release. */
export const history = defineHistory<CloudflareRow>(RELEASES, ROWS);

/** The data sources that lookups use, by release. */
export const dataSources = defineHistory<DataSourceRow>(dataSourceTable.RELEASES, dataSourceTable.ROWS);
