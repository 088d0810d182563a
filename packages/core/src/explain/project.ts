import { shortSource } from "../config/lock-file.js";
import type { ModuleLoader } from "../config/module-loader.js";
import { check } from "../check/check.js";
import { refusingOverflow } from "../source/stack-overflow.js";
import { analyse } from "../analysis/analyse.js";
import type { Analysis, Job } from "../analysis/analysis.js";
import { loadChosen, withoutChoosing } from "../environments/in-environment.js";
import type { Inputs } from "../load/inputs.js";
import type { Options, VariableSource } from "../load/options.js";
import type { Graph } from "../model/graph.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { knowledgeOf } from "../pack/catalog.js";
import { validPacks } from "../pack/validate-packs.js";
import { sourcesOf } from "../pack/lazy-pack.js";
import type { Pack } from "../pack/pack.js";
import type { Report } from "../report/report.js";
import { isInputError } from "../source/input-error.js";
import { once, remember } from "../source/once.js";
import { joinPath } from "../source/path.js";
import { createEngine, parseEngine, type Engine } from "../version/engine.js";
import { versionRange } from "../version/range.js";
import type { Explanation } from "./explanation.js";
import type { Versions } from "./read/versions.js";

/** A check of the configuration. */
export interface Checked {
  readonly analysis: Analysis;
  readonly graph: Graph;
  readonly report: Report;
}

/** Runs with the same flags share a check. Those that would need more checks are explained from the log alone. */
const MOST_CHECKS = 20;

/** The release that the option names, if it names more than a product. */
function askedEngine(option: string | undefined): Engine | undefined {
  const asked = option === undefined ? undefined : parseEngine(option);
  if (asked?.constraint === undefined) return undefined;
  return createEngine(asked.product, asked.constraint.replace(/^(?:~> )?v?/, ""), "--engine");
}

/** The release that a log shows, unless the option names another product. */
function loggedEngine(option: string | undefined, { engine, isOld }: Versions): Engine | undefined {
  const asked = option === undefined ? undefined : parseEngine(option);
  if (engine && (asked?.product ?? engine.product) === engine.product)
    return createEngine(engine.product, engine.version, "the log");
  return isOld && !asked ? createEngine("terraform", "0.11.15", "the log's wording") : undefined;
}

/** What is known beside a log: the versions, the packs, and the configuration where there is one that loads. */
export class Project {
  readonly packs: readonly Pack[];
  readonly engine: Engine | undefined;
  readonly inputs: Inputs | undefined;
  configuration: Explanation["configuration"] = { status: "absent" };
  private readonly options: Options;
  private readonly loaded = new Map<string, Inputs | undefined>();
  private readonly checked = new Map<string, Checked | undefined>();
  private readonly declarations = new Map<string, TypeDeclaration | undefined>();

  constructor(
    private readonly loader: ModuleLoader,
    options: Options,
    private readonly versions: Versions,
    readonly mentions: (text: string) => boolean,
  ) {
    this.packs = validPacks(options.packs ?? []);
    const asked = askedEngine(options.engine);
    const engine = asked ?? loggedEngine(options.engine, versions);
    const named = engine && !asked ? `${engine.product}@${engine.version}` : options.engine;
    // "Required variable not set", and "No value for required variable".
    const lackedVariable = mentions("equired variable") || mentions("Enter a value");
    this.options = {
      ...options,
      engine: named ?? (mentions("OpenTofu") ? "opentofu" : undefined),
      // A run that says nothing of a missing variable had a value for each, from somewhere.
      pipeline: options.pipeline ?? !lackedVariable,
      input: options.input ?? !lackedVariable,
    };
    this.inputs = this.load([]);
    this.engine = engine ?? (this.inputs?.engine.older.length === 0 ? this.inputs.engine : undefined);
  }

  /** The version of a provider by its short name, from the log or else the lock file. */
  readonly providerVersion = (name: string): string | undefined =>
    this.versions.providers.get(name) ??
    [...(this.inputs?.lock?.versions ?? [])].find(([source]) => source.endsWith(`/${name}`))?.[1];

