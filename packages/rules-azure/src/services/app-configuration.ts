import { firstSet, known, mapFact, type Fact, type IdProblem, type Subject } from "@tfcustoms/core";
import { satisfies } from "@tfcustoms/core/kit";
import type { AzureNotes, AzureService } from "./notes.js";

/** What the provider wants after the key. */
export const ONE_LABEL = "The ID must end with ?label= and the entry's label, and have no other parameter.";

/** What it wants where there is no label. */
export const EMPTY_LABEL = "For an entry without a label, the provider takes only label= with nothing after it.";

/** What it wants of a key. That of a feature always has a slash. */
export const ESCAPED_KEY = "A slash in the key must be written as %2F in the ID.";

/** The store's part, the key without a final slash, and the query. */
const ENTRY_URL = /^(https:\/\/[^/?]+\/kv\/)([^?]*[^?/])\/?(?:\?(.*))?$/;
const FURTHER_PARAMETER = /&[\w-]+(?:=[\w.-]*)?(?:&|$)/;

function entryProblem(id: string): IdProblem | undefined {
  const [, store, key = "", query = ""] = ENTRY_URL.exec(id) ?? [];
  if (store === undefined) return undefined;
  if (!query.startsWith("label=") || FURTHER_PARAMETER.test(query)) return { severity: "error", message: ONE_LABEL };
  // Azure writes `%00` for an entry without a label.
  const isNul = query === "label=%00";
  if (!isNul && !key.includes("/")) return undefined;
  const correctedId = `${store}${key.replaceAll("/", "%2F")}?${isNul ? "label=" : query}`;
  return { severity: "error", message: isNul ? EMPTY_LABEL : ESCAPED_KEY, correctedId };
}

/** An entry of App Configuration. The provider escapes its key and label, so the two are not compared with the ID. */
function entryAt(keyOf: (entry: Subject) => Fact): AzureNotes {
  return {
    forms: ["https://{configuration_store_id.configurationStores}.{configuration_domain}/kv/{key}?label={label}"],
    validate: entryProblem,
    parts: {
      configuration_store_name: { pattern: /[^/.]+/ },
      configuration_domain: { mismatch: "ignored" },
      key: { pattern: /[^?]+/, mismatch: "ignored", from: (entry) => mapFact(keyOf(entry), encodeURIComponent) },
      label: {
        pattern: /.*/,
        mismatch: "ignored",
        from: (entry) => mapFact(firstSet(entry.get("label"), known("")), encodeURIComponent),
      },
    },
  };
}

/** Before 3.49.0 an entry's ID is a path below its store's, which is neither judged nor built. */
const sinceUrls =
  (notes: AzureNotes) =>
  (version: string): AzureNotes =>
    satisfies(version, ">= 3.49.0") ? notes : { forms: [] };

const featureKey = (feature: Subject): Fact =>
  mapFact(firstSet(feature.get("key"), feature.get("name")), (key) => `.appconfig.featureflag/${key}`);

/** The keys and features of App Configuration. */
export const appConfiguration: AzureService = {
  azurerm_app_configuration_key: sinceUrls(entryAt((entry) => entry.get("key"))),
  azurerm_app_configuration_feature: sinceUrls(entryAt(featureKey)),
};
