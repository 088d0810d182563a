import {
  absent,
  concat,
  firstSet,
  type Fact,
  type IdGrammar,
  type ProviderDeclaration,
  type Subject,
} from "@tfcustoms/core";
import { buildId, defineHistory, nonEmpty, remember } from "@tfcustoms/core/kit";
import { resourceId } from "./ids/resource-id.js";
import { setting } from "./scopes.js";
import { RELEASES, ROWS } from "./table/data-ids.generated.js";
import type { AzureRow } from "./table/type-row.js";

const history = defineHistory<AzureRow>(RELEASES, ROWS);
const grammars = new Map<AzureRow, IdGrammar>();

/** The `id` of a data source that builds it from its arguments, in the same way on both sides of the version in use. */
function idOf(subject: Subject): Fact {
  const { type, provider } = subject;
  const version = provider.version.exact ?? provider.version.newest ?? history.newest;
  const [row, another] = history.around(type, version).filter(({ missing }) => !missing);
  if (!row || (another && String(another.forms) !== String(row.forms))) return absent;
  const id = buildId(
    remember(grammars, row, () => resourceId(type, row)),
    subject,
  );
  // Where no lookup could fill the gaps, the data source itself can be asked.
  return id.kind === "unknown" && !id.pieces ? absent : id;
}

const ownSubscription = ({ provider }: Subject): Fact => provider.scope("subscription");
const askedSubscription = (subject: Subject): Fact =>
  firstSet(nonEmpty(subject.get("subscription_id")), () => ownSubscription(subject));

/** The attributes of data sources that follow from their arguments and from the provider's. */
export const dataSources: NonNullable<ProviderDeclaration["data"]> = {
  ...Object.fromEntries(history.keys().map((type) => [type, { id: idOf }])),
  azurerm_client_config: {
    subscription_id: ownSubscription,
    tenant_id: ({ provider }) => setting(provider, "tenant_id"),
  },
  azurerm_subscription: {
    subscription_id: askedSubscription,
    id: (subject) => concat("/subscriptions/", askedSubscription(subject)),
  },
};
