import { valueOf } from "../model/fact.js";
import { groupBy } from "../source/group-by.js";
import { defaultOf, isBlock, isComputed, isDefault, isEmpty, isZero, keptBodies, lists, pathOf } from "./draft.js";
import type { DraftArgument, DraftBody } from "./draft.js";
import type { GeneratedResource } from "./generated-resource.js";

/** Whether a top-level argument only repeats what the provider works out, is configured with, or reports. */
function isRepeated({ declaration, notes, resource }: GeneratedResource, argument: DraftArgument): boolean {
  const { name, value } = argument;
  if (!isComputed(argument)) return false;
  if (declaration?.inherited?.includes(name))
    return value === valueOf(resource.provider.get(name)) && value !== undefined;
  return [notes.reported, resource.provider.declaration?.uniqueAttributes].some((names) => names?.includes(name));
}

/** Whether leaving an argument out is known to give the object the same value. */
function isNeedless(generated: GeneratedResource, argument: DraftArgument): boolean {
  const { name, value, parent } = argument;
  const { schema } = parent;
  if (value === null) return true;
  if (!schema || lists(schema.required, name)) return false;
  if (generated.declaration?.derived?.includes(name) && (!parent.parent || isZero(value))) return true;
  if (!parent.parent && isRepeated(generated, argument)) return true;
  // A provider's setting of the same name takes the place of the default.
  const isUsual = generated.trustsDefaults && generated.resource.provider.at(name) === undefined;
  if (defaultOf(argument) !== undefined) return isUsual && isDefault(argument);
  if (!isZero(value)) return false;
  // The engine writes an optional empty string as null, so one that it wrote in a nested block is required.
  if (value === "" && parent.parent && isBlock(parent)) return false;
  if (schema.unsure === true || lists(schema.unsure, name) || !generated.trustsDefaults)
    return generated.zeroIsNull && (isComputed(argument) || typeof value === "object");
  return generated.zeroIsNull || isComputed(argument);
}

/** A null stands both for an empty string and for what was not read. Either way, a default would take its place. */
function keepFromDefault(generated: GeneratedResource, argument: DraftArgument): void {
  const { evidence, resource, zeroIsNull } = generated;
  const { name, parent } = argument;
  const isTop = !parent.parent;
  const read = isTop ? evidence.before?.[name] : undefined;
  const fallback = defaultOf(argument);
  const isChanging = isTop && evidence.changing.has(name);
  const takesEmpty = zeroIsNull && typeof fallback === "string" && !lists(parent.schema?.noZero, name);
  const isHarmless = resource.declaration?.harmless?.includes(pathOf(argument)) ?? false;
  if (isChanging && (read === "" || read === 0 || read === false)) argument.replacement = read;
  else if (isHarmless || isEmptyBlockOfNulls(parent) || lists(parent.schema?.computed, name)) return;
  else if (takesEmpty && read !== null) argument.replacement = "";
  else if (fallback !== undefined && isTop && resource.declaration?.forceNew?.includes(name)) {
    generated.ignored.add(name);
    generated.done.push(
      generated.remark(
        `Ignores changes of ${name}. Import does not read it, and its default would replace the object.`,
      ),
    );
  } else if (fallback !== undefined && isChanging && !isZero(fallback)) {
    const fix = `If the object has another value, set ${name} to that.`;
    generated.left.push(
      generated.remark(`Import does not read ${name}, so the first apply sets it to its default.`, fix),
    );
  }
  if (argument.replacement !== undefined) argument.drop = undefined;
}

/** The provider has stored a block without reading anything into it. */
function isEmptyBlockOfNulls(body: DraftBody): boolean {
  if (!body.parent || body.arguments.length + body.blocks.length === 0) return false;
  return (
    body.arguments.every(({ value, isHidden }) => value === null && !isHidden) && body.blocks.every(isEmptyBlockOfNulls)
  );
}

/** Marks the nulls and the defaults that the object is the same without. */
export function dropNeedlessArguments(generated: GeneratedResource): void {
  for (const argument of keptBodies(generated.body).flatMap((body) => body.arguments)) {
    if (isNeedless(generated, argument)) argument.drop = "needless";
    if (argument.value === null && !argument.isHidden) keepFromDefault(generated, argument);
  }
}

/** Marks the blocks that hold nothing, and that the object is the same without. */
export function dropNeedlessBlocks(generated: GeneratedResource): void {
  for (const body of keptBodies(generated.body)) {
    for (const [name, [block, ...others]] of groupBy(body.blocks, (each) => each.name)) {
      // Of several blocks of one type, none can go without changing the list.
      if (others.length > 0 || block.drop || !isBlock(block) || !isEmpty(block)) continue;
      const isSpare = generated.trustsDefaults && (isComputed(block) || lists(body.schema?.spare, name));
      if (isSpare || (name === "timeouts" && !body.parent)) block.drop = "needless";
    }
  }
}
