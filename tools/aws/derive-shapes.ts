import { isArn } from "../../packages/rules-aws/src/ids/arn.js";
import { fitsAny, type PartKind, type Shape } from "../../packages/rules-aws/src/table/shape.js";
import { ACCOUNT, REGION } from "./mock-aws.js";

/** Whether the provider accepts an ID of the type in hand. */
export type Accepts = (id: string) => Promise<boolean>;

/** A list of parts that the provider accepted, and the separator between them. */
export interface Seed {
  readonly separator: string;
  readonly parts: readonly string[];
}

/** The shapes that a type's parser accepts (undefined for all), and an accepted sample of each. */
export interface Shapes {
  readonly accepts: Shape[] | undefined;
  readonly seeds: readonly Seed[];
}

const SEPARATORS = [",", "|", "#", ";", "/", ":", "_"];
/** Separators that are tried only where an example has them. */
const RARE = ["+", "-", "!", "$", "."];
/** Separators that no ARN holds. */
const PLAIN = [",", "|", "#", ";"];
const MANY = 14;
const MOST_TRIED = 6;

/** A text that can be recognised wherever it lands. */
export const marker = (index: number): string => `zq${String.fromCharCode(97 + index)}x`;
/** An ARN that can be recognised wherever it lands. */
export const arnMarker = (index: number): string => `arn:aws:svc:${REGION}:${ACCOUNT}:kind/${marker(index)}`;

const repeat = (count: number, part: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => part(index));
const padded = (parts: readonly string[], count: number): string[] => repeat(count, (at) => parts[at] ?? marker(at));
const prefixed = (parts: readonly string[], count: number): string[] => [
  ...repeat(Math.max(0, count - parts.length), (at) => marker(at + MOST_TRIED)),
  ...parts.slice(-count),
];

async function firstAccepted(accepts: Accepts, separator: string, lists: string[][]): Promise<string[] | undefined> {
  for (const parts of lists) if (await accepts(parts.join(separator))) return parts;
  return undefined;
}

/** What the parser wants at one place, by what else it takes there. */
async function kindAt(accepts: Accepts, { separator, parts }: Seed, index: number): Promise<PartKind> {
  const takes = (other: string): Promise<boolean> => accepts(parts.with(index, other).join(separator));
  if (parts.length > 1 && (await takes(""))) return "text or empty";
  const part = parts[index] ?? "";
  const isSpecial = isArn(part) || /^\d+$/.test(part);
  if (!isSpecial || (await takes(marker(index))) || (await takes("abcdef"))) return "text";
  return isArn(part) ? "arn" : "number";
}

/** Every count of parts that is accepted with one separator, starting from some accepted lists. */
async function explore(accepts: Accepts, separator: string, known: string[][]): Promise<[Shape[], Seed[]]> {
  const withCount = (count: number): Promise<string[] | undefined> =>
    firstAccepted(accepts, separator, [
      ...known.filter((parts) => parts.length === count),
      ...known.flatMap((parts) => [padded(parts, count), prefixed(parts, count)]),
    ]);
  const most = Math.max(...known.map((parts) => parts.length)) + 3;
  const seeds: Seed[] = [];
  for (let count = 1; count <= most; count++) {
    const parts = await withCount(count);
    if (parts) seeds.push({ separator, parts });
  }
  const open = seeds.at(-1)?.parts.length === most && (await withCount(most + MANY)) !== undefined;
  while (open && seeds.at(-2)?.parts.length === (seeds.at(-1)?.parts.length ?? 0) - 1) seeds.pop();
  const shapes: Shape[] = [];
  for (const seed of seeds) {
    const parts: PartKind[] = [];
    for (const index of seed.parts.keys()) parts.push(await kindAt(accepts, seed, index));
    shapes.push({ separator, parts, orMore: (open && seed === seeds.at(-1)) || undefined });
  }
  return [shapes, seeds];
}

/** The separator of an accepted example: the first whose loss the provider minds. */
async function separatorOf(accepts: Accepts, example: string): Promise<string | undefined> {
  for (const separator of [...SEPARATORS, ...RARE].filter((each) => example.includes(each))) {
    const insideArn = isArn(example) && !PLAIN.includes(separator);
    if (!insideArn && !(await accepts(example.replaceAll(separator, "~")))) return separator;
  }
  return undefined;
}

