import { argument } from "../config/body.js";
import type { ParsedFile } from "../config/parse-file.js";
import { attempt } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Scope } from "../evaluate/scope.js";
import { groupBy } from "../source/group-by.js";
import { once, remember } from "../source/once.js";
import { sentence } from "../source/sentence.js";
import { formatPlace, type Span } from "../source/span.js";
import type { Attribute, Block, Body, Expression, Reference } from "../syntax/tree.js";
import { isMapping, objectValue, unknownValue, type UnknownValue, type Value } from "../value/value.js";
import type { Configuration } from "./configuration.js";
import { terragruntFunction } from "./functions.js";
import { blockSettings, objectSettings, type Settings } from "./settings.js";

/** The roots of the engine's own references, which a `generate` block must escape. */
const ENGINE_NAME = /^(?:var|each|count|module|data|path|terraform|[a-z][a-z\d]*_[a-z\d_]+)$/;

/** One file of a configuration: the unit's own, or one that it includes. Its expressions are evaluated when asked for. */
export class ConfigFile {
  readonly body: Body;
  readonly directory: string;
  readonly scope: Scope;
  readonly locals: ReadonlyMap<string, Attribute>;
  private readonly blocksByType: ReadonlyMap<string, Block[]>;
  private readonly results = new Map<Expression, Value>();
  /** The locals that are being evaluated. */
  private readonly pending = new Set<string>();

  constructor(
    readonly configuration: Configuration,
    readonly parsed: ParsedFile,
    /** Where Terragrunt finds it. */
    readonly path: string,
  ) {
    const { checkout } = configuration.reading;
    this.body = parsed.body;
    this.directory = checkout.resolve(path, "..");
    this.blocksByType = groupBy(this.body.blocks, ({ type }) => type);
    this.locals = new Map(this.blocks("locals").flatMap(({ attributes }) => attributes.map((at) => [at.name, at])));
    this.scope = {
      host: checkout.hostFor(this.directory),
      resolve: (reference) => this.resolve(reference),
      ownFunction: (name) => terragruntFunction(name, this),
    };
  }

  blocks(type: string): readonly Block[] {
    return this.blocksByType.get(type) ?? [];
  }

  /** An expression's value. One that fails is recorded as a fault, and is unknown. */
  evaluate(expression: Expression): Value {
    return remember(this.results, expression, () => {
      const result = attempt(expression, this.scope);
      return result instanceof ExpressionError ? this.fail(result.message, result.at) : result;
    });
  }

  argument(body: Body, name: string): Value | undefined {
    const expression = argument(body, name);
    return expression && this.evaluate(expression);
  }

  /** Records what stops Terragrunt, and gives the value of whatever follows from it. */
  fail(message: string, at: Span, fix?: string): UnknownValue {
    this.configuration.reading.faults.push({ kind: "configuration", message: sentence(message), fix, at });
    return unknownValue({ engine: "unsure", because: `Terragrunt stops at ${formatPlace(at)}` });
  }

  readonly allLocals = once((): Value =>
    objectValue(new Map([...this.locals.values()].map((local) => [local.name, this.local(local)]))),
  );

  /** The `remote_state` block, or the argument of that name. */
  remoteState(): Settings | undefined {
    const [block] = this.blocks("remote_state");
    if (block) return blockSettings(this, block);
    const expression = argument(this.body, "remote_state");
    return expression && objectSettings(this.evaluate(expression), expression);
  }

  /** The `generate` blocks and the members of the argument of that name, by label. */
  generates(): [string, Settings][] {
    const blocks = this.blocks("generate").map((block): [string, Settings] => [
      block.labels[0] ?? "",
      blockSettings(this, block),
    ]);
    const expression = argument(this.body, "generate");
    if (!expression) return blocks;
    const value = this.evaluate(expression);
    const all = value.kind === "lazy" ? value.whole() : value;
    if (all.kind === "unknown") return [...blocks, [formatPlace(expression), objectSettings(all, expression)]];
    for (const [label, each] of isMapping(all) ? all.entries : [])
      blocks.push([label, objectSettings(each, expression)]);
    return blocks;
  }

  private local({ name, expression }: Attribute): Value {
    this.pending.add(name);
    const value = this.evaluate(expression);
    this.pending.delete(name);
    return value;
  }

  private resolveLocal(reference: Reference): ReturnType<Scope["resolve"]> {
    const [step] = reference.steps;
    const name = step?.kind === "attribute" ? step.name : undefined;
    if (name === undefined && this.pending.size === 0) return { value: this.allLocals(), used: 0 };
    const key = step?.kind === "index" ? this.evaluate(step.key) : undefined;
    const local = this.locals.get(name ?? (key?.kind === "string" ? key.value : ""));
    if (local && this.pending.has(local.name)) throw new ExpressionError(`local.${local.name} needs itself`, reference);
    if (local) return { value: this.local(local), used: 1 };
    if (name === undefined || this.parsed.diagnostics.length > 0) {
      return { value: unknownValue({ engine: "unsure", because: "a local cannot be worked out" }), used: 1 };
    }
    throw new ExpressionError(
      `local.${name} is not declared in this file. An included file's is include.NAME.locals.${name}, with expose = true, and the engine's is $\${local.${name}}`,
      reference,
    );
  }

  private resolve(reference: Reference): ReturnType<Scope["resolve"]> {
    const { root } = reference;
    if (root === "local") return this.resolveLocal(reference);
    if (root === "dependency" && this.pending.size > 0) {
      throw new ExpressionError("A local cannot use a dependency. Use its outputs in inputs", reference);
    }
    const value = this.configuration.named(root);
    if (value) return { value, used: 0 };
    // Any other word may be a secret whose quotes were forgotten.
    const isEngines = ENGINE_NAME.test(root) && reference.steps.length > 0;
    throw new ExpressionError(
      isEngines
        ? "Terragrunt evaluates this reference itself, and has no such name. To leave it for the engine, write $${…} in place of ${…}"
        : "Terragrunt has no such name; a string needs quotes",
      reference,
    );
  }
}
