import { readObjection, type Objection } from "../../packages/core/src/tidy/read-objection.js";
import { allShapes, fill, nameOf, pathIn, zeroOf, type Shape } from "./shape.js";
import type { TypeProber } from "./type-prober.js";

/** An argument tells only its first conflict, so its others take one question each. */
const MOST_CONFLICTS = 40;

/** Finds which arguments must, or cannot, go together, by validating configurations that set different ones. */
export async function probeGroups(prober: TypeProber, shape: Shape): Promise<Objection[]> {
  const found = new Map<string, Objection>();
  const ask = async (isSet: (path: string) => boolean): Promise<Objection[]> => {
    const config = fill(shape, {
      value: (argument, within) =>
        argument.required || isSet(pathIn(within, argument.name)) ? zeroOf(argument) : null,
      has: (block) => isSet(block.path.join(".")),
    });
    const objections = (await prober.validate(config)).flatMap((error) => readObjection(error) ?? []);
    for (const objection of objections) found.set(JSON.stringify(objection), objection);
    return objections;
  };
  const shapes = allShapes(shape);
  const blocks = new Set(shapes.map(({ path }) => path.join(".")));
  const names = shapes.flatMap((each) =>
    [...each.arguments.map(({ name }) => name), ...each.children.map(nameOf)].map((name) => pathIn(each, name)),
  );
  const indexes = new Map(names.map((path, index) => [path, index]));
  const depthOf = (path: string): number => path.split(".").length;

  await ask(() => true);
  const deepest = Math.max(...shapes.map(({ path }) => path.length));
  for (let depth = 0; depth <= deepest; depth++) {
    const leadsThere = (path: string): boolean => blocks.has(path) && depthOf(path) <= depth;
    await ask(leadsThere);
    // Two arguments differ in some bit of their indexes, so each is set once while the other is not.
    const most = Math.max(
      ...shapes.filter(({ path }) => path.length === depth).map((each) => each.arguments.length + each.children.length),
    );
    for (let bit = 1; bit < most; bit *= 2) {
      for (const wanted of [0, bit])
        await ask((path) => leadsThere(path) || ((indexes.get(path) ?? 0) & bit) === wanted);
    }
  }

  const conflicts = (): Objection[] => [...found.values()].filter(({ kind }) => kind === "conflicts");
  const partnersOf = (path: string): string[] =>
    conflicts().flatMap(({ paths }) => (paths.includes(path) ? paths.filter((each) => each !== path) : []));
  for (const path of new Set(conflicts().map(({ paths }) => paths[0] ?? ""))) {
    for (let round = 0; round < MOST_CONFLICTS; round++) {
      const known = new Set(partnersOf(path));
      await ask((each) => !known.has(each));
      if (partnersOf(path).every((each) => known.has(each))) break;
    }
  }
  return [...found.values()];
}
