import { partNames, type TypeRow } from "@tfcustoms/core/kit";
import type { SourceAttribute } from "../provider/go-schema.js";
import { unlessEmpty } from "../update/recordings.js";

const PLACES = ["account_id", "zone_id"];

/** The forms of a type with the origin of each part. A part that is no argument is one that Cloudflare assigns. */
export function formsRow(forms: readonly string[], attributes: readonly SourceAttribute[]): TypeRow {
  const names = [...new Set(forms.flatMap(partNames))];
  const attribute = (name: string): SourceAttribute | undefined => attributes.find(({ path }) => path === name);
  return {
    forms: unlessEmpty(forms),
    assigned: unlessEmpty(names.filter((name) => !attribute(name)?.required && !attribute(name)?.optional)),
    chosen: unlessEmpty(
      names.filter((name) => attribute(name)?.optional && attribute(name)?.computed && !PLACES.includes(name)),
    ),
  };
}
