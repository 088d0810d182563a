import { once } from "../source/once.js";
import { isMapping, objectValue, unknownValue, withMarks, type LazyValue, type Value } from "../value/value.js";
import type { Configuration } from "./configuration.js";
import { STACK_FOLDER } from "./file-names.js";
import type { Outputs } from "./reading.js";
import { blockSettings, placeOf, type Settings } from "./settings.js";
import { EMPTY_OBJECT, flagOf, itemsOf, listsCommand, mergeObjects, partlyKnown, textOf, unseen } from "./values.js";

/** Two blocks of one name under a `deep` merge. */
const mergedSettings = (earlier: Settings, later: Settings): Settings => ({
  at: later.at,
  written: (name) => later.written(name) ?? earlier.written(name),
  get(name) {
    const objectOf = (value: Value | undefined): Value => objectValue(new Map(value ? [[name, value]] : []));
    const merged = mergeObjects(objectOf(earlier.get(name)), objectOf(later.get(name)), "deep");
    return isMapping(merged) ? merged.entries.get(name) : undefined;
  },
});

function dependencyBlocks(configuration: Configuration): Map<string, Settings> {
  const blocks = new Map<string, Settings>();
  for (const { file, isDeep } of configuration.layers().toReversed()) {
    for (const block of file.blocks("dependency")) {
      const name = block.labels[0] ?? "";
      const later = blocks.get(name);
      if (!later) blocks.set(name, blockSettings(file, block));
      else if (isDeep) blocks.set(name, mergedSettings(blockSettings(file, block), later));
    }
  }
  return blocks;
}

/** Real outputs with the mocks that they lack. `mock` gives what stands for a mock. */
function filledIn(real: Value, mocks: Value, isDeep: boolean, mock: (value: Value) => Value): Value {
  if (!isMapping(real) || !isMapping(mocks)) return real;
  const entries = new Map(real.entries);
  for (const [name, value] of mocks.entries) {
    const own = entries.get(name);
    if (!own) entries.set(name, mock(value));
    else if (isDeep) entries.set(name, filledIn(own, value, true, mock));
  }
  return withMarks(objectValue(entries), real.marks);
}

/** One `dependency` block. */
class Dependency {
  constructor(
    private readonly configuration: Configuration,
    private readonly name: string,
    private readonly settings: Settings,
  ) {}

  /** What `dependency.NAME.outputs` gives. */
  outputs(): Value {
    const { name, settings } = this;
    const isEnabled = flagOf(settings.get("enabled"), true);
    const skips = flagOf(settings.get("skip_outputs"), false);
    const allowsMocks = this.allowsMocks();
    const outOfSight = unseen(
      `the outputs of dependency "${name}" are in a state that is not at hand`,
      "Pass the variable that gets them, with --var NAME=VALUE.",
    );
    if (isEnabled === undefined || skips === undefined) return outOfSight;
    if (!isEnabled) return this.mocked(new Map(), "it is not enabled", "Enable it, or use another value.");
    if (skips) {
      if (allowsMocks === undefined) return outOfSight;
      if (!allowsMocks) return EMPTY_OBJECT;
      return this.mocked(new Map(), "it sets skip_outputs", "Remove skip_outputs, and apply it first.");
    }

    const real = this.realOutputs();
    if (real === "unseen" || allowsMocks === undefined) return outOfSight;
    const apply = `Apply ${this.folder() ?? "it"} first.`;
    if (real.size > 0) {
      const isFilled = allowsMocks && this.mergeStrategy() !== "no_merge";
      return isFilled ? this.mocked(real, "its state lacks that output", apply) : objectValue(real);
    }
    if (allowsMocks) return this.mocked(real, "it has not been applied", apply);
    const { command } = this.configuration.reading.invocation;
    return this.stop(
      `dependency "${name}" has no outputs yet, and no mocks that ${command} may use. Terragrunt stops, even if no output is used.`,
      `${apply} Allowing mocks for ${command} would import with made-up values.`,
    );
  }

