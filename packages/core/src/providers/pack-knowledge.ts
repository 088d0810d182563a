import { argument, literalText } from "../config/body.js";
import { LOCK_FILE } from "../config/lock-file.js";
import { modulesOf } from "../config/module-tree.js";
import { providerNameOf, shortSourceOf } from "../config/provider-names.js";
import type { Inputs } from "../load/inputs.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { knowledgeOf, type Knowledge } from "../pack/catalog.js";
import type { ResourceSet } from "../run/resource-set.js";
import { secretPathsOf } from "../run/secret-attributes.js";
import { remember } from "../source/once.js";
import { versionRange, type VersionRange } from "../version/range.js";

function providerVersions({ lock, nodes }: Inputs, source: string): VersionRange {
  const locked = lock?.versions.get(source);
  if (locked) return versionRange([locked], LOCK_FILE);
  const constraints = modulesOf(nodes).flatMap((module) => {
    const required = [...module.requirements].map(([name, { version }]) => ({ name, version }));
    const inBlocks = module.providers.map(({ name, block }) => ({
      name,
      version: literalText(argument(block, "version")),
    }));
    return [...required, ...inBlocks].flatMap(({ name, version }) =>
      shortSourceOf(module, name) === source ? (version ?? []) : [],
    );
  });
  return versionRange(
    [...new Set(constraints)],
    constraints.length > 0 ? "version constraints" : "no lock file or constraint",
  );
}

/** What the packs know of each provider, for the versions of it that this root module allows. */
export class PackKnowledge {
  private readonly bySource = new Map<string, Knowledge>();

  constructor(private readonly inputs: Inputs) {}

  /** `source` is without the registry's host. */
  of(source: string): Knowledge {
    return remember(this.bySource, source, () =>
      knowledgeOf(this.inputs.packs, source, providerVersions(this.inputs, source)),
    );
  }

  /** What they know of the provider of a resource block. */
  ofBlock({ module, config }: ResourceSet): Knowledge {
    return this.of(shortSourceOf(module.node.module, providerNameOf(config).name));
  }

  declarationOf(set: ResourceSet): TypeDeclaration | undefined {
    return this.ofBlock(set).type(set.config.type);
  }

  /** The secrets in one attribute of a block. A data source has those of the resource of its name, and may have more. */
  secretPathsOf(set: ResourceSet, name: string): readonly string[] {
    const { mode, type } = set.config;
    const ofResource = secretPathsOf(type, this.declarationOf(set), [name]);
    return mode === "managed" ? ofResource : [...ofResource, ...secretPathsOf(type, undefined, [name])];
  }
}
