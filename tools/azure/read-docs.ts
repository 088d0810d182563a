import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mustFind } from "../update/pack-update.js";

/** What a resource type's page says. */
export interface Page {
  /** The first ID that it shows an import with. */
  readonly example: string | undefined;
  /** Every argument and attribute that it names. */
  readonly names: readonly string[];
  /** The top-level arguments that are required. */
  readonly required: readonly string[];
  readonly forceNew: readonly string[];
}

const ENTRY = /^[*-] `(\w+)`(.*)/gm;

function readPage(text: string): Page {
  const [, afterHeading = ""] = text.split(/^#+ Arguments? Reference/im);
  const [topLevel = ""] = afterHeading.split(
    /^(?:#+ Attributes? Ref|[^*\n].*\b(?:supports|exports|contains)\b.*:$)(?<!arguments are supported:)/im,
  );
  const where = (says: RegExp): string[] =>
    [...topLevel.matchAll(ENTRY)].flatMap(([, name = "", description = ""]) => (says.test(description) ? name : []));
  const example = /^(?:\$ )?terraform import +\S+ +(['"]?)(\S.*?)\1,?\s*$/m.exec(text)?.[2];
  return {
    example: example?.replace(/[<{]+(\w[\w -]*)[>}]+/g, "placeholder").replace(/^(?=subscriptions\/)/, "/"),
    names: [...afterHeading.matchAll(ENTRY)].map(([, name = ""]) => name),
    required: where(/^\W*\(Required/),
    forceNew: [...new Set(where(/Changing this forces a new/i))].sort(),
  };
}

/** The pages of a checkout, by type. */
export function readDocs(checkout: string): Map<string, Page> {
  const folder = join(checkout, "website/docs/r");
  const pages = readdirSync(folder).flatMap((file) => {
    const text = readFileSync(join(folder, file), "utf8");
    const page = readPage(text);
    // A few files are not named after their type, and a few headings are wrong.
    const heading = /^# (azurerm[\w\\]+)/m.exec(text)?.[1]?.replaceAll("\\", "") ?? [];
    return [heading, `azurerm_${file.replace(/\..*/, "")}`].flat().map((type) => [type, page] as const);
  });
  return mustFind(new Map(pages), "page of a resource type");
}