const PLAIN_FILLS = [marker, (index: number) => String(index + 1)];

async function madeUpLists(accepts: Accepts, separator: string, fills = PLAIN_FILLS): Promise<string[][]> {
  const found: string[][] = [];
  for (let count = 2; count <= MOST_TRIED; count++) {
    const lists = fills.map((fill) => repeat(count, fill));
    const parts = await firstAccepted(accepts, separator, lists);
    if (parts) found.push(parts);
  }
  return found;
}

/** For a type that takes one plain word: it has a parser only if it minds many of exactly one separator. */
async function deriveWordShapes(accepts: Accepts, examples: readonly string[]): Promise<Shapes> {
  const many = (separator: string): string => repeat(MANY, marker).join(separator);
  const minded: string[] = [];
  if (!(await accepts(SEPARATORS.map(many).join("")))) {
    for (const separator of SEPARATORS) if (!(await accepts(many(separator)))) minded.push(separator);
  }
  const [separator] = minded;
  if (separator === undefined || minded.length > 1) return { accepts: undefined, seeds: [] };
  const known = [[marker(0)], ...examples.map((id) => id.split(separator)), ...(await madeUpLists(accepts, separator))];
  const [shapes, seeds] = await explore(accepts, separator, known);
  return { accepts: shapes, seeds };
}

async function deriveCountedShapes(accepts: Accepts, examples: readonly string[]): Promise<Shapes> {
  if (await accepts(marker(0))) return deriveWordShapes(accepts, examples);
  const shapes: Shape[] = (await accepts(arnMarker(0))) ? ["arn"] : [];
  const seeds: Seed[] = [];
  const separators = new Map<string, string | undefined>();
  for (const example of examples) separators.set(example, await separatorOf(accepts, example));
  for (const separator of new Set([...SEPARATORS, ...[...separators.values()].flatMap((each) => each ?? [])])) {
    const documented = examples.filter((id) => separators.get(id) === separator).map((id) => id.split(separator));
    const madeUp = await madeUpLists(accepts, separator);
    if (documented.length + madeUp.length === 0) continue;
    const [lists, found] = await explore(accepts, separator, [...madeUp.slice(0, 3), ...documented]);
    shapes.push(...lists);
    seeds.push(...found);
  }
  // ARNs hold separators of their own, so lists of them are tried only where nothing else gives a start.
  const arnLists = shapes.length + examples.length === 0 ? await madeUpLists(accepts, ",", [arnMarker]) : [];
  if (arnLists.length > 0) {
    const [lists, found] = await explore(accepts, ",", arnLists);
    return { accepts: lists, seeds: found };
  }
  const counted = shapes.filter((shape) => shape !== "arn");
  const unexplained = examples.filter((id) => !fitsAny(counted, id));
  if (unexplained.some((id) => !isArn(id))) return { accepts: undefined, seeds: [] };
  // An ARN holds colons and a slash, so a parser that counts those takes some ARNs by accident.
  const takesArn = unexplained.length > 0 || (shapes.includes("arn") && !fitsAny(counted, arnMarker(0)));
  const all: Shape[] = takesArn ? ["arn", ...counted] : counted;
  return { accepts: all.length > 0 ? all : undefined, seeds };
}

/** Some parsers that count colons or slashes make room for an ARN in place of a part. */
async function shapesWithArns(accepts: Accepts, { accepts: shapes, seeds }: Shapes): Promise<Shape[]> {
  const more: Shape[] = [];
  for (const { separator, parts } of seeds.filter((seed) => ":/".includes(seed.separator))) {
    for (const id of parts.map((_, index) => parts.with(index, arnMarker(index)).join(separator))) {
      if (fitsAny(shapes && [...shapes, ...more], id) || !(await accepts(id))) continue;
      more.push({ separator, parts: id.split(separator).map(() => "text or empty"), orMore: true });
    }
  }
  return more;
}

/** Works out what a type's parser accepts. `examples` are IDs that it is known to accept. It errs towards accepting. */
export async function deriveShapes(accepts: Accepts, examples: readonly string[]): Promise<Shapes> {
  const counted = await deriveCountedShapes(accepts, examples);
  return { ...counted, accepts: counted.accepts && [...counted.accepts, ...(await shapesWithArns(accepts, counted))] };
}
