import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { TypeRow } from "@tfcustoms/core/kit";
import { readGoPackage, readSdkTypes, type SdkType } from "../provider/go-package.js";
import { attributesIn, schemaRow } from "../provider/go-schema.js";
import { unlessEmpty } from "../update/recordings.js";

/** The arguments that only say how long the provider waits for the object. */
const WAITS = /^wait_(?:for|until)_\w+$/;

function withId(row: TypeRow, isNamespaced: boolean, hasIdentity: boolean): TypeRow {
  const namespace = isNamespaced ? ["namespace"] : [];
  return {
    ...row,
    forms: [isNamespaced ? "{namespace}/{name}" : "{name}"],
    forceNew: [...(row.forceNew ?? []), ...["name", ...namespace].map((name) => `metadata.${name}`)],
    identity: hasIdentity ? { required: ["api_version", "kind", "name"], optional: namespace } : undefined,
  };
}

function sdkRow({ declaration, attributes, lifecycle, row }: SdkType): TypeRow {
  // A type whose ID is pairs has its grammar in the services.
  if (row.notImportable ?? lifecycle?.read.includes("ParseResourceID(")) return row;
  const harmless = unlessEmpty(attributes.map(({ path }) => path).filter((path) => WAITS.test(path)));
  const isNamespaced = /\bidParts\(/.test(lifecycle?.read ?? "") || declaration.includes("ImportNamespaced");
  return withId({ ...row, harmless }, isNamespaced, /\bIdentity: /.test(declaration));
}

/** The types that are written with the plugin framework. Each has a package of its own. */
function frameworkRows(root: string): [string, TypeRow][] {
  const entries = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }): [string, TypeRow][] => {
      const source = readGoPackage(join(root, name));
      const suffix = /resp \*resource\.MetadataResponse\) \{\s+resp\.TypeName = \S+ \+ "(\w+)"/.exec(source)?.[1];
      if (suffix === undefined) return [];
      const row = withId(
        schemaRow(attributesIn(source)),
        source.includes("idParts("),
        source.includes(") IdentitySchema("),
      );
      return [[`kubernetes${suffix}`, row]];
    });
}

/** `kubernetes_manifest` has a server of its own, and its grammar is in the services. */
function manifestRow(source: string): TypeRow {
  const identity = { required: ["api_version", "kind", "name"], optional: ["namespace"] };
  return { identity: source.includes("ResourceIdentitySchema{") ? identity : undefined };
}

/** Reads every resource type from a checkout of the provider. */
export function readSource(checkout: string): Map<string, TypeRow> {
  const sdkTypes = readSdkTypes(readGoPackage(join(checkout, "kubernetes")), "kubernetes");
  return new Map([
    ...[...sdkTypes].map(([type, each]): [string, TypeRow] => [type, sdkRow(each)]),
    ...frameworkRows(join(checkout, "internal/framework/provider")),
    ["kubernetes_manifest", manifestRow(readGoPackage(join(checkout, "manifest/provider")))],
  ]);
}
