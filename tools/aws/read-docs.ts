import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Block } from "../provider/schema.js";
import { ACCOUNT, REGION } from "./mock-aws.js";

/** What the documentation says of importing one type. It only suggests what to ask the provider. */
export interface ImportDocs {
  /** Example IDs, moved to the mock's account and region. */
  readonly examples: readonly string[];
  /** The sentence that introduces them. */
  readonly sentence: string;
}

interface Page extends ImportDocs {
  readonly key: string;
  readonly properties: ReadonlySet<string>;
}

/** A name without case, underscores or a plural ending, in which Pulumi and Terraform differ. */
const squash = (name: string): string => name.toLowerCase().replace(/_/g, "").replace(/s$/, "");

function readExample(text: string): string {
  const id = text.trim().replace(/^(['"])(.*)\1$/, "$2");
  return id.replace(/\b(\d{12}|x{12})\b/gi, ACCOUNT).replace(/\b(us|eu|ap|ca|sa)-[a-z]+-\d(?!\d)/g, REGION);
}

function readPage(module: string, text: string): Page | undefined {
  const name = /export declare class (\w+) extends pulumi\.CustomResource/.exec(text)?.[1];
  if (!name) return undefined;
  const section = /## Import([^]*?)\*\//.exec(text)?.[1] ?? "";
  const examples = [...section.matchAll(/pulumi import aws:\S+ +\S+ +(.+)/g)].map(([, id = ""]) => readExample(id));
  return {
    key: squash(module + name),
    properties: new Set([...text.matchAll(/^ {4}readonly (\w+)/gm)].map(([, property = ""]) => squash(property))),
    examples: [...new Set(examples)],
    sentence: /(?:, import|can be imported)(.*)/.exec(section)?.[1]?.replace(/,? *(For example|e\.g\.).*/, "") ?? "",
  };
}

function readPages(folder: string): Page[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    /^\w+\/(?!get[A-Z])\w+\.d\.ts$/.test(file),
  );
  return files.flatMap((file) => readPage(file.split("/")[0] ?? "", readFileSync(join(folder, file), "utf8")) ?? []);
}

const LEAST_LIKENESS = 0.7;

function likeness(page: Page, type: string, block: Block): number {
  const names = [...block.attributes, ...block.blocks].map(({ name }) => squash(name));
  const own = names.filter((name) => name !== "id" && name !== "timeout");
  const shared = own.filter((name) => page.properties.has(name)).length;
  const words = type.split("_").filter((word) => page.key.includes(squash(word))).length;
  return shared / Math.max(own.length, page.properties.size) + words / 100;
}

/** Reads an unpacked `@pulumi/aws`, whose pages name no Terraform type: they are matched by name, else by properties. */
export function readDocs(folder: string, types: ReadonlyMap<string, Block>): Map<string, ImportDocs> {
  const pages = new Map(readPages(folder).map((page) => [page.key, page]));
  const keyOf = (type: string): string => squash(type.slice("aws_".length));
  const named = new Set([...types.keys()].map(keyOf));
  const unnamed = [...pages.values()].filter(({ key }) => !named.has(key));
  const docs = new Map<string, ImportDocs>();
  for (const [type, block] of types) {
    const page =
      pages.get(keyOf(type)) ??
      unnamed
        .map((each) => ({ each, score: likeness(each, type, block) }))
        .filter(({ score }) => score > LEAST_LIKENESS)
        .sort((a, b) => b.score - a.score)[0]?.each;
    if (page) docs.set(type, page);
  }
  return docs;
}