  private folder(): string | undefined {
    const { reading, own } = this.configuration;
    const path = textOf(this.settings.get("config_path"));
    return path && reading.checkout.resolve(own.directory, path.replace(/(?:^|\/)terragrunt\.hcl(?:\.json)?$/, "/."));
  }

  private realOutputs(): Outputs {
    const { reading } = this.configuration;
    const folder = this.folder();
    if (!folder) return "unseen";
    // A unit of a stack need not be generated yet.
    if (reading.checkout.entry(folder) || folder.includes(STACK_FOLDER)) return reading.outputsOf(folder);
    this.stop(`The config_path of dependency "${this.name}" leads to no folder.`, "Correct the path.");
    return "unseen";
  }

  /** No list of commands, or an empty one, means every command. */
  private allowsMocks(): boolean | undefined {
    const mocks = this.settings.get("mock_outputs");
    if (!mocks || mocks.kind === "null") return false;
    const allowed = this.settings.get("mock_outputs_allowed_terraform_commands");
    return itemsOf(allowed).length === 0 || listsCommand(allowed, this.configuration.reading.invocation.command);
  }

  private mergeStrategy(): string {
    const strategy = this.settings.get("mock_outputs_merge_strategy_with_state");
    if (strategy && strategy.kind !== "null") return textOf(strategy) ?? "deep_map_only";
    return flagOf(this.settings.get("mock_outputs_merge_with_state"), false) === false ? "no_merge" : "shallow";
  }

  /** A mock is nobody's ID, so it is unknown. Its cause tells a rule where it ends up. */
  private mocked(real: ReadonlyMap<string, Value>, because: string, fix: string): Value {
    const { name, settings } = this;
    const mocks = settings.get("mock_outputs") ?? EMPTY_OBJECT;
    this.configuration.reading.mocks.set(name, { because, fix, at: placeOf(settings, "mock_outputs") });
    const mock = unknownValue({
      engine: "has",
      because: `dependency "${name}" gives a mock, since ${because}`,
      settle: fix,
      mock: name,
    });
    if (!isMapping(mocks)) return mergeObjects(mock, objectValue(real), "shallow");
    // A mock that is null or empty is what switches things off, and names nothing.
    const isEmpty = (value: Value): boolean =>
      value.kind === "null" ||
      ("items" in value && value.items.length === 0) ||
      (isMapping(value) && value.entries.size === 0);
    return filledIn(objectValue(real), mocks, this.mergeStrategy() !== "shallow", (value) =>
      isEmpty(value) ? unseen(`dependency "${name}" gives an empty mock, since ${because}`, fix) : mock,
    );
  }

  private stop(message: string, fix: string): Value {
    this.configuration.reading.faults.push({ kind: "dependency", message, fix, at: this.settings.at });
    return unknownValue({ engine: "unsure", because: `dependency "${this.name}" has no outputs`, settle: fix });
  }
}

/** What `dependency` stands for. Each block is read when it is first used, and all are for the whole. */
export function dependencyValues(configuration: Configuration): LazyValue {
  const values = new Map<string, () => Value>();
  for (const [name, settings] of dependencyBlocks(configuration)) {
    const rest = unseen(`only the outputs of dependency "${name}" are read`);
    let isPending = false;
    const read = once(() => {
      isPending = true;
      const outputs = new Dependency(configuration, name, settings).outputs();
      isPending = false;
      return partlyKnown((key) => (key === "outputs" ? outputs : (settings.get(key) ?? rest)), rest);
    });
    values.set(name, () => (isPending ? rest : read()));
  }
  return {
    kind: "lazy",
    marks: 0,
    attribute: (name) => values.get(name)?.(),
    whole: () => objectValue(new Map([...values].map(([name, read]) => [name, read()]))),
  };
}
