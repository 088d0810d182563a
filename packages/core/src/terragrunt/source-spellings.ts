import { attempt } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Call, Conditional, Expression, Reference, Traversal } from "../syntax/tree.js";
import { isMapping, isSequence, type Value } from "../value/value.js";
import { ConfigFile } from "./config-file.js";
import { textOf } from "./values.js";

/** In a spelling, it stands for text that is not known. No path holds it. */
export const GAP = "\0";

/** A source with more alternatives than this counts as wholly unknown. */
const MOST_SPELLINGS = 32;

function spellValue(value: Value): string {
  if (value.kind !== "unknown") return textOf(value) ?? GAP;
  return value.outline?.map((piece) => (typeof piece === "string" ? piece : GAP)).join("") ?? GAP;
}

/** Follows the choices in an expression whose value is not known, through the locals that it uses. */
class Speller {
  private readonly known = new Map<Expression, string[]>();

  spell(node: Expression, file: ConfigFile): string[] {
    const earlier = this.known.get(node);
    if (earlier) return earlier;
    // A local that needs itself meets this entry.
    this.known.set(node, [GAP]);
    const all = [...new Set(this.alternatives(node, file))];
    const spellings = all.length > MOST_SPELLINGS ? [GAP] : all;
    this.known.set(node, spellings);
    return spellings;
  }

  private alternatives(node: Expression, file: ConfigFile): string[] {
    const value = attempt(node, file.scope);
    if (value instanceof ExpressionError) return [GAP];
    return (value.kind === "unknown" ? this.choicesIn(node, file) : undefined) ?? [spellValue(value)];
  }

  private choicesIn(node: Expression, file: ConfigFile): string[] | undefined {
    if (node.kind === "wrapped") return this.spell(node.inner, file);
    if (node.kind === "template") return this.joined(node.parts, file);
    if (node.kind === "conditional") return branchesOf(node, file).flatMap((each) => this.spell(each, file));
    if (node.kind === "call") return this.ofCall(node, file);
    if (node.kind === "traversal") return elementsIndexed(node, file);
    if (node.kind !== "reference") return undefined;
    const local = localNamed(node, file);
    return local ? this.spell(local.expression, local.file) : elementsIndexed(node, file);
  }

  private joined(parts: readonly Expression[], file: ConfigFile): string[] {
    let starts = [""];
    for (const part of parts) {
      const ends = this.spell(part, file);
      starts = starts.flatMap((start) => ends.map((end) => start + end));
      if (starts.length > MOST_SPELLINGS) return [GAP];
    }
    return starts;
  }

  private ofCall({ name, args }: Call, file: ConfigFile): string[] | undefined {
    if (name === "try" || name === "coalesce") return args.flatMap((each) => this.spell(each, file));
    const [map, , fallback] = args;
    if (name !== "lookup" || !map) return undefined;
    return [...elementsOf(map, file), ...(fallback ? this.spell(fallback, file) : [])];
  }
}

function branchesOf({ condition, whenTrue, whenFalse }: Conditional, file: ConfigFile): Expression[] {
  const value = attempt(condition, file.scope);
  const text = value instanceof ExpressionError ? undefined : textOf(value);
  if (text === undefined) return [whenTrue, whenFalse];
  return [text === "true" ? whenTrue : whenFalse];
}

function elementsOf(collection: Expression, file: ConfigFile): string[] {
  const value = attempt(collection, file.scope);
  if (value instanceof ExpressionError) return [GAP];
  if (isMapping(value)) return [...value.entries.values()].map(spellValue);
  return isSequence(value) ? value.items.map(spellValue) : [GAP];
}

/** For `collection[key]` with a key that is not known, each element. */
function elementsIndexed(node: Reference | Traversal, file: ConfigFile): string[] | undefined {
  const last = node.steps.at(-1);
  const key = last?.kind === "index" ? attempt(last.key, file.scope) : undefined;
  if (!key || key instanceof ExpressionError || key.kind !== "unknown") return undefined;
  return elementsOf({ ...node, steps: node.steps.slice(0, -1) }, file);
}

/** The definition of `local.NAME` or `include.LABEL.locals.NAME`. */
function localNamed(
  { root, steps }: Reference,
  user: ConfigFile,
): { expression: Expression; file: ConfigFile } | undefined {
  const names = steps.flatMap((step) => (step.kind === "attribute" ? step.name : []));
  const name = names.pop();
  if (name === undefined || names.length !== steps.length - 1) return undefined;
  const way = [root, ...names].join(".");
  const wayTo = (label: string): string => (label === "" ? "include.locals" : `include.${label}.locals`);
  const file = way === "local" ? user : user.configuration.includes().find((each) => wayTo(each.name) === way)?.file;
  if (!(file instanceof ConfigFile)) return undefined;
  const expression = file.locals.get(name)?.expression;
  return expression && { expression, file };
}

/** Each text that a `source` may be, with a `GAP` for what cannot be told. */
export const spellingsOf = (source: Expression, file: ConfigFile): string[] => new Speller().spell(source, file);
