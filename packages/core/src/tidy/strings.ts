import { literalText } from "../config/body.js";
import type { Expression } from "../syntax/tree.js";
import { isSet, keptBodies, type DraftArgument, type DraftBody, type Member } from "./draft.js";

/** One string that is written out in an argument, at any depth. */
export interface WrittenString {
  readonly expression: Expression;
  readonly text: string;
  readonly argument: DraftArgument;
  /** The name of the argument or the key that holds it, after those of what holds that. */
  readonly names: readonly string[];
  /** It lies in a map or a JSON document, whose keys are the user's and not the provider's. */
  readonly isUnderKey: boolean;
  /** The `name` or `key` beside it, where it is the `value` of such a pair. */
  readonly label: string | undefined;
}

type Context = Pick<WrittenString, "argument" | "names" | "isUnderKey" | "label">;

const isLabel = (name: string | undefined): boolean => /^(?:name|key)$/i.test(name ?? "");

function collect(expression: Expression, context: Context, found: WrittenString[]): void {
  const text = literalText(expression);
  if (text) found.push({ expression, text, ...context });
  else if (expression.kind === "tuple") for (const item of expression.items) collect(item, context, found);
  else if (expression.kind === "call" && expression.name === "jsonencode")
    for (const each of expression.args) collect(each, context, found);
  else if (expression.kind === "object") {
    const name = expression.entries.find(({ key }) => isLabel(literalText(key)));
    for (const { key, value } of expression.entries) {
      const own = literalText(key) ?? "";
      const label = own.toLowerCase() === "value" ? literalText(name?.value) : undefined;
      collect(value, { ...context, names: [context.names.at(-1) ?? "", own], isUnderKey: true, label }, found);
    }
  }
}

function labelOf({ name, parent }: DraftArgument): string | undefined {
  const label =
    name === "value" && parent.parent ? parent.arguments.find((each) => isLabel(each.name))?.value : undefined;
  return typeof label === "string" ? label : undefined;
}

const keptArguments = (body: DraftBody): DraftArgument[] =>
  keptBodies(body).flatMap((each) => each.arguments.filter(isSet));

/** The strings that stay in an argument or a block. */
export function stringsIn(member: Member): WrittenString[] {
  const found: WrittenString[] = [];
  for (const argument of member.kind === "body" ? keptArguments(member) : [member]) {
    const names = [argument.parent.parent ? argument.parent.name : "", argument.name];
    collect(argument.expression, { argument, names, isUnderKey: false, label: labelOf(argument) }, found);
  }
  return found;
}
