import type { BodySchema, TypeSchema } from "../../packages/core/src/model/body-schema.js";
import type { Objection } from "../../packages/core/src/tidy/read-objection.js";
import type { Attribute, Block } from "../provider/schema.js";
import { probeDefaults, type Planned } from "./probe-defaults.js";
import { probeGroups } from "./probe-groups.js";
import { nameOf, pathIn, shapeOfType, type Shape } from "./shape.js";
import type { TypeProber } from "./type-prober.js";

const words = (names: readonly string[]): string | undefined => [...new Set(names)].sort().join(" ") || undefined;
const unlessEmpty = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);
const withoutUnset = <T extends object>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** The path of the innermost block that holds all of some paths, with a dot after it. */
function sharedPrefix(paths: readonly string[]): string {
  let prefix = (paths[0] ?? "").replace(/[^.]*$/, "");
  while (!paths.every((path) => path.startsWith(prefix))) prefix = prefix.replace(/[^.]*\.$/, "");
  return prefix;
}

/** Joins the groups that start with one argument. A conflict holds both ways, so it is kept once. */
function byFirst(groups: readonly (readonly string[])[], isMutual: boolean): string[] {
  const count = (name: string): number => groups.filter((group) => group.includes(name)).length;
  const others = new Map<string, string[]>();
  for (const group of groups) {
    const [first = "", ...rest] = isMutual ? [...group].sort().sort((a, b) => count(b) - count(a)) : group;
    if (rest.length > 0) others.set(first, [...(others.get(first) ?? []), ...rest]);
  }
  return [...others].map(([first, rest]) => `${first} ${words(rest) ?? ""}`).sort();
}

function describe(shape: Shape, planned: Planned, objections: readonly Objection[]): BodySchema {
  const prefix = pathIn(shape, "");
  const groups = (kind: Objection["kind"]): string[][] =>
    objections
      .filter((each) => each.kind === kind && sharedPrefix(each.paths) === prefix)
      .map(({ paths }) => paths.map((path) => path.slice(prefix.length)));
  const distinct = (kind: Objection["kind"]): string[] =>
    [...new Set(groups(kind).map((group) => words(group) ?? ""))].sort();
  const names = (test: (argument: Attribute, path: string) => boolean): string[] =>
    shape.arguments.filter((each) => test(each, pathIn(shape, each.name))).map(({ name }) => name);
  const isTop = shape.path.length === 0;
  const isInGroup = (path: string): boolean =>
    objections.some(({ kind, paths }) => kind !== "required" && paths.includes(path));

  // An empty string is never dropped from a nested block, so its required strings need no place in the table.
  const required = names((each) => each.required && (isTop || each.type !== '"string"' || each.sensitive));
  if (shape.attribute) required.push(...groups("required").flat());
  const defaults = names((_, path) => planned.defaults.has(path)).map(
    (name) => [name, planned.defaults.get(pathIn(shape, name)) ?? ""] as const,
  );
  const children = shape.children.filter(({ attribute }) => planned.isLegacy === true || !attribute);
  const inner = children.map((child) => [nameOf(child), describe(child, planned, objections)] as const);
  const isSeen = planned.seen.has(shape.path.join(".")) || shape.arguments.every((each) => each.required);
  return withoutUnset({
    required: words(required),
    computed: words([
      ...names((each, path) => each.computed && (isTop || !planned.isLegacy || isInGroup(path))),
      ...shape.children.filter(({ path }) => planned.computedBlocks.has(path.join("."))).map(nameOf),
    ]),
    defaults: unlessEmpty(Object.fromEntries(defaults)),
    noZero: words(names((_, path) => planned.noZero.has(path))),
    unsure: isSeen ? words(names((_, path) => planned.unsure.has(path))) : true,
    spare: words(shape.children.filter(({ path }) => planned.spare.has(path.join("."))).map(nameOf)),
    asBlocks: words(children.filter(({ attribute }) => attribute).map(nameOf)),
    conflicts: unlessEmpty(byFirst(groups("conflicts"), true)),
    onlyOne: unlessEmpty(distinct("onlyOne")),
    oneOf: unlessEmpty(distinct("oneOf")),
    needs: unlessEmpty(byFirst(groups("needs"), false)),
    in: unlessEmpty(Object.fromEntries(inner.filter(([, schema]) => unlessEmpty(schema)))),
  });
}

/** The schema does not say which members of a list of objects are required, and a plan may crash without them. */
function withRequiredMembers(shape: Shape, objections: readonly Objection[]): Shape {
  const isAskedFor = ({ name }: Attribute): boolean =>
    objections.some(({ kind, paths }) => kind === "required" && paths.includes(pathIn(shape, name)));
  return {
    ...shape,
    arguments: shape.arguments.map((each) =>
      shape.attribute && isAskedFor(each) ? { ...each, required: true } : each,
    ),
    children: shape.children.map((child) => withRequiredMembers(child, objections)),
  };
}

/** Asks a provider all that `tidy` needs to know of one type. */
export async function deriveSchema(prober: TypeProber, block: Block): Promise<TypeSchema> {
  const { shape: declared, depth } = shapeOfType(block);
  const objections = await probeGroups(prober, declared);
  const shape = withRequiredMembers(declared, objections);
  const planned = await probeDefaults(prober, shape);
  // Where no plan goes through, the SDK still shows in the optional `id` that it gives every type.
  planned.isLegacy ??= block.attributes.some(({ name, optional }) => name === "id" && optional);
  return {
    ...(!planned.isLegacy && { strict: true }),
    ...(depth !== undefined && { depth }),
    ...describe(shape, planned, objections),
  };
}
