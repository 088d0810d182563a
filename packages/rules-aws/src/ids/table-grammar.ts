import { defineId, type Fact, type IdGrammar, type IdPart, known, type Subject, unknown } from "@tfcustoms/core";
import { nonEmpty, partNames } from "@tfcustoms/core/kit";
import { fitsAny } from "../table/shape.js";
import type { AwsRow } from "../table/type-row.js";
import { isArn, sameNameOrArn } from "./arn.js";
import { sameCidr } from "./cidr.js";
import { accountOf, PLACES } from "./place.js";

/** Services that fold the case of names, so that the ID and the argument may differ in it. */
const CASELESS = /^aws_(db|rds|docdb|neptune|redshift|elasticache|dax|memorydb|dms|glue|athena|iam|route53|ses|sesv2)_/;
/** Arguments that mean the caller's account where they are not set. */
const OWN_ACCOUNT = /^(catalog_id|aws_account_id|account_id|domain_owner)$/;
/** Parts that may hold any separator, which is safe to read only at the end of a form. */
const OPEN_ENDED = /(arn|key|url|path|project|_identifier)$|^name$/;

/** The part for an argument called `account`, which is another account than the one that the object is in. */
export const OTHER_ACCOUNT = "other_account";

function fallbackOf(row: AwsRow, name: string, forms: readonly string[]): ((subject: Subject) => Fact) | undefined {
  const value = row.defaults?.[name];
  if (value !== undefined) return (value.startsWith("@") ? PLACES[value.slice(1)] : undefined) ?? (() => known(value));
  // Where a shorter form does without the part, that form is meant.
  if (!row.chosen?.includes(name) || !forms.every((form) => form.includes(`{${name}}`))) return undefined;
  return OWN_ACCOUNT.test(name) ? accountOf : (subject) => subject.attribute(name);
}

function patternOf(row: AwsRow, name: string, forms: readonly string[]): RegExp | undefined {
  if (row.defaults?.[name] === "") return /[^,/]*/;
  const [form = "", ...shorter] = forms;
  const last = form === `{${name}}` || (OPEN_ENDED.test(name) && form.endsWith(`{${name}}`));
  return last && shorter.length === 0 ? /.+/ : undefined;
}

function comparisonOf(type: string, name: string): (a: string, b: string) => boolean {
  if (name.includes("cidr_block")) return sameCidr;
  return CASELESS.test(type) ? (a, b) => sameNameOrArn(a.toLowerCase(), b.toLowerCase()) : sameNameOrArn;
}

function describePart(type: string, row: AwsRow, name: string, forms: readonly string[]): IdPart {
  const place = PLACES[name];
  const pattern = patternOf(row, name, forms);
  if (place) return { from: place, mismatch: "ignored" };
  if (name === OTHER_ACCOUNT) return { argument: "account" };
  if (name === "id" || row.assigned?.includes(name)) return { assigned: true, pattern };
  const same = comparisonOf(type, name);
  const fallback = fallbackOf(row, name, forms);
  if (!fallback && forms.length === 1) return { pattern, same };
  const from = (subject: Subject): Fact => {
    const own = nonEmpty(subject.get(name));
    return own.kind === "absent" && fallback ? fallback(subject) : own;
  };
  return { pattern, same, from, keptIfUnset: row.chosen?.includes(name) && row.defaults?.[name] === undefined };
}

/**
 * The grammar of a type by its rows. It accepts what either row's release accepts, and builds by the first.
 * `refined` adds to what the table says of each part.
 */
export function tableGrammar(
  type: string,
  rows: readonly AwsRow[],
  refined: Readonly<Record<string, IdPart>> = {},
): IdGrammar {
  const [row = {}] = rows;
  const forms = row.forms ?? ["{id}"];
  const parts: Record<string, IdPart> = {};
  for (const name of forms.flatMap(partNames))
    parts[name] = { ...describePart(type, row, name, forms), ...refined[name] };
  const named = defineId(forms, { parts });
  // Such a region is an argument of the object, and must not be taken for the place where it is.
  const hasOwnRegion = forms.some((form) => /^\{.*\{region\}|^\{region\}./.test(form));
  const [, first = "", separator] = /^\{([\w.]+)\}([:/])?/.exec(forms[0] ?? "") ?? [];
  // Cutting an ARN at its own colons or slashes would give parts that are none.
  const cutsArns = separator !== undefined && !refined[first]?.pattern && !(separator === "/" && first.endsWith("arn"));

  const storedId = (subject: Subject | undefined): Fact | undefined => {
    const id = row.passthrough && subject?.kind === "state" ? subject.get("id") : undefined;
    return id?.kind === "known" && fitsAny(row.accepts, id.value) ? id : undefined;
  };
  return {
    ...named,
    parse(id) {
      if (!rows.some(({ accepts }) => fitsAny(accepts, id))) return undefined;
      // The provider takes the ID. Its parts are given only where they can be told for certain.
      const isDoubtful = !fitsAny(row.accepts, id) || hasOwnRegion || (cutsArns && isArn(id));
      return isDoubtful ? {} : (named.parse(id) ?? {});
    },
    build(part, subject) {
      const id = storedId(subject) ?? named.build(part, subject);
      if (forms.length === 0 && id.kind === "absent") return unknown(`no ID of ${type} follows from its arguments`);
      if (id.kind !== "known" || rows.every(({ accepts }) => fitsAny(accepts, id.value))) return id;
      if (!fitsAny(row.accepts, id.value)) return unknown(`its arguments do not fit the form ${forms[0] ?? ""}`);
      return unknown("the form of its ID changed in a release near this one", "Upgrade the provider, or see its page.");
    },
  };
}
