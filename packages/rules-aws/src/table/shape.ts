/**
 * A family of IDs that a provider's parser lets through. It is `arn`, or a separator followed by the accepted lists of
 * parts: `, tt ttn` is two texts, or two texts and a number, between commas. A part is `t` (text), `e` (text that may
 * be empty), `n` (a number) or `a` (an ARN). A list that ends in `+` may have more parts.
 */
export type Shape = string;

/** Whether the text has the six fields of an ARN, which is all that the provider checks. */
export const isArn = (text: string): boolean => /^arn:(?:[^:]*:){4}/.test(text);

function fitsKind(kind: string | undefined, part: string): boolean {
  if (kind === "t") return part !== "";
  if (kind === "n") return /^[+-]?\d+$/.test(part);
  return kind !== "a" || isArn(part);
}

function fitsList(list: string, parts: readonly string[]): boolean {
  const open = list.endsWith("+");
  const count = open ? list.length - 1 : list.length;
  // With more parts than the list has, only the provider knows where it cuts.
  if (parts.length !== count) return open && parts.length > count;
  return parts.every((part, index) => fitsKind(list[index], part));
}

/** Whether an ID has the shape. */
export function fitsShape(shape: Shape, id: string): boolean {
  if (shape === "arn") return isArn(id);
  const [separator = "", ...lists] = shape.split(" ");
  const parts = id.split(separator);
  return lists.some((list) => fitsList(list, parts));
}

/** Whether a parser that accepts these shapes accepts the ID. No shapes at all means that there is no parser. */
export const fitsAny = (shapes: readonly Shape[] | undefined, id: string): boolean =>
  id !== "" && (shapes?.some((shape) => fitsShape(shape, id)) ?? true);
