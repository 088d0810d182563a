import { argument, objectMember } from "../config/body.js";
import type { ParsedFile } from "../config/parse-file.js";
import { once } from "../source/once.js";
import { childPath } from "../source/path.js";
import { formatPlace, type Span } from "../source/span.js";
import { derive } from "../value/unknown.js";
import { objectValue, type UnknownValue, type Value } from "../value/value.js";
import { ConfigFile } from "./config-file.js";
import { dependencyValues } from "./dependencies.js";
import { exposedValue } from "./exposed-value.js";
import { readIncludes, type Include } from "./includes.js";
import type { Reading } from "./reading.js";
import { blockSettings, type Settings } from "./settings.js";
import { runInStack, stackIn } from "./stack.js";
import { EMPTY_OBJECT, member, mergeObjects, partlyKnown, unseen } from "./values.js";

/** A file that is merged into the configuration. Under `deep`, what is laid over it is merged with it in depth. */
export interface Layer {
  readonly file: ConfigFile;
  readonly isDeep: boolean;
}

/** A `terragrunt.hcl`, or a file that is read like one, merged with the files that it includes. */
export class Configuration {
  readonly own: ConfigFile;
  private isReadingIncludes = false;

  constructor(
    readonly reading: Reading,
    parsed: ParsedFile,
    path: string,
  ) {
    this.own = new ConfigFile(this, parsed, path);
  }

  private readonly allIncludes = once(() => {
    this.isReadingIncludes = true;
    const includes = readIncludes(this.own);
    this.isReadingIncludes = false;
    return includes;
  });

  /** There are none yet for the functions in an include's own path. */
  includes(): readonly Include[] {
    return this.isReadingIncludes ? [] : this.allIncludes();
  }

  /** The weakest first: the later include beats the earlier, and the unit beats both. */
  layers(): Layer[] {
    const included = this.includes().flatMap(({ file, strategy }) =>
      file instanceof ConfigFile && strategy !== "no_merge" ? { file, isDeep: strategy === "deep" } : [],
    );
    return [...included, { file: this.own, isDeep: false }];
  }

  /** Set where a file that is merged cannot be read, and so may hold anything. */
  unreadFile(): UnknownValue | undefined {
    for (const { file, strategy } of this.includes()) {
      if (!(file instanceof ConfigFile) && strategy !== "no_merge") return file;
    }
    const broken = this.layers().find(({ file }) => file.parsed.diagnostics.length > 0);
    if (broken) return unseen(`${broken.file.path} does not parse`);
    const { checkout } = this.reading;
    const obstacle = checkout.ungenerated.get(this.own.directory)?.obstacle;
    if (obstacle === undefined) return undefined;
    return unseen(`the stack is not generated, and ${obstacle}`, runInStack(checkout, this.own.directory, "generate"));
  }

  /** A top-level argument such as `terraform_binary`. */
  argument(name: string): Value | undefined {
    const { file } = this.layers().findLast((layer) => argument(layer.file.body, name)) ?? {};
    return file?.argument(file.body, name);
  }

  /** The `terraform` block that gives the `source`. */
  sourceBlock(): Settings | undefined {
    for (const { file } of this.layers().toReversed()) {
      const block = file.blocks("terraform").find((each) => argument(each, "source"));
      if (block) return blockSettings(file, block);
    }
    return undefined;
  }

  /** The blocks of one type within `terraform`, by label. */
  withinTerraform(type: string): Map<string, Settings> {
    const blocks = new Map<string, Settings>();
    for (const { file } of this.layers()) {
      for (const block of file.blocks("terraform").flatMap((each) => each.blocks)) {
        if (block.type === type) blocks.set(block.labels[0] ?? "", blockSettings(file, block));
      }
    }
    return blocks;
  }

  remoteState(): Settings | undefined {
    return this.layers()
      .map(({ file }) => file.remoteState())
      .findLast(Boolean);
  }

  /** By label. */
  readonly generates = once((): ReadonlyMap<string, Settings> => {
    const blocks = new Map<string, Settings>();
    for (const { file, isDeep } of this.layers().toReversed()) {
      for (const [label, settings] of file.generates()) {
        const stronger = blocks.get(label);
        if (!stronger) blocks.set(label, settings);
        else if (!isDeep) {
          this.reading.faults.push({
            kind: "generate",
            message: `generate "${label}" is also declared at ${formatPlace(settings.at)}.`,
            fix: 'Give one another label, or include its file with merge_strategy = "deep".',
            at: stronger.at,
          });
        }
      }
    }
    return blocks;
  });

