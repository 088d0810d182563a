// What a rule needs to read the module tree and to compare IDs. Core's own rules use nothing else that is private.
export { resourceName, staticAddress } from "../address/address.js";
export { argument, listItems, literalBool, literalText, nested, objectMember } from "../config/body.js";
export { featuresOf, type FeatureUse } from "../config/features.js";
export { modulesOf } from "../config/module-tree.js";
export {
  providerBlockOf,
  providerKey,
  providerNameOf,
  providerPassedTo,
  shortSourceOf,
} from "../config/provider-names.js";
export { formatProviderReference } from "../config/provider-reference.js";
export { disagreements, type Disagreement } from "../objects/disagreements.js";
export { indexByName, withNamesakes } from "../objects/object-index.js";
export { storedId } from "../objects/object-key.js";
export { partsOf, placementsOf } from "../objects/placements.js";
export { referentOf, type Referent } from "../run/resolve-reference.js";
export { unquote } from "../syntax/parse-expression.js";
export { isIdentifier } from "../syntax/quote.js";
export { callsIn, expressionsOf } from "../syntax/references.js";
export { idHoldsCredential } from "../source/secret-words.js";
export { sentence } from "../source/sentence.js";
export { listed } from "../source/wording.js";
export { isConstraint } from "../version/constraint.js";
