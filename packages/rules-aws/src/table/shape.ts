import { isArn } from "../ids/arn.js";

/** What a parser wants one part of an ID to be. */
export type PartKind = "text" | "text or empty" | "number" | "arn";

/** A list of parts between separators. */
export interface PartList {
  readonly separator: string;
  readonly parts: readonly PartKind[];
  /** Any ID with more parts passes too. */
  readonly orMore?: true | undefined;
}

/**
 * A family of IDs that a provider's parser lets through. Most parsers only count parts and pass far more than the
 * type's forms, so what is accepted is kept apart from what is built.
 */
export type Shape = "arn" | PartList;

function fitsKind(kind: PartKind | undefined, part: string): boolean {
  if (kind === "text") return part !== "";
  if (kind === "number") return /^[+-]?\d+$/.test(part);
  return kind !== "arn" || isArn(part);
}

/** Whether an ID has the shape. */
export function fitsShape(shape: Shape, id: string): boolean {
  if (shape === "arn") return isArn(id);
  const parts = id.split(shape.separator);
  // With more parts than the list has, only the provider knows where it cuts.
  if (parts.length !== shape.parts.length) return shape.orMore === true && parts.length > shape.parts.length;
  return parts.every((part, index) => fitsKind(shape.parts[index], part));
}

/** Whether a parser that accepts these shapes accepts the ID. No shapes at all means that there is no parser. */
export const fitsAny = (shapes: readonly Shape[] | undefined, id: string): boolean =>
  id !== "" && (shapes?.some((shape) => fitsShape(shape, id)) ?? true);
