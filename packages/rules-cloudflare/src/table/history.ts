import { defineHistory, type DataSourceRow, type TypeRow } from "@tfcustoms/core/kit";
import * as dataSourceTable from "./data-sources.generated.js";
import { RELEASES, ROWS } from "./types.generated.js";

/** Every resource type, by release. */
export const history = defineHistory<TypeRow>(RELEASES, ROWS);

/** The data sources that lookups use, by release. */
export const dataSources = defineHistory<DataSourceRow>(dataSourceTable.RELEASES, dataSourceTable.ROWS);
