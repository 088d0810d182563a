import type { Span } from "../source/span.js";
import { convert } from "../value/convert.js";
import { BOOL, NUMBER, STRING, type Type } from "../value/type.js";
import type { BoolValue, NumberValue, StringValue, UnknownValue, Value } from "../value/value.js";
import { ExpressionError } from "./expression-error.js";

/** Converts a value that must not be null. `role` starts the error's sentence, as in "The condition". */
export function operand(value: Value, type: Type, role: string, at: Span): Value {
  if (value.kind === "null") throw new ExpressionError(`${role} must not be null.`, at);
  const converted = convert(value, type);
  if (typeof converted === "string") throw new ExpressionError(`${role} is unsuitable: ${converted}.`, at);
  return converted;
}

/** An operand as a string. */
export const textOperand = (value: Value, role: string, at: Span) =>
  (value.kind === "string" ? value : operand(value, STRING, role, at)) as StringValue | UnknownValue;
/** An operand as a number. */
export const numberOperand = (value: Value, role: string, at: Span) =>
  operand(value, NUMBER, role, at) as NumberValue | UnknownValue;
/** An operand as a bool. */
export const boolOperand = (value: Value, role: string, at: Span) =>
  operand(value, BOOL, role, at) as BoolValue | UnknownValue;
