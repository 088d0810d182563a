import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { TypeRow } from "@tfcustoms/core/kit";
import type { CloudflareRow } from "../../packages/rules-cloudflare/src/table/type-row.js";
import { readGoPackage, readSdkTypes } from "../provider/go-package.js";
import { attributesIn, schemaRow, type SourceAttribute } from "../provider/go-schema.js";
import { formsRow } from "./forms-row.js";
import { NAMED_BY_ID, REVIEWED_FORMS } from "./reviewed-forms.js";

/** The attribute behind a placeholder of an example. The last one is the object's own name or ID. */
function partFor(placeholder: string, isLast: boolean, attributes: readonly SourceAttribute[]): string {
  const has = (name: string): boolean => attributes.some(({ path }) => path === name);
  if (has(placeholder) || !isLast) return placeholder;
  return placeholder.endsWith("name") && has("name") ? "name" : "id";
}

/** The forms in a type's import example. Version 4 has no templates in its code. */
function documentedForms(checkout: string, type: string, attributes: readonly SourceAttribute[]): string[] {
  const path = join(checkout, "examples/resources", type, "import.sh");
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  const examples = [...text.matchAll(/terraform import \S+ (\S*<.*>)/g)].map(([, example = ""]) => example);
  return examples.map((example) =>
    example.replace(/<([^>]+)>/g, (whole, name: string, index: number) => {
      const isLast = index + whole.length === example.length;
      return `{${partFor(name.replace(/[ -]/g, "_"), isLast, attributes)}}`;
    }),
  );
}

/** Reads every resource type from a checkout of version 4, which uses both the plugin SDK and the framework. */
export function readVersion4(checkout: string): Map<string, CloudflareRow> {
  const constants = join(checkout, "internal/consts");
  const rows = new Map<string, CloudflareRow>();
  function add(type: string, row: TypeRow, attributes: readonly SourceAttribute[]): void {
    const forms = REVIEWED_FORMS.get(type) ?? documentedForms(checkout, type, attributes);
    const idCopies = NAMED_BY_ID.includes(type) ? "name" : undefined;
    rows.set(type, row.notImportable ? row : { ...formsRow(forms, attributes), idCopies, ...row });
  }

  const sdkSource = readGoPackage(join(checkout, "internal/sdkv2provider"), constants);
  for (const [type, { row, attributes }] of readSdkTypes(sdkSource, "cloudflare")) add(type, row, attributes);

  const services = join(checkout, "internal/framework/service");
  for (const folder of readdirSync(services)) {
    const source = readGoPackage(join(services, folder), constants);
    const suffix = /\*resource\.MetadataResponse\) \{\s+\w+\.TypeName = \S+ \+ "(\w+)"/.exec(source)?.[1];
    // `example` is a template for contributors, and is not registered.
    if (suffix === undefined || folder === "example") continue;
    const attributes = attributesIn(/\) Schema\([^)]*\*resource\.SchemaResponse\).*?^\}/ms.exec(source)?.[0] ?? "");
    const notImportable = source.includes(") ImportState(") ? undefined : true;
    add(`cloudflare${suffix}`, { ...schemaRow(attributes), notImportable }, attributes);
  }
  return rows;
}
