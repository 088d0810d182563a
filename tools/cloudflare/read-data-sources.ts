import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { DataSourceRow } from "@tfcustoms/core/kit";
import { readGoPackage } from "../provider/go-package.js";
import { attributesIn, type SourceAttribute } from "../provider/go-schema.js";
import { goFunctions } from "../provider/go-source.js";
import { mustFind } from "../update/pack-update.js";
import { unlessEmpty } from "../update/recordings.js";

/** A data source's arguments, and what can be read of it and of its items. No ID can be made with a sensitive value. */
function rowOf(attributes: readonly SourceAttribute[], isFilled: (field: string) => boolean): DataSourceRow {
  const paths = (test: (attribute: SourceAttribute) => boolean | undefined) =>
    unlessEmpty([...new Set(attributes.filter(test).map(({ path }) => path))].sort());
  return {
    required: paths(({ path, required }) => required && !path.includes(".")),
    optional: paths(({ path, optional }) => optional && !path.includes(".")),
    computed: paths(({ path, required, optional, sensitive }) => {
      const [, field, deeper] = path.split(".");
      if (field === undefined) return !required && !optional;
      return deeper === undefined && !sensitive && isFilled(field);
    }),
  };
}

/** The data sources of version 4 that are written with the plugin SDK, which gives each of them an `id`. */
export function readDataSources4(checkout: string, isUsed: (name: string) => boolean): Map<string, DataSourceRow> {
  const source = readGoPackage(join(checkout, "internal/sdkv2provider"), join(checkout, "internal/consts"));
  const functions = goFunctions(source);
  const registered = mustFind([...source.matchAll(/"(cloudflare_\w+)": +(dataSource\w+)\(/g)], "data source");
  return new Map(
    registered.map(([, name = "", declaredBy = ""]) => {
      const attributes = attributesIn(mustFind(functions.get(declaredBy), `function ${declaredBy}`));
      return [name, rowOf([...attributes, { path: "id" }], isUsed)];
    }),
  );
}

/** The data sources of version 5 that list objects. */
export function readDataSources5(checkout: string, isUsed: (name: string) => boolean): Map<string, DataSourceRow> {
  const services = join(checkout, "internal/services");
  const provider = readFileSync(join(checkout, "internal/provider.go"), "utf8");
  const rows = new Map<string, DataSourceRow>();
  for (const folder of readdirSync(services)) {
    const pathOf = (suffix: string): string => join(services, folder, `list_data_source${suffix}.go`);
    if (!["", "_schema", "_model"].every((suffix) => existsSync(pathOf(suffix)))) continue;
    const read = (suffix: string): string => readFileSync(pathOf(suffix), "utf8");
    const constructor = mustFind(/^func (New\w+)\(/m.exec(read(""))?.[1], `constructor in ${folder}`);
    if (!provider.includes(`\t${folder}.${constructor},`)) continue;
    const suffix = mustFind(/ProviderTypeName \+ "(\w+)"/.exec(read(""))?.[1], `name in ${folder}`);
    // A field that is taken from no field of the API's answer stays null.
    const item = /^type \w+(?:Result|Ruleset)DataSourceModel struct \{.*?^\}/ms.exec(read("_model"))?.[0] ?? "";
    const isFilled = (field: string): boolean => isUsed(field) && new RegExp(`tfsdk:"${field}" json:"\\w`).test(item);
    rows.set(`cloudflare${suffix}`, rowOf(attributesIn(read("_schema")), isFilled));
  }
  return mustFind(rows, "data source");
}
