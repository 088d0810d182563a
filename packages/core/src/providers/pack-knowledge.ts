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
import type { StaleLock } from "../model/graph.js";
import { isConstraint, satisfies } from "../version/constraint.js";
import { versionRange, type VersionRange } from "../version/range.js";

function constraintsOn({ nodes }: Inputs, source: string): string[] {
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
  return [...new Set(constraints)];
}

/** The providers that the lock file holds at a version which the configuration no longer allows. */
export function staleLocks(inputs: Inputs): StaleLock[] {
  return [...(inputs.lock?.versions ?? [])].flatMap(([source, locked]) => {
    // A pre-release is matched by other rules than those of our constraints.
    const isInFile = inputs.lock?.places.has(source);
    const constraints = !isInFile || locked.includes("-") ? [] : constraintsOn(inputs, source).filter(isConstraint);
    const constraint = constraints.find((each) => !satisfies(locked, each));
    return constraint === undefined ? [] : { source, locked, constraint, at: inputs.lock?.places.get(source) };
  });
}

function providerVersions(inputs: Inputs, source: string): VersionRange {
  const locked = inputs.lock?.versions.get(source);
  // Nothing runs with a stale lock file. `init -upgrade` then picks by the constraints.
  if (locked && !staleLocks(inputs).some((each) => each.source === source)) return versionRange([locked], LOCK_FILE);
  const constraints = constraintsOn(inputs, source);
  return versionRange(constraints, constraints.length > 0 ? "version constraints" : "no lock file or constraint");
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
