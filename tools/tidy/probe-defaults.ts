import { ExtData } from "@msgpack/msgpack";
import { isDeepStrictEqual } from "node:util";
import type { DefaultValue } from "../../packages/core/src/model/body-schema.js";
import { readObjection } from "../../packages/core/src/tidy/read-objection.js";
import type { Attribute, Values } from "../provider/schema.js";
import { MADE_UP, samplerFor, type Sampler } from "./samples.js";
import { allShapes, fill, nameOf, pathIn, UNKNOWN, valuesAt, zeroOf, type Filling, type Shape } from "./shape.js";
import type { TypeProber } from "./type-prober.js";

/** What plans show of a type. Arguments and blocks are given by their dotted paths. */
export interface Planned {
  /** Undefined where no plan went through. */
  isLegacy: boolean | undefined;
  readonly defaults: Map<string, DefaultValue>;
  /** The blocks whose defaults were seen, with `""` for the type itself. */
  readonly seen: Set<string>;
  readonly unsure: Set<string>;
  readonly noZero: Set<string>;
  readonly spare: Set<string>;
  readonly computedBlocks: Set<string>;
}

type Value = Filling["value"];

/** The ways to fill a configuration, in the order in which to try them. A provider checks some values in a plan. */
const fillings = (sampleOf: Sampler): Value[] => [
  (argument, { path }) => {
    if (!argument.required) return null;
    return path.length === 0 ? UNKNOWN : sampleOf(argument);
  },
  (argument) => (argument.required ? sampleOf(argument) : null),
  (argument) => (argument.required ? UNKNOWN : null),
];

/** A plan names one missing argument at a time. */
const MOST_ROUNDS = 5;

function asDefault(value: unknown, argument: Attribute): DefaultValue | undefined {
  const isSimple = (each: unknown): boolean => ["string", "number", "boolean"].includes(typeof each);
  const isWritable = isSimple(value) || (Array.isArray(value) && value.every(isSimple));
  if (!isWritable || MADE_UP.test(JSON.stringify(value))) return undefined;
  return argument.required ? undefined : (value as DefaultValue);
}

/** The blocks below one that neither form a set nor lie in one. A plan of zeros shows too little of those that do. */
const outsideSets = ({ isSet, children }: Shape): Shape[] =>
  isSet ? [] : children.flatMap((child) => (child.isSet ? [] : [child, ...outsideSets(child)]));

/** A configuration, and the object that is planned for it. */
interface NewObject {
  readonly filling: Filling;
  readonly planned: Values;
}

class DefaultsProbe {
  readonly result: Planned = {
    isLegacy: undefined,
    defaults: new Map(),
    seen: new Set(),
    unsure: new Set(),
    noZero: new Set(),
    spare: new Set(),
    computedBlocks: new Set(),
  };

  constructor(
    private readonly prober: TypeProber,
    private readonly shape: Shape,
    private readonly sampleOf: Sampler,
  ) {}

  async run(): Promise<Planned> {
    const { shape, result } = this;
    const deepest = Math.max(...allShapes(shape).map(({ path }) => path.length));
    for (let depth = 0; depth <= deepest; depth++)
      await this.readDefaults((block) => block.isRequired || block.path.length <= depth);
    for (const child of shape.children) {
      const isWithin = (block: Shape): boolean => block.path[0] === nameOf(child);
      if (allShapes(child).some(({ path }) => !result.seen.has(path.join("."))))
        await this.readDefaults((block) => block.isRequired || isWithin(block));
      for (const block of result.isLegacy ? [child, ...outsideSets(child)] : []) {
        const isOpen = !block.isRequired && !block.attribute && !result.computedBlocks.has(block.path.join("."));
        if (isOpen) await this.readSpare(block);
      }
    }
    if (result.isLegacy) await this.readRefusedZeros();
    return result;
  }

  /** Plans a new object with these blocks, in the first way that goes through. */
  private async planNew(has: Filling["has"]): Promise<NewObject | undefined> {
    for (const value of fillings(this.sampleOf)) {
      const answer =
        (await this.planCompleting({ value, has }, () => UNKNOWN)) ??
        (await this.planCompleting({ value, has }, this.sampleOf));
      if (answer) return answer;
    }
    return undefined;
  }

  /** An optional argument that an error names is given a value, as long as the plan needs that. */
  private async planCompleting({ value, has }: Filling, standIn: Sampler): Promise<NewObject | undefined> {
    let lastError = "";
    const planWith = async (given: readonly Attribute[]): Promise<NewObject | undefined> => {
      const filling: Filling = {
        has,
        value: (each, shape) => (given.includes(each) ? standIn(each) : value(each, shape)),
      };
      const { planned, isLegacy, error = "" } = await this.prober.plan(fill(this.shape, filling));
      lastError = error;
      if (planned) this.result.isLegacy = isLegacy;
      return planned && { filling, planned };
    };
    let given: Attribute[] = [];
    let answer = await planWith(given);
    for (let round = 0; !answer && round < MOST_ROUNDS; round++) {
      const words = new Set(lastError.split(/\W+/));
      const named = this.shape.arguments.filter(
        (each) => !each.required && words.has(each.name) && !given.includes(each),
      );
      if (named.length === 0) return undefined;
      given = [...given, ...named];
      answer = await planWith(given);
    }
    // The default of an argument that is given a value does not show.
    for (const each of answer ? [...given] : []) {
      const fewer = given.filter((other) => other !== each);
      const shorter = await planWith(fewer);
      if (!shorter) continue;
      given = fewer;
      answer = shorter;
    }
    return answer;
  }