  /** An object, which may be unknown in part or as a whole. */
  readonly inputs = once((): Value => {
    const inputsOf = (file: ConfigFile): Value =>
      file.parsed.diagnostics.length > 0
        ? unseen(`${file.path} does not parse`)
        : (file.argument(file.body, "inputs") ?? EMPTY_OBJECT);
    let inputs = inputsOf(this.own);
    for (const { file, strategy } of this.includes().toReversed()) {
      if (strategy === "no_merge") continue;
      inputs = mergeObjects(file instanceof ConfigFile ? inputsOf(file) : file, inputs, strategy);
    }
    return inputs;
  });

  /** Where an input is set. */
  placeOfInput(name: string): Span | undefined {
    const { file } = this.layers().findLast((each) => member(each.file.argument(each.file.body, "inputs"), name)) ?? {};
    const inputs = argument(file?.body, "inputs");
    const objects = inputs?.kind === "call" ? inputs.args : [inputs];
    return objects.map((each) => objectMember(each, name)).findLast(Boolean) ?? inputs;
  }

  readonly dependencies = once(() => dependencyValues(this));

  /** What `include`, `dependency`, `feature` and `values` stand for. */
  named(root: string): Value | undefined {
    if (root === "include") return this.exposedIncludes();
    if (root === "values") return this.stackValues();
    if (root === "feature") return this.orUnread(this.features());
    return root === "dependency" ? this.orUnread(this.dependencies()) : undefined;
  }

  private orUnread(known: Value): Value {
    const unread = this.unreadFile();
    return unread ? partlyKnown((name) => member(known, name) ?? derive(unread), unread) : known;
  }

  private exposedIncludes(): Value {
    const exposed = new Map<string, Value>();
    for (const { name, file, isExposed } of this.includes()) {
      if (isExposed) exposed.set(name, file instanceof ConfigFile ? exposedValue(file) : file);
    }
    return exposed.get("") ?? objectValue(exposed);
  }

  private features(): Value {
    const { env } = this.reading.invocation;
    const overridden = (env.TG_FEATURE ?? env.TERRAGRUNT_FEATURE ?? "").split(",").map((pair) => pair.split("=")[0]);
    const features = new Map<string, () => Value>();
    for (const { file } of this.layers()) {
      for (const block of file.blocks("feature")) {
        const name = block.labels[0] ?? "";
        const fallback = overridden.includes(name) ? undefined : argument(block, "default");
        const value = (): Value => (fallback ? file.evaluate(fallback) : unseen(`a flag sets the feature ${name}`));
        features.set(name, () => objectValue(new Map([["value", value()]])));
      }
    }
    return partlyKnown((name) => features.get(name)?.(), unseen("the features are used as a whole"));
  }

  /** The values that a stack will give a copy which it has not made yet. */
  private ungeneratedValues(): Value | undefined {
    const { reading, own } = this;
    const folder = reading.checkout.ungenerated.get(own.directory)?.stack;
    const stack = folder === undefined ? undefined : stackIn(reading.checkout, reading.invocation, folder);
    if (!stack) return undefined;
    reading.absorb(stack.reading);
    reading.lacksValues ||= stack.reading.lacksValues;
    return stack.copies.get(own.directory)?.values;
  }

  /** What `terragrunt stack generate` writes beside the unit. */
  private readonly stackValues = once((): Value => {
    const { reading } = this;
    const ungenerated = this.ungeneratedValues();
    if (ungenerated) return ungenerated;
    const parsed = reading.checkout.parse(childPath(this.own.directory, "terragrunt.values.hcl"), "values");
    if (!parsed) {
      reading.lacksValues = true;
      return unseen("a stack gives this unit its values", "Run `terragrunt stack generate`, and check what it makes.");
    }
    const [fault] = parsed.diagnostics;
    if (fault) return this.own.fail(fault.message, fault.at);
    return objectValue(new Map(parsed.body.attributes.map((each) => [each.name, this.own.evaluate(each.expression)])));
  });
}
