/** Terraform or its fork. */
export type Product = "terraform" | "opentofu";

const ALL = ">= 0";
const NONE = "< 0";

/**
 * What each engine does, as the versions of [Terraform, OpenTofu] that do it. Everything that depends on the
 * engine's version asks this table. docs/engines.md gives the same facts for people.
 */
export const TRAITS = {
  // The language.
  modernSyntax: [">= 0.12", ALL],
  quotedTypes: ["< 0.15", NONE],
  vendorProvisioners: ["< 0.15", NONE],
  restrictsDestroyProvisioners: [">= 0.13", ALL],
  refusesUnmarkedOutputs: [">= 0.14", ALL],
  moduleRepetition: [">= 0.13", ALL],
  providerSources: [">= 0.13", ALL],
  lockFile: [">= 0.14", ALL],
  chdirFlag: [">= 0.14", ALL],
  movedBlocks: [">= 1.1", ALL],
  cloudBlock: [">= 1.1", ALL],
  removedBlocks: [">= 1.7", ">= 1.7"],
  removedLifecycle: [">= 1.7", ">= 1.10"],
  enforcesRequiredVersion: [ALL, "< 1.12"],
  enabledArgument: [NONE, ">= 1.11"],

  // Which provider configuration is used.
  inheritsAliases: ["< 0.12", NONE],
  refusesProviderOverride: [">= 0.15", ALL],
  refusesUndeclaredAlias: [">= 0.12, < 0.14", NONE],
  passesOnlyDeclaredProviders: [">= 0.13", ALL],
  requirementDeclaresProvider: [">= 0.14", ALL],
  providerForEach: [NONE, ">= 1.9"],
  providerFlag: ["< 0.13", NONE],
  commandHonoursResourceProvider: [">= 0.12.10", ALL],

  // What the command evaluates.
  commandEvaluatesState: [">= 0.12", ALL],
  commandExpandsModules: [">= 0.13", ALL],
  commandPassesModuleArguments: [">= 0.13.1", ALL],
  commandWalksPlanGraph: [">= 1.3", ALL],
  commandHidesEmptyResources: [">= 1.14", NONE],
  commandDropsUnknownSettings: [">= 0.12, < 0.13", NONE],
  commandRefusesWrongKey: [">= 1.7", ">= 1.11"],

  // Import blocks.
  importBlocks: [">= 1.5", ALL],
  importIdExpressions: [">= 1.6", ALL],
  importForEach: [">= 1.7", ">= 1.7"],
  importIdentity: [">= 1.12", ">= 1.12"],
  importKeyVariables: [NONE, ">= 1.7"],
  importsInChildModules: [">= 1.16", NONE],
  ignoresImportsInChildModules: [">= 1.15, < 1.15.9", NONE],
  refusesForEachIntoSingleResource: [">= 1.10.0, < 1.10.2", NONE],
  refusesProviderFunctionsInId: [NONE, "< 1.12"],
  refusesMissingModule: [">= 1.9", ">= 1.9"],
  refusesKeylessTarget: [">= 1.7", ">= 1.7"],
  refusesEmptyId: [">= 1.7.3", NONE],
  refusesSensitiveImport: [NONE, ALL],
  refusesNullForEach: [NONE, ALL],
  refusesRepeatedInstance: [NONE, ALL],
  refusesPartlyKnownForEach: [ALL, NONE],
  refusesSelfReference: [ALL, NONE],
  refusesNamesakeInId: [">= 1.9.8, < 1.16", NONE],
  refusesNamesakeInForEach: [">= 1.12, < 1.16", NONE],
  refusesListForEach: [NONE, "< 1.12"],
  refusesOrphanedTarget: [">= 1.7", ">= 1.7"],
  refusesWrongKeyInState: [">= 1.7, < 1.8", ALL],
  refusesWrongKindOfKey: [">= 1.10", NONE],
  movesBeforeImport: [">= 1.6", ALL],

  // Remote workspaces.
  localVariablesBeatWorkspace: [">= 1.2", ALL],
  commandFetchesVariableSets: [">= 1.14", NONE],
} as const satisfies Record<string, readonly [terraform: string, opentofu: string]>;

/** Something that only some engine versions do. */
export type Trait = keyof typeof TRAITS;

/** The last release of each minor version, oldest first. A range of versions is judged by these. */
export const RELEASES: Readonly<Record<Product, readonly string[]>> = {
  terraform: [
    ...["0.11.15", "0.12.31", "0.13.7", "0.14.11", "0.15.5", "1.0.11", "1.1.9", "1.2.9", "1.3.10", "1.4.7", "1.5.7"],
    ...["1.6.6", "1.7.5", "1.8.5", "1.9.8", "1.10.5", "1.11.4", "1.12.2", "1.13.5", "1.14.9", "1.15.9", "1.16.0"],
  ],
  opentofu: ["1.6.3", "1.7.10", "1.8.11", "1.9.4", "1.10.7", "1.11.5", "1.12.0"],
};
