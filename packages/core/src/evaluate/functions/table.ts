import { collectionFunctions } from "./collection.js";
import { conversionFunctions } from "./conversion.js";
import type { Definition } from "./define.js";
import { mappingFunctions } from "./mapping.js";
import { searchFunctions } from "./search.js";
import { setFunctions } from "./set.js";

/** The commonest first, since a family is built only when the ones before it lack a name. */
const FAMILIES = [mappingFunctions, conversionFunctions, collectionFunctions, searchFunctions, setFunctions];

const definitions = new Map<string, Definition>();
let built = 0;

/** The function of a name, in either engine. */
export function findFunction(name: string): Definition | undefined {
  while (!definitions.has(name) && built < FAMILIES.length) {
    for (const [each, definition] of Object.entries(FAMILIES[built++]?.() ?? {})) definitions.set(each, definition);
  }
  return definitions.get(name);
}
