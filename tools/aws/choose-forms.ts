import { partNames } from "@tfcustoms/core/kit";
import { isArn } from "../../packages/rules-aws/src/ids/arn.js";
import { PLACES } from "../../packages/rules-aws/src/ids/place.js";
import { OTHER_ACCOUNT } from "../../packages/rules-aws/src/ids/table-grammar.js";
import { fitsAny, type Shape } from "../../packages/rules-aws/src/table/shape.js";
import type { AwsRow } from "../../packages/rules-aws/src/table/type-row.js";
import { isArgument } from "../provider/marked-config.js";
import { deriveForms, type Examined, type Sample } from "./derive-forms.js";

const isPlace = (name: string): boolean => name in PLACES || name === OTHER_ACCOUNT;
const isArnForm = (form: string): boolean => /^(arn:|\{\w*arn\}$)/.test(form);

/** Whether a form has a count of parts that the parser accepts, whatever their kinds. */
function hasAcceptedCount(form: string, accepts: readonly Shape[] | undefined): boolean {
  if (form === "{id}" || (partNames(form).length === 1 && accepts?.includes("arn") && form !== "{name}")) return true;
  return fitsAny(
    accepts?.map((shape) =>
      shape === "arn"
        ? shape
        : { ...shape, parts: shape.parts.map((kind) => (kind === "text or empty" ? kind : "text")) },
    ),
    form.replace(/\{\w*arn\}/g, accepts?.includes("arn") ? "arn:x:x:x:x:x" : "x").replace(/\{[\w.]+\}/g, "x"),
  );
}

/** Those of a later release's forms that also hold for this one. */
function carriedForms(
  { block, docs }: Examined,
  later: readonly string[],
  accepts: AwsRow["accepts"],
  same: boolean,
  reviewed: boolean,
): string[] {
  const exists = (name: string): boolean =>
    isPlace(name) || [...block.attributes, ...block.blocks].some((each) => each.name === name.split(".")[0]);
  const [example] = docs.examples;
  const sameKind = (form: string): boolean =>
    reviewed || accepts !== undefined || example === undefined || !isArnForm(form) || isArn(example);
  return later.filter(
    (form) => partNames(form).every(exists) && (same || hasAcceptedCount(form, accepts)) && sameKind(form),
  );
}

/** The forms of a type: as reviewed, else as in the next later release, else as the provider's answers show. */
export async function chooseForms(
  examined: Examined,
  samples: Sample[],
  accepts: AwsRow["accepts"],
  reviewed: readonly string[] | undefined,
  later: AwsRow | undefined,
): Promise<readonly string[]> {
  const same = JSON.stringify(accepts) === JSON.stringify(later?.accepts);
  const given = reviewed ?? (later && !later.notImportable ? (later.forms ?? ["{id}"]) : undefined);
  if (given && (!later || given.length === 0)) return given;
  const carried = given ? carriedForms(examined, given, accepts, same, reviewed !== undefined) : [];
  // An older release may lack the attribute for a part that AWS assigns. The parser is the same, and so is the ID.
  if (same && carried.length === 0 && later?.assigned && samples[0]?.probe.landed?.id === samples[0]?.id)
    return ["{id}"];
  if (carried.length > 0 && (same || reviewed || carried[0] !== "{id}")) return carried;
  const derived = await deriveForms(examined, samples, true);
  if (derived.length > 0) return derived;
  const [sample] = samples;
  // Where the importer keeps the ID, or takes a single word to AWS, `id` is that ID.
  const hasId = examined.block.attributes.some(({ name }) => name === "id");
  return hasId && sample?.probe.landed?.id === sample?.id ? ["{id}"] : [];
}

/** Sorts the parts of the forms by who decides their values. */
export function classifyParts({ block }: Examined, forms: readonly string[]): Pick<AwsRow, "assigned" | "chosen"> {
  const assigned: string[] = [];
  const chosen: string[] = [];
  for (const name of new Set(forms.flatMap(partNames))) {
    const attribute = block.attributes.find((each) => each.name === name);
    if (name === "id" || isPlace(name) || name.includes(".")) continue;
    if (!attribute || !isArgument(attribute)) assigned.push(name);
    else if (attribute.computed) chosen.push(name);
  }
  return {
    assigned: assigned.length > 0 ? assigned : undefined,
    chosen: chosen.length > 0 ? chosen : undefined,
  };
}