  /** What the plan for a new object fills in is a default, and a block that it leaves unknown is computed. */
  private async readDefaults(has: Filling["has"]): Promise<void> {
    const { shape, result } = this;
    const answer = await this.planNew(has);
    if (!answer) return;
    const config = fill(shape, answer.filling);
    const written = allShapes(shape).filter(({ path }) => valuesAt(config, path));
    const fresh = written.filter(({ path }) => !result.seen.has(path.join(".")));
    for (const each of fresh) this.takeDefaults(each, valuesAt(config, each.path), valuesAt(answer.planned, each.path));
    for (const parent of written) {
      const planned = valuesAt(answer.planned, parent.path);
      const unknown = parent.children.filter(
        (child) => !child.attribute && planned?.[nameOf(child)] instanceof ExtData,
      );
      for (const child of unknown) if (!has(child)) result.computedBlocks.add(child.path.join("."));
    }
    if (result.isLegacy) await this.readSuppressed(fresh, answer.filling);
  }

  private takeDefaults(shape: Shape, written: Values | undefined, planned: Values | undefined): void {
    const { result } = this;
    // The SDK plans nothing for a block that has no value, and so no default.
    if (!planned && (!result.isLegacy || shape.arguments.some(({ required }) => required))) return;
    result.seen.add(shape.path.join("."));
    for (const argument of shape.arguments.filter(({ required }) => !required)) {
      const path = pathIn(shape, argument.name);
      const value = asDefault(planned?.[argument.name], argument);
      if (written?.[argument.name] !== null) result.unsure.add(path);
      else if (value !== undefined && !(result.isLegacy && isDeepStrictEqual(value, zeroOf(argument))))
        result.defaults.set(path, value);
    }
  }

  /** A provider may hide every change of an argument while another has some value, and its default with them. */
  private async readSuppressed(shapes: readonly Shape[], filling: Filling): Promise<void> {
    const { result } = this;
    const mayHide = (argument: Attribute, shape: Shape): boolean =>
      ['"bool"', '"number"'].includes(argument.type) &&
      !argument.required &&
      !argument.computed &&
      !result.defaults.has(pathIn(shape, argument.name));
    if (!shapes.some((shape) => shape.arguments.some((argument) => mayHide(argument, shape)))) return;
    const prior = fill(this.shape, {
      has: filling.has,
      value: (argument, shape) => (argument.required || mayHide(argument, shape) ? this.sampleOf(argument) : null),
    });
    const answer = await this.prober.plan(fill(this.shape, filling), { ...prior, id: "sample" });
    for (const shape of shapes) {
      const planned = valuesAt(answer.planned, shape.path);
      for (const argument of shape.arguments.filter((each) => mayHide(each, shape)))
        if (planned?.[argument.name] === this.sampleOf(argument)) result.unsure.add(pathIn(shape, argument.name));
    }
  }

  /** A block is spare if a plan keeps one that holds only defaults, although the configuration has none. */
  private async readSpare(block: Shape): Promise<void> {
    const { shape, result } = this;
    const isWithin = ({ path }: Shape): boolean => block.path.every((name, index) => path[index] === name);
    const isAround = ({ path }: Shape): boolean => path.every((name, index) => block.path[index] === name);
    const isNeeded = (each: Shape): boolean => each.isRequired || isAround(each);
    const plain: Value = (argument, within) => {
      const fallback = result.defaults.get(pathIn(within, argument.name));
      if (isWithin(within)) return fallback ?? zeroOf(argument);
      return argument.required ? this.sampleOf(argument) : fallback;
    };
    const config = fill(shape, { value: plain, has: (each) => isNeeded(each) && !isWithin(each) });
    const prior = fill(shape, { value: plain, has: isNeeded });
    const answer = await this.prober.plan(config, { ...prior, id: "sample" });
    if (valuesAt(answer.planned, block.path)) result.spare.add(block.path.join("."));
  }

  /** Where an argument has a default, its zero has to be written, so it matters whether that is valid. */
  private async readRefusedZeros(): Promise<void> {
    const { shape, result } = this;
    for (const within of allShapes(shape)) {
      const has = (block: Shape): boolean => block.path.every((name, index) => within.path[index] === name);
      const errorsWith = async (zeroed?: Attribute): Promise<number> => {
        const config = fill(shape, { has, value: (argument) => (argument === zeroed ? zeroOf(argument) : null) });
        return (await this.prober.validate(config)).filter((error) => !readObjection(error)).length;
      };
      const asked = within.arguments.filter(({ name, type }) => {
        const path = pathIn(within, name);
        return ['"string"', '"number"'].includes(type) && (result.defaults.has(path) || result.unsure.has(path));
      });
      const usual = asked.length > 0 ? await errorsWith() : 0;
      for (const argument of asked)
        if ((await errorsWith(argument)) > usual) result.noZero.add(pathIn(within, argument.name));
    }
  }
}

/** Finds a type's defaults, and what else only a plan tells. */
export async function probeDefaults(prober: TypeProber, shape: Shape): Promise<Planned> {
  return new DefaultsProbe(prober, shape, await samplerFor(prober, shape)).run();
}
