import { writeInline, type HclValue } from "../edit/write-hcl.js";
import { valueOf } from "../model/fact.js";
import { groupBy } from "../source/group-by.js";
import {
  defaultOf,
  isBlock,
  isComputed,
  isDefault,
  isEmpty,
  isZero,
  keptBodies,
  lists,
  pathOf,
  topNameOf,
  writeInstead,
  type DraftArgument,
  type DraftBody,
} from "./draft.js";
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

/** The zero that a null stands for, where it has to be written to keep a default from taking its place. */
function zeroToWrite(generated: GeneratedResource, argument: DraftArgument): HclValue | undefined {
  const { evidence, zeroIsNull } = generated;
  const { name, parent } = argument;
  const read = parent.parent ? undefined : evidence.before?.[name];
  if (evidence.changing.has(name) && (read === "" || read === 0 || read === false)) return read;
  const takesEmpty = zeroIsNull && typeof defaultOf(argument) === "string" && !lists(parent.schema?.noZero, name);
  return takesEmpty && read !== null && !isLeftAlone(generated, argument) ? "" : undefined;
}

/** Whether the object is the same after an apply in which this null is left out. */
function isLeftAlone({ resource }: GeneratedResource, argument: DraftArgument): boolean {
  const { name, parent } = argument;
  const isHarmless = resource.declaration?.harmless?.includes(pathOf(argument)) ?? false;
  return isHarmless || isEmptyBlockOfNulls(parent) || lists(parent.schema?.computed, name);
}

/** A null stands both for an empty string and for what was not read. Either way, a default would take its place. */
function keepFromDefault(generated: GeneratedResource, argument: DraftArgument): void {
  const zero = zeroToWrite(generated, argument);
  if (zero !== undefined) {
    writeInstead(argument, zero);
    return;
  }
  const fallback = defaultOf(argument);
  if (fallback === undefined || isLeftAlone(generated, argument)) return;
  const { evidence, resource } = generated;
  const path = pathOf(argument);
  if (!argument.parent.parent && resource.declaration?.forceNew?.includes(path)) {
    generated.ignored.add(path);
    const message = `Ignores changes of ${path}. Import does not read it, and its default would replace the object.`;
    generated.done.push(generated.remark(message));
  } else if (!isZero(fallback) && (!evidence.isPlanned || evidence.changing.has(topNameOf(argument)))) {
    const sets = evidence.changing.has(path) ? "sets" : "may set";
    const message = `Import did not read ${path}, so the first apply ${sets} it to its default, ${writeInline(fallback)}.`;
    generated.left.push(generated.remark(message, `If the object has another value, set ${path} to that.`));
  }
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
