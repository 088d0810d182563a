import type { Dice } from "./dice.js";
import { keyText, type Key } from "./scenario.js";

/** A `count` or `for_each`, or neither, with the keys that it is likely to give. */
export interface Repetition {
  readonly kind: "count" | "for_each" | "none";
  readonly expression?: string;
  readonly keys: readonly Key[];
}

/** A resource or module call that later expressions can refer to. */
export interface Declared extends Repetition {
  readonly name: string;
  readonly attributes: readonly string[];
}

/** Writes expressions over what a module has declared so far, so that none is in a cycle. */
export class Expressions {
  readonly declared: Declared[] = [];
  /** Variables and locals that hold a string. */
  readonly texts = ["var.text"];

  constructor(private readonly dice: Dice) {}

  text(): string {
    const { dice } = this;
    return dice.attempt(
      () => '"a"',
      () => dice.pick(this.texts),
      () => dice.pick(this.texts),
      () => this.attribute(),
      () => this.attribute(),
      () => this.attribute(),
      () => this.over(undefined, (each) => `try(${this.attribute(each, 30) ?? ""}, "a")`),
      () => dice.chance(50) && this.over(undefined, (each) => `join("", ${this.column(each)})`),
      () => dice.chance(30) && this.over("count", (each) => `element(concat(${this.column(each)}, ["a"]), 0)`),
      () => dice.chance(20) && this.over("none", (each) => `one(${this.column(each)})`),
      () => dice.chance(20) && this.over("none", (each) => `lookup(${each.name}, "${this.attributeName(each)}", "a")`),
      () => dice.chance(20) && this.over("for_each", (each) => `${each.name}[var.text].${this.attributeName(each)}`),
      () => dice.chance(25) && `"p-\${${this.text()}}"`,
      () => dice.chance(25) && `coalesce(${this.text()}, "a")`,
      () => dice.chance(25) && `(${this.condition()} ? ${this.text()} : "b")`,
    );
  }

  repetition(): Repetition {
    return this.dice.attempt<Repetition>(
      () => ({ kind: "none", keys: [undefined] }),
      () => this.count(),
      () => this.forEach(),
    );
  }

  private count(): Repetition {
    const { dice } = this;
    const of = (expression: string, length: number): Repetition => ({
      kind: "count",
      expression,
      keys: Array.from({ length }, (_, index) => index),
    });
    return dice.attempt(
      () => dice.oneOf(of("0", 0), of("1", 1), of("2", 2)),
      () => dice.oneOf(of("0", 0), of("2", 2), of("length(var.names)", 2)),
      () => of(`${this.condition()} ? 1 : 0`, 1),
      () => dice.chance(20) && of(`length(${dice.oneOf("", "compact", "flatten", "distinct")}([${this.text()}]))`, 1),
      () =>
        this.over(undefined, (each) =>
          of(`length(${each.name}${each.kind === "none" ? "[*]" : ""})`, each.keys.length),
        ),
      () => dice.chance(30) && this.over(undefined, (each) => of(`length(${this.column(each)})`, each.keys.length)),
    );
  }

  forEach(): Repetition {
    const { dice } = this;
    const of = (expression: string, keys: readonly Key[]): Repetition => ({ kind: "for_each", expression, keys });
    const loop = (each: Declared): Repetition =>
      of(
        `{ for k, v in ${each.name} : k => v.${this.attributeName(each)} }`,
        each.keys.map((key) => String(key)),
      );
    return dice.attempt(
      () => dice.oneOf(of('toset(["a", "b"])', ["a", "b"]), of("var.names", ["a", "b"]), of("{}", [])),
      () => of(`{ a = ${this.text()}, b = "b" }`, ["a", "b"]),
      () => this.over("for_each", (each) => of(each.name, each.keys)),
      () => this.over(dice.oneOf("count", "for_each"), loop),
      () => dice.chance(20) && this.over("for_each", (each) => of(`toset(keys(${each.name}))`, each.keys)),
      () => dice.chance(20) && this.over(undefined, (each) => of(`toset(${this.column(each)})`, ["a"])),
      () => dice.chance(40) && of(`toset([${this.text()}])`, ["a"]),
      () => dice.chance(30) && of(`${this.condition()} ? toset(["a"]) : toset([])`, ["a"]),
      () => dice.chance(20) && of(`{ for k in var.names : k => k if ${this.condition()} }`, ["a", "b"]),
      () => dice.chance(20) && of(`zipmap(["a", "b"], [${this.text()}, "b"])`, ["a", "b"]),
      () => dice.chance(20) && of(`try({ a = ${this.text()} }, {})`, ["a"]),
      () => dice.chance(20) && of(`merge({ a = 1 }, { b = ${this.text()} })`, ["a", "b"]),
    );
  }

  condition(): string {
    const { dice } = this;
    return dice.attempt(
      () => "var.on",
      () => `${this.text()} ${dice.oneOf('== "a"', '!= ""', "!= null")}`,
      () => this.over(undefined, (each) => `can(${this.attribute(each, 30) ?? ""})`),
      () => dice.chance(50) && this.over(undefined, (each) => `${each.name} != null`),
      () => dice.chance(50) && this.over(undefined, (each) => `length(${this.column(each)}) > 0`),
      () => dice.chance(20) && `contains(["a", ${this.text()}], ${this.text()})`,
      () => dice.chance(20) && `startswith("p-\${${this.text()}}", "p")`,
      () => dice.chance(20) && `(${dice.oneOf("var.on ||", "!var.on &&", "var.on &&")} ${this.condition()})`,
    );
  }

  /** An attribute of one instance, which is meant to be missing `wrong` times in a hundred. */
  private attribute(from = this.dice.pick(this.declared), wrong = 2): string | undefined {
    if (!from || (from.keys.length === 0 && wrong < 10)) return undefined;
    const stray = { none: undefined, count: 2, for_each: "c" }[from.kind];
    const key = this.dice.chance(wrong) ? stray : (this.dice.pick(from.keys) ?? stray);
    return `${from.name}${keyText(key)}.${this.attributeName(from)}`;
  }

  /** One attribute of every instance. */
  private column(from: Declared): string {
    return `${from.kind === "for_each" ? `values(${from.name})` : from.name}[*].${this.attributeName(from)}`;
  }

  private attributeName({ attributes }: Declared): string {
    return this.dice.pick(attributes) ?? "id";
  }

  private over<T>(kind: Repetition["kind"] | undefined, write: (declared: Declared) => T): T | undefined {
    const declared = this.dice.pick(this.declared.filter((each) => kind === undefined || each.kind === kind));
    return declared && write(declared);
  }
}
