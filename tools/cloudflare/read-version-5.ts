import { readFileSync } from "node:fs";
import { join } from "node:path";
import { partNames, type TypeRow } from "@tfcustoms/core/kit";
import type { CloudflareRow } from "../../packages/rules-cloudflare/src/table/type-row.js";
import { attributesIn, schemaRow, type SourceAttribute } from "../provider/go-schema.js";
import { squash } from "../provider/go-source.js";
import { mustFind } from "../update/pack-update.js";
import { unlessEmpty } from "../update/recordings.js";
import { formsRow } from "./forms-row.js";

/** The attribute that the importer copies one of its variables into. `id` often gets a copy of another one. */
function attributeOf(variable: string, importer: string, attributes: readonly SourceAttribute[]): string | undefined {
  const copies = importer.matchAll(new RegExp(`data\\.(\\w+) = types\\.\\w+Value\\(${variable}\\)`, "g"));
  const fields = [...copies].map(([, field = ""]) => squash(field));
  const found = attributes.map(({ path }) => path).filter((path) => fields.includes(squash(path)));
  return found.find((path) => path !== "id") ?? found[0];
}

/** The forms that follow from the template which an importer hands to `ParseImportID`. None if it has its own parser. */
function formsOf(importer: string, attributes: readonly SourceAttribute[]): string[] {
  const calls = [...importer.matchAll(/ParseImportID\(\s*req\.ID,\s*"([^"]+)",([^)]*)\)/g)];
  return calls.flatMap(([, template = "", list = ""]) => {
    const variables = list.match(/\w+/g) ?? [];
    const parts = template.split("/").map((segment, index) => {
      const name = attributeOf(variables[index] ?? "", importer, attributes) ?? segment.replace(/[<>{}]/g, "");
      return `{${name}}`;
    });
    if (!template.includes("accounts|zones")) return parts.join("/");
    return ["accounts/{account_id}", "zones/{zone_id}"].map((place) => [place, ...parts.slice(2)].join("/"));
  });
}

/**
 * The arguments that force a replacement and that no read decodes, which the model marks with `no_refresh`. One that
 * the resource's own code touches is left out, since that may set it.
 */
function unreadIn(model: string, resource: string, attributes: readonly SourceAttribute[]): string[] {
  const topLevel = /^type \w+Model struct \{.*?^\}/ms.exec(model)?.[0] ?? "";
  const fields = [...topLevel.matchAll(/^\t(\w+) .*`tfsdk:"(\w+)" json:"[^"]*\bno_refresh\b/gm)];
  const untouched = fields.filter(([, field = ""]) => !new RegExp(`\\.${field}\\b`).test(resource));
  const replacing = schemaRow(attributes).forceNew ?? [];
  return untouched
    .map(([, , name = ""]) => name)
    .filter((name) => replacing.includes(name))
    .sort();
}

/** The part of the ID that the resource copies into `id` whenever it has made or read the object. */
function partCopiedToId(resource: string, { forms = [] }: TypeRow): string | undefined {
  const copies = [...resource.matchAll(/^\tdata\.ID = data\.(\w+)$/gm)].map(([, field = ""]) => squash(field));
  return forms.flatMap(partNames).find((name) => copies.length > 0 && copies.every((field) => field === squash(name)));
}

/** Reads every resource type from a checkout of version 5, which has a folder for each. */
export function readVersion5(checkout: string): Map<string, CloudflareRow> {
  const read = (path: string): string => readFileSync(join(checkout, "internal", path), "utf8");
  const registered = [...read("provider.go").matchAll(/^\t\t(\w+)\.NewResource,/gm)];
  const rows = mustFind(registered, "registered type").map(([, folder = ""]): [string, CloudflareRow] => {
    const resource = read(`services/${folder}/resource.go`);
    const suffix = mustFind(/TypeName = req\.ProviderTypeName \+ "(\w+)"/.exec(resource)?.[1], `name in ${folder}`);
    const attributes = attributesIn(read(`services/${folder}/schema.go`));
    const importer = /\) ImportState\(.*?^\}/ms.exec(resource)?.[0];
    const id: TypeRow = importer ? formsRow(formsOf(importer, attributes), attributes) : { notImportable: true };
    // An importer with a decoder of its own may pay no heed to the model's marks.
    const unread = importer?.includes("apijson.Unmarshal(")
      ? unreadIn(read(`services/${folder}/model.go`), resource, attributes)
      : undefined;
    const idCopies = partCopiedToId(resource, id);
    return [`cloudflare${suffix}`, { ...id, idCopies, ...schemaRow(attributes), unread: unlessEmpty(unread) }];
  });
  return new Map(rows);
}
