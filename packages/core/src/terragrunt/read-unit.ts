import type { ModuleLoader } from "../config/module-loader.js";
import type { Module } from "../config/module.js";
import { unknown, type Unknown } from "../model/fact.js";
import type { Unit } from "../model/unit.js";
import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { once } from "../source/once.js";
import { joinPath } from "../source/path.js";
import { formatPlace } from "../source/span.js";
import type { Product } from "../version/traits.js";
import { checkoutOf } from "./checkout.js";
import type { Configuration } from "./configuration.js";
import { readExtraArguments, type ExtraArguments } from "./extra-arguments.js";
import { unitsIn } from "./search-repository.js";
import { findSource } from "./module-source.js";
import { openUnit } from "./open-unit.js";
import { findOutdatedCopies } from "./outdated-copies.js";
import type { Invocation } from "./reading.js";
import { findStaleFiles } from "./stale-files.js";
import { findStatePlace, type StatePlace } from "./state-file.js";
import { isVersion1 } from "./terragrunt-version.js";
import { alteredInputs, whyUnset } from "./unit-variables.js";
import { validate } from "./validate.js";
import { listsCommand, textOf } from "./values.js";
import { WorkingFolder } from "./working-folder.js";

/** The first hook that runs before the engine does. It may write any file. */
function findHook(configuration: Configuration): string | undefined {
  const { command } = configuration.reading.invocation;
  const earlier = ["init", "init-from-module", "terragrunt-read-config", "read-config"];
  for (const type of ["before_hook", "after_hook"]) {
    const commands = type === "before_hook" ? [command, ...earlier] : earlier;
    for (const [label, settings] of configuration.withinTerraform(type)) {
      if (listsCommand(settings.get("commands"), ...commands) !== false) return `${type} "${label}"`;
    }
  }
  return undefined;
}

/** What Terragrunt hands the engine in one unit, for one command. Nothing is run or fetched. */
export class PreparedUnit {
  readonly configuration: Configuration;
  readonly folder: WorkingFolder;
  readonly hook: string | undefined;
  readonly extraArguments: ExtraArguments;
  /** Why the root module may have files that we do not see. */
  readonly unseenFiles: Unknown | undefined;
  private readonly isVersion1: boolean | undefined;

  constructor(loader: ModuleLoader, directory: string, invocation: Invocation) {
    const checkout = checkoutOf(loader);
    checkout.work = LIMITS.work;
    const open = (each: Invocation): Configuration => {
      const configuration = openUnit(checkout, each, checkout.resolve(".", directory));
      if (!configuration) throw new InputError(`The terragrunt.hcl in ${directory} cannot be read.`);
      return configuration;
    };
    const configuration = open(invocation);
    validate(configuration);
    // A run that distrusts the defaults of get_env is compared with the ordinary one, so it keeps that module.
    const source = findSource(
      invocation.distrustsDefaults ? open({ ...invocation, distrustsDefaults: false }) : configuration,
    );
    this.configuration = configuration;
    this.isVersion1 = isVersion1(configuration);
    // From 1.0 Terragrunt copies a unit without a source too.
    const isCopy = source.kind === "none" ? this.isVersion1 === true : source.kind !== "unseen";
    this.folder = new WorkingFolder(configuration, source, isCopy);
    this.hook = findHook(configuration);
    this.unseenFiles = this.findUnseenFiles();
    this.extraArguments = readExtraArguments(configuration, this.folder, this.unseenFiles !== undefined);
  }

  /** The engine that Terragrunt is told to run. Otherwise it takes `tofu` if that is installed, which files do not show. */
  product(): Product | undefined {
    const { env } = this.configuration.reading.invocation;
    const binary = env.TG_TF_PATH || env.TERRAGRUNT_TFPATH || textOf(this.configuration.argument("terraform_binary"));
    const name = binary?.split(/[/\\]/).at(-1) ?? "";
    if (name.includes("tofu")) return "opentofu";
    return name.startsWith("terraform") ? "terraform" : undefined;
  }

  statePlace(module: Module): StatePlace {
    const block = () => module.backend ?? (this.unseenFiles ? "unseen" : undefined);
    return findStatePlace(this.configuration, () => this.folder, block);
  }

  /** The unit as rules see it. `overriderOf` names a variables file that sets a variable. */
  describe(module: Module, overriderOf: (name: string) => string | undefined): Unit {
    const { configuration, folder } = this;
    const { checkout, invocation, unit, mocks, faults, lacksValues, defaultsTaken, unsetEnv } = configuration.reading;
    const { directory, kind } = folder.source;
    this.requireBackendBlock(module);
    const others = () => unitsIn(checkout, invocation, checkout.topOf(unit));
    const unitsSharing = (home: string) => {
      if (home === unit || kind === "downloaded") return [];
      const units = home === directory ? others().using(home) : others().copiedFrom(home);
      return units.filter(({ isExcluded }) => !isExcluded);
    };
    return {
      directory: unit,
      file: configuration.own.path,
      command: invocation.command,
      isVersion1: this.isVersion1,
      faults: [...new Map(faults.map((each) => [`${formatPlace(each.at)} ${each.message}`, each])).values()],
      isTemplate: lacksValues,
      hook: this.hook,
      defaultsTaken: [...defaultsTaken],
      unsetEnv: [...unsetEnv],
      hasDisabledImports: folder.generation().hasDisabledImports,
      mocks,
      omittedArguments: this.extraArguments.omitted,
      staleFiles: once(() => findStaleFiles(folder)),
      outdatedCopies: once(() => findOutdatedCopies(configuration.reading)),
      isUngenerated: checkout.ungenerated.has(unit),
      hasSource: kind !== "none",
      isLeftBehind(path) {
        const real = joinPath(directory, path);
        return folder.isLeftBehind(real) && checkout.entry(real) !== undefined;
      },
      unitsThatRun: (file) =>
        module.files.some(({ path }) => path === file) ? unitsSharing(checkout.resolve(file, "..")) : [],
      unitsThatWouldRun: (folder) => unitsSharing(checkout.resolve(folder, ".")),
      whyUnset: (name) =>
        this.unseenFiles ? undefined : whyUnset(configuration, module, this.extraArguments.omitted, name),
      alteredInputs: () => alteredInputs(configuration, module, overriderOf),
    };
  }

  private requireBackendBlock(module: Module): void {
    const remoteState = this.configuration.remoteState();
    const generate = remoteState?.get("generate");
    const isInSight = !this.unseenFiles && module.diagnostics.length === 0 && module.files.length > 0;
    if (!remoteState || (generate && generate.kind !== "null") || module.backend || !isInSight) return;
    this.configuration.own.fail(
      "remote_state has no generate, and the module has no backend block for it to fill in",
      remoteState.at,
      'Add generate = { path = "backend.tf", if_exists = "overwrite_terragrunt" }.',
    );
  }

  private findUnseenFiles(): Unknown | undefined {
    const [generated] = this.folder.unreadFiles("config");
    const cause = (this.configuration.unreadFile() ?? this.folder.source.cause ?? generated)?.cause;
    if (cause) return unknown(cause.because, cause.settle);
    return this.hook === undefined ? undefined : unknown(`${this.hook} is never run here, and may write files`);
  }
}
