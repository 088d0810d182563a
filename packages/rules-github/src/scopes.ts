import {
  firstSet,
  mapFact,
  unknown,
  type Fact,
  type Placement,
  type ProviderConfig,
  type Subject,
} from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";

/** The environment variables that name the owner, the stronger first. Both win over the `owner` argument. */
export const OWNER_VARIABLES = ["GITHUB_ORGANIZATION", "GITHUB_OWNER"];

/** The account that a provider configuration manages, in lower case, since GitHub ignores the case of a login. */
export function readOwner(provider: ProviderConfig): Fact {
  const owner = firstSet(
    provider.given("github.owner"),
    nonEmpty(provider.get("organization")),
    ...OWNER_VARIABLES.map((name) => nonEmpty(provider.env(name))),
    nonEmpty(provider.get("owner")),
    unknown(
      `${provider.name} names no owner, so it manages the account of its token`,
      "Set owner on the provider, or pass --given github.owner=NAME.",
    ),
  );
  return owner.kind === "unknown" ? owner : mapFact(owner, (login) => login.toLowerCase());
}

/** A repository is looked for under the provider's owner. State shows the owner that it had, at the start of `full_name`. */
export function locateRepository(repository: Subject): Placement[] {
  const owner = repository.provider.scope("owner");
  const stored = mapFact(repository.get("full_name"), (fullName) => fullName.replace(/\/.*/, "").toLowerCase());
  return [
    { name: "owner", lookedUp: owner, configured: repository.kind === "state" ? firstSet(stored, owner) : owner },
  ];
}
