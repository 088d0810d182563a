import { resourceName } from "../address/address.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { formatPlace, type Span } from "../source/span.js";
import type { Attribute, Block } from "../syntax/tree.js";
import type { Product } from "../version/traits.js";
import {
  decodeCall,
  decodeMove,
  decodeProvider,
  decodeRemoval,
  decodeRequirement,
  decodeResource,
} from "./decode-blocks.js";
import type { Module, ModuleCall, ProviderBlock, ResourceBlock } from "./module.js";
import { blockKey, overrideBlock } from "./override.js";
import type { ParsedFile } from "./parse-file.js";

/** The blocks that have a name, with their number of labels. */
const NAMED = new Map(
  Object.entries({ resource: 2, data: 2, ephemeral: 2, module: 1, provider: 1, variable: 1, output: 1 }),
);

const isOverride = ({ file }: ParsedFile): boolean => /(?:^|[/_])override\.(?:tf|tofu)(?:\.json)?$/.test(file.path);

/** The top-level blocks of a module's files, with override files laid over the others. */
class Declarations {
  readonly conflicts: Diagnostic[] = [];
  readonly named = new Map<string, Block>();
  readonly locals = new Map<string, Attribute>();
  readonly unnamed: Block[] = [];
  settings: Block | undefined;

  add(block: Block, overriding: boolean): void {
    const labels = NAMED.get(block.type);
    if (labels !== undefined) this.addNamed(block, labels, overriding);
    else if (block.type === "locals") for (const local of block.attributes) this.addLocal(local, overriding);
    else if (block.type === "terraform") this.addSettings(block, overriding);
    else this.unnamed.push(block);
  }

  private addNamed(block: Block, labels: number, overriding: boolean): void {
    const key = blockKey(block);
    const earlier = this.named.get(key);
    if (block.labels.length !== labels) {
      this.conflicts.push({ message: `A ${block.type} block takes ${labels} label(s)`, at: block });
    } else if (!earlier) this.named.set(key, block);
    else if (overriding) this.named.set(key, overrideBlock(earlier, block));
    else this.duplicate(key, block, earlier);
  }

  private addLocal(local: Attribute, overriding: boolean): void {
    const earlier = this.locals.get(local.name);
    if (earlier && !overriding) this.duplicate(`local.${local.name}`, local, earlier);
    else this.locals.set(local.name, local);
  }

  private addSettings(block: Block, overriding: boolean): void {
    const earlier = this.settings;
    if (!earlier) this.settings = block;
    else if (overriding) this.settings = overrideBlock(earlier, block);
    else {
      const attributes = [...earlier.attributes, ...block.attributes];
      this.settings = { ...earlier, attributes, blocks: [...earlier.blocks, ...block.blocks] };
    }
  }

  private duplicate(name: string, at: Span, earlier: Span): void {
    this.conflicts.push({ message: `${name} is declared twice; the first is at ${formatPlace(earlier)}`, at });
  }
}

/** Decodes the parsed files of one directory, which are in the order of their names. */
export function decodeModule(directory: string, files: readonly ParsedFile[], product: Product): Module {
  const declared = new Declarations();
  for (const overriding of [false, true]) {
    for (const file of files) {
      if (isOverride(file) === overriding) for (const block of file.body.blocks) declared.add(block, overriding);
    }
  }

  const variables = new Map<string, Block>();
  const outputs = new Map<string, Block>();
  const resources = new Map<string, ResourceBlock>();
  const calls = new Map<string, ModuleCall>();
  const providers: ProviderBlock[] = [];
  for (const block of declared.named.values()) {
    const name = block.labels[0] ?? "";
    if (block.type === "variable") variables.set(name, block);
    else if (block.type === "output") outputs.set(name, block);
    else if (block.type === "module") calls.set(name, decodeCall(block));
    else if (block.type === "provider") providers.push(decodeProvider(block));
    else {
      const resource = decodeResource(
        block,
        block.type === "data" || block.type === "ephemeral" ? block.type : "managed",
      );
      resources.set(resourceName(resource), resource);
    }
  }

  const { attributes = [], blocks = [] } = declared.settings ?? {};
  const unnamed = (type: string): Block[] => declared.unnamed.filter((block) => block.type === type);
  const strays = files.flatMap(({ body, file }) => (file.path.endsWith(".json") ? [] : body.attributes));
  return {
    directory,
    files: files.map(({ file }) => file),
    parsedFiles: files.map((each) => ({ file: each.file, body: each.body, isOverride: isOverride(each) })),
    diagnostics: files.flatMap(({ diagnostics }) => diagnostics),
    conflicts: [
      ...declared.conflicts,
      // After a syntax error, stray arguments are its debris.
      ...strays
        .slice(0, files.some(({ diagnostics }) => diagnostics.length > 0) ? 0 : 1)
        .map((at) => ({ message: `The argument ${at.name} stands outside any block`, at })),
    ],
    variables,
    locals: declared.locals,
    outputs,
    resources,
    calls,
    providers,
    requirements: new Map(
      blocks
        .flatMap((block) => (block.type === "required_providers" ? block.attributes : []))
        .map(({ name, expression }) => [name, decodeRequirement(expression)]),
    ),
    requiredVersions: attributes.filter(({ name }) => name === "required_version").map(({ expression }) => expression),
    backend: blocks.find(({ type }) => type === "backend" || type === "cloud"),
    imports: unnamed("import"),
    moves: unnamed("moved").flatMap((block) => decodeMove(block) ?? []),
    removals: unnamed("removed").flatMap((block) => decodeRemoval(block, product === "terraform") ?? []),
  };
}
