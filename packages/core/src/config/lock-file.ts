import type { Diagnostic } from "../source/diagnostic.js";
import { childPath } from "../source/path.js";
import type { Span } from "../source/span.js";
import { readIfPresent } from "../source/text.js";
import { argument, literalText } from "./body.js";
import type { ModuleLoader } from "./module-loader.js";
import { parseFile } from "./parse-file.js";

export const LOCK_FILE = ".terraform.lock.hcl";

/** What `.terraform.lock.hcl` records. */
export interface LockFile {
  /** By source address, without the registry's host. */
  readonly versions: ReadonlyMap<string, string>;
  /** The block of each. */
  readonly places: ReadonlyMap<string, Span>;
  readonly fromOpenTofu: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

/** `hashicorp/aws`, from any spelling of a provider's source address. */
export function shortSource(source: string): string {
  const beforeName = source.lastIndexOf("/");
  if (beforeName < 0) return `hashicorp/${source}`;
  return source.slice(source.slice(0, beforeName).lastIndexOf("/") + 1);
}

export function readLockFile(loader: ModuleLoader, directory: string): LockFile | undefined {
  const path = childPath(directory, LOCK_FILE);
  const content = readIfPresent(loader.files, path);
  if (content === undefined) return undefined;
  const { body, diagnostics } = parseFile(path, content, "config", loader.cache);
  const versions = new Map<string, string>();
  for (const block of body.blocks) {
    const version = literalText(argument(block, "version"));
    if (block.labels[0] && version) versions.set(shortSource(block.labels[0]), version);
  }
  const places = new Map(body.blocks.map((block) => [shortSource(block.labels[0] ?? ""), block]));
  const fromOpenTofu = body.blocks.some(({ labels }) => labels[0]?.startsWith("registry.opentofu.org/"));
  return { versions, places, fromOpenTofu, diagnostics };
}
