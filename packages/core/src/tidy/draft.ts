import { literalText } from "../config/body.js";
import type { HclValue } from "../edit/write-hcl.js";
import type { BodySchema } from "../model/body-schema.js";
import type { Json } from "../model/fact.js";
import { remember } from "../source/once.js";
import { sourceText } from "../source/span.js";
import { commentAfter, commentsWithin } from "../syntax/ranges.js";
import type { Attribute, Block, Expression } from "../syntax/tree.js";

/** Why something goes. What is only `needless` comes back if the provider turns out to want it. */
export type Drop = "needless" | "invalid";

/** One argument of a generated resource, and what is to become of it. */
export interface DraftArgument {
  readonly kind: "argument";
  readonly name: string;
  readonly parent: DraftBody;
  readonly expression: Expression;
  /** Undefined for the member of an object. */
  readonly attribute: Attribute | undefined;
  /** Undefined where it is not written out. */
  readonly value: Json | undefined;
  /** The engine has written `null # sensitive` in place of whatever it holds. */
  readonly isHidden: boolean;
  drop?: Drop | undefined;
  replacement?: HclValue | undefined;
}

/** A resource's block, a nested block, or an object of a list that becomes a block. */
export interface DraftBody {
  readonly kind: "body";
  readonly name: string;
  readonly parent: DraftBody | undefined;
  /** Its block, or else the argument that holds its object. */
  readonly source: Block | Attribute | undefined;
  /** Undefined where nothing is known of it. */
  readonly schema: BodySchema | undefined;
  readonly arguments: DraftArgument[];
  readonly blocks: DraftBody[];
  drop?: Drop | undefined;
}

export type Member = DraftArgument | DraftBody;

/** What configures Terraform, and not the object. */
const META = new Set([
  "provider",
  "count",
  "for_each",
  "depends_on",
  "lifecycle",
  "provisioner",
  "connection",
  "dynamic",
]);

const splitLists = new Map<string, readonly string[]>();

/** The names in one of a schema's lists. Every resource of a type asks for the same few. */
export const namesIn = (list = ""): readonly string[] => remember(splitLists, list, () => list.match(/\S+/g) ?? []);

/** Whether a schema's list has a name. */
export const lists = (list: string | undefined, name: string): boolean => namesIn(list).includes(name);

/** The value of an expression that is written out. */
function valueOf(expression: Expression): Json | undefined {
  switch (expression.kind) {
    case "literal":
      return expression.value;
    case "number":
      return Number(expression.text);
    case "unary": {
      const operand = valueOf(expression.operand);
      return expression.operator === "-" && typeof operand === "number" ? -operand : undefined;
    }
    case "tuple": {
      const items = expression.items.map(valueOf);
      return items.every((item) => item !== undefined) ? items : undefined;
    }
    case "object":
      return expression.entries.length === 0 ? {} : undefined;
    default:
      return undefined;
  }
}

interface Written {
  readonly name: string;
  readonly expression: Expression;
  readonly attribute?: Attribute;
}

/** The members of each object in a list of objects. */
function objectsIn({ expression }: Written): Written[][] | undefined {
  if (expression.kind !== "tuple" || expression.items.length === 0) return undefined;
  const objects = expression.items.flatMap((item) => (item.kind === "object" ? [item.entries] : []));
  const members = objects.map((entries) =>
    entries.map(({ key, value }) => ({ name: literalText(key) ?? "", expression: value })),
  );
  const isPlain =
    objects.length === expression.items.length && members.flat().every(({ name }) => /^[a-z_]\w*$/.test(name));
  return isPlain && commentsWithin(expression).length === 0 ? members : undefined;
}

function isHidden(attribute: Attribute | undefined): boolean {
  const comment = attribute && commentAfter(attribute);
  return comment !== undefined && sourceText(comment).trimEnd() === "# sensitive";
}

