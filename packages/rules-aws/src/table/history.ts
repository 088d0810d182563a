import { type DataSourceRow, defineHistory } from "@tfcustoms/core/kit";
import * as dataSourceTable from "./data-sources.generated.js";
import type { AwsRow } from "./type-row.js";
import * as typeTable from "./types.generated.js";

/** Every resource type, by release. */
export const history = defineHistory<AwsRow>(typeTable.RELEASES, typeTable.ROWS);

/** The data sources that lookups use, by release. */
export const dataSourceHistory = defineHistory<DataSourceRow>(dataSourceTable.RELEASES, dataSourceTable.ROWS);
