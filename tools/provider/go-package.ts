import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { TypeRow } from "@tfcustoms/core/kit";
import { mustFind } from "../update/pack-update.js";
import { unlessEmpty } from "../update/recordings.js";
import { attributesIn, schemaRow, type SourceAttribute } from "./go-schema.js";
import { goFunctions, isNeverRead, isStateOnly, readLifecycle, type Lifecycle } from "./go-source.js";

/** The Go source of one folder without its tests, with each named string constant written out. */
export function readGoPackage(folder: string, ...constantFolders: string[]): string {
  const textOf = (path: string): string =>
    readdirSync(path)
      .filter((name) => /(?<!_test)\.go$/.test(name))
      .sort()
      .map((name) => readFileSync(join(path, name), "utf8").replaceAll("\r", ""))
      .join("\n");
  const source = textOf(folder);
  const declared = [source, ...constantFolders.map(textOf)].join("\n").matchAll(/^\t([A-Z]\w+) += ("\w+")$/gm);
  const constants = new Map([...declared].map(([, name = "", value = ""]) => [name, value]));
  return source.replace(
    /consts\.(\w+)|\b([A-Z]+_[A-Z_]+)\b/g,
    (whole, qualified?: string, plain?: string) => constants.get(qualified ?? plain ?? "") ?? whole,
  );
}

/** What the source says of one type of the plugin SDK. */
export interface SdkType {
  /** The function that declares it. */
  readonly declaration: string;
  readonly attributes: readonly SourceAttribute[];
  readonly lifecycle: Lifecycle | undefined;
  /** All of its row but the forms of its ID. */
  readonly row: TypeRow;
}

/** A schema with the source of each helper that declares a part of it in place of the call. */
function withHelpersInline(schema: string, functions: ReadonlyMap<string, string>): string {
  return schema.replace(
    /^(\t+)("\w+"|Schema|Elem): +(\w+)\(\),$/gm,
    (call, tabs: string, key: string, name: string) => {
      const body = functions.get(name)?.split("\n").slice(1).join("\n");
      if (body === undefined) return call;
      return `${tabs}${key}: {\n${withHelpersInline(body, functions).replace(/^\t/gm, `${tabs}\t`)}`;
    },
  );
}

function lifecycleRow(attributes: readonly SourceAttribute[], lifecycle: Lifecycle | undefined): TypeRow {
  if (!lifecycle) return {};
  const settable = attributes.filter(({ path, required, optional }) => !path.includes(".") && (required || optional));
  const unread = settable.filter((each) => each.forceNew && !each.suppressesDiff && isNeverRead(lifecycle, each.path));
  const harmless = settable.filter(
    (each) => each.optional && !each.computed && !each.forceNew && !each.sensitive && isStateOnly(lifecycle, each.path),
  );
  return {
    unread: unlessEmpty(unread.map(({ path }) => path).sort()),
    harmless: unlessEmpty(harmless.map(({ path }) => path).sort()),
  };
}

/** Reads every resource type that a package of the plugin SDK registers under a prefix such as `github`. */
export function readSdkTypes(source: string, prefix: string): Map<string, SdkType> {
  const functions = goFunctions(source);
  const named = (name: string): string => mustFind(functions.get(name), `function ${name}`);
  const registered = [...source.matchAll(new RegExp(`"(${prefix}_\\w+)": +(resource\\w+)\\(`, "g"))];

  function declarationOf(name: string): string {
    const own = named(name);
    // A type may be another one with a few changes.
    const base = /^\t\w+ := (resource\w+)\(/m.exec(own)?.[1];
    return base === undefined || own.includes("&schema.Resource{") ? own : declarationOf(base) + own;
  }

  function readType(name: string): SdkType {
    const declaration = declarationOf(name);
    const attributes = attributesIn(withHelpersInline(declaration, functions));
    const lifecycle = readLifecycle(declaration, (each) => functions.get(each));
    const row: TypeRow = /\bImporter(?::| =)/.test(declaration)
      ? { ...schemaRow(attributes), ...lifecycleRow(attributes, lifecycle) }
      : { ...schemaRow(attributes), notImportable: true };
    return { declaration, attributes, lifecycle, row };
  }

  return new Map(mustFind(registered, "registered type").map(([, type = "", name = ""]) => [type, readType(name)]));
}
