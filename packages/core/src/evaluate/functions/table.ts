import type { Definition } from "./define.js";
import { collectionFunctions } from "./collection.js";
import { conversionFunctions } from "./conversion.js";
import { encodingFunctions } from "./encoding.js";
import { fileFunctions } from "./file.js";
import { formatFunctions } from "./format.js";
import { hashFunctions } from "./hash.js";
import { mappingFunctions } from "./mapping.js";
import { networkFunctions } from "./network.js";
import { numberFunctions } from "./number.js";
import { providerFunctions } from "./provider.js";
import { regexFunctions } from "./regex.js";
import { searchFunctions } from "./search.js";
import { setFunctions } from "./set.js";
import { stringFunctions } from "./string.js";
import { timeFunctions } from "./time.js";

/** The commonest first, since a family is built only when the ones before it lack a name. */
const FAMILIES = [
  mappingFunctions,
  conversionFunctions,
  collectionFunctions,
  searchFunctions,
  stringFunctions,
  formatFunctions,
  numberFunctions,
  setFunctions,
  encodingFunctions,
  regexFunctions,
  networkFunctions,
  fileFunctions,
  hashFunctions,
  timeFunctions,
  providerFunctions,
];

const definitions = new Map<string, Definition>();
let built = 0;

/** The function of a name, in either engine. */
export function findFunction(name: string): Definition | undefined {
  while (!definitions.has(name) && built < FAMILIES.length) {
    const family = FAMILIES[built]?.() ?? {};
    built++;
    for (const [each, definition] of Object.entries(family)) definitions.set(each, definition);
  }
  return definitions.get(name);
}