/** Reads a resource's block. `depth` is how far down its schema goes. */
export function draftOf(block: Block, schema: BodySchema | undefined, depth = Infinity): DraftBody {
  const read = (
    name: string,
    source: DraftBody["source"],
    written: readonly Written[],
    parent?: DraftBody,
    level = 0,
  ): DraftBody => {
    const own = parent ? parent.schema && (parent.schema.in?.[name] ?? {}) : schema;
    const body: DraftBody = {
      kind: "body",
      name,
      parent,
      source,
      schema: level > depth ? undefined : own,
      arguments: [],
      blocks: [],
    };
    for (const each of written) {
      if (!parent && META.has(each.name)) continue;
      const { expression, attribute } = each;
      const objects = lists(body.schema?.asBlocks, each.name) ? objectsIn(each) : undefined;
      if (objects) {
        for (const members of objects) body.blocks.push(read(each.name, attribute, members, body, level + 1));
        continue;
      }
      const value = valueOf(expression);
      body.arguments.push({
        kind: "argument",
        name: each.name,
        parent: body,
        expression,
        attribute,
        value,
        isHidden: value === null && isHidden(attribute),
      });
    }
    const nested = source && "labels" in source ? source.blocks : [];
    for (const inner of nested.filter(({ type }) => type !== "dynamic" && (parent !== undefined || !META.has(type))))
      body.blocks.push(read(inner.type, inner, argumentsOf(inner), body, level + 1));
    return body;
  };
  return read(block.labels[0] ?? "", block, argumentsOf(block));
}

const argumentsOf = ({ attributes }: Block): Written[] =>
  attributes.map((attribute) => ({ name: attribute.name, expression: attribute.expression, attribute }));

/** Whether a body is written as a block, as opposed to an object in a list. */
export const isBlock = ({ source }: DraftBody): boolean => source !== undefined && "labels" in source;

/** A body and those within it that stay. */
export const keptBodies = (body: DraftBody): DraftBody[] =>
  body.drop ? [] : [body, ...body.blocks.flatMap(keptBodies)];

/** The arguments and blocks at a dotted path. */
export function membersAt(body: DraftBody, path: string): Member[] {
  const dot = path.indexOf(".");
  const name = dot < 0 ? path : path.slice(0, dot);
  const blocks = body.blocks.filter((block) => block.name === name);
  if (dot >= 0) return blocks.flatMap((block) => membersAt(block, path.slice(dot + 1)));
  return [...body.arguments.filter((argument) => argument.name === name), ...blocks];
}

/** Whether the provider will be given a value for it. */
export function isSet(member: Member): boolean {
  if (member.drop || (member.parent && !isSet(member.parent))) return false;
  return member.kind === "body" || member.replacement !== undefined || member.value !== null;
}

/** Keeps an argument, with another value. */
export function writeInstead(argument: DraftArgument, value: HclValue): void {
  argument.replacement = value;
  argument.drop = undefined;
}

/** Whether a value is null, `""`, `0`, `false` or an empty collection. */
export function isZero(value: Json | undefined): boolean {
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value !== undefined && !value;
}

/** The provider's default for an argument. */
export function defaultOf({ name, parent }: DraftArgument): Json | undefined {
  const defaults = parent.schema?.defaults;
  return defaults && Object.hasOwn(defaults, name) ? defaults[name] : undefined;
}

export const isDefault = (argument: DraftArgument): boolean =>
  argument.value !== undefined && JSON.stringify(argument.value) === JSON.stringify(defaultOf(argument));

/** Whether the object keeps its value where this is left out. */
export function isComputed(member: Member): boolean {
  const hasOtherDefault = member.kind === "argument" && defaultOf(member) !== undefined && !isDefault(member);
  return lists(member.parent?.schema?.computed, member.name) && !hasOtherDefault;
}

/** Whether it holds nothing but zeros, defaults and what has to go. */
export function isEmpty(member: Member): boolean {
  if (member.drop === "invalid") return true;
  if (member.kind === "body") return [...member.arguments, ...member.blocks].every(isEmpty);
  if (member.value === null || isDefault(member)) return true;
  return isZero(member.value) && defaultOf(member) === undefined;
}

/** `health_check.path`. */
export const pathOf = ({ name, parent }: Member): string => (parent?.parent ? `${pathOf(parent)}.${name}` : name);

/** The name of the top-level argument or block that it is, or lies in. */
export const topNameOf = ({ name, parent }: Member): string => (parent?.parent ? topNameOf(parent) : name);