  private readonly files = once(
    () => new Set(this.inputs?.nodes.flatMap(({ module }) => module.files.map(({ path }) => path))),
  );

  /** The file that a path in the log names. The import command prints absolute paths, of another machine perhaps. */
  fileAt(path: string): string | undefined {
    const segments = path.slice(0, 400).split(/[/\\]/);
    const tails = segments.map((_, index) => segments.slice(index).join("/"));
    return tails.find((tail) => this.files().has(tail)) ?? (/^[/\\<]|^\w:/.test(path) ? undefined : tails[0]);
  }

  private sourceOf(name: string): string {
    const sources = this.packs.flatMap(sourcesOf);
    return sources.find((source) => source.endsWith(`/${name}`)) ?? shortSource(name);
  }

  /** What the packs know of a type, going by its prefix. */
  declaration(type: string): TypeDeclaration | undefined {
    return remember(this.declarations, type, () => {
      const [name = ""] = type.split("_");
      const inVersion = (version: string | undefined): TypeDeclaration | undefined => {
        const range = versionRange(version === undefined ? [] : [version], "the log");
        return knowledgeOf(this.packs, this.sourceOf(name), range).type(type);
      };
      // A locked version that no pack covers must not hide what the log alone would tell.
      return inVersion(this.providerVersion(name)) ?? inVersion(this.versions.providers.get(name));
    });
  }

  /** Checks the configuration for a job, with the variables of the run's own command line. */
  check(job: Job, variables: readonly VariableSource[]): Checked | undefined {
    const key = JSON.stringify([job, variables]);
    if (!this.inputs || (this.checked.size >= MOST_CHECKS && !this.checked.has(key))) return undefined;
    return remember(this.checked, key, () =>
      this.attempt(() => {
        const inputs = this.load(variables.filter((each) => !("file" in each) || this.isAtHand(each.file)));
        if (!inputs) return undefined;
        const analysis = analyse(inputs, job);
        const graph = analysis.graph;
        return { analysis, graph, report: check(analysis) };
      }),
    );
  }

  /** A log may name any file. Only a variables file on a relative path is read. */
  private isAtHand(file: string): boolean {
    const path = joinPath(this.options.directory ?? ".", file);
    return /^(?!\/|\w:).*\.tfvars(?:\.json)?$/.test(file) && this.loader.files.realPath(path) !== undefined;
  }

  private load(ofRun: readonly VariableSource[]): Inputs | undefined {
    return remember(this.loaded, JSON.stringify(ofRun), () => {
      const variables = [...ofRun, ...(this.options.variables ?? [])];
      const load = (): Inputs => withoutChoosing(this.loader, loadChosen(this.loader, { ...this.options, variables }));
      const { state, plan, remoteVars } = this.options;
      // A file that was given on purpose and is bad is refused, and not left out.
      const inputs = (state ?? plan ?? remoteVars) === undefined ? this.attempt(load) : load();
      if (!inputs || inputs.root.module.files.length === 0) return undefined;
      if (this.configuration.status === "absent") this.configuration = { status: "read" };
      return this.withVersions(inputs);
    });
  }

  /** What ran counts for more than what is locked today. */
  private withVersions(inputs: Inputs): Inputs {
    if (this.versions.providers.size === 0) return inputs;
    const ran = [...this.versions.providers].map(([name, version]) => [this.sourceOf(name), version] as const);
    const { versions = [], fromOpenTofu = false, diagnostics = [] } = inputs.lock ?? {};
    return {
      ...inputs,
      lock: { fromOpenTofu, diagnostics, places: new Map(), versions: new Map([...versions, ...ran]) },
    };
  }

  /** A configuration that is refused leaves the log to speak for itself. */
  attempt<T>(job: () => T): T | undefined {
    try {
      return refusingOverflow(job);
    } catch (error) {
      if (!isInputError(error)) throw error;
      this.configuration = { status: "unreadable", because: error.message };
      return undefined;
    }
  }
}
