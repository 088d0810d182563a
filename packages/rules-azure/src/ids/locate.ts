import { firstSet, known, mapFact, type Fact, type IdGrammar, type TypeDeclaration } from "@tfcustoms/core";
import { segmentAfter } from "./segment-after.js";

type Locate = NonNullable<TypeDeclaration["locate"]>;

/** A GUID is the same in any case. */
const folded = (fact: Fact): Fact => (fact.kind === "unknown" ? fact : mapFact(fact, (text) => text.toLowerCase()));

/** Most types look in the subscription that the ID names, and some in the provider's whatever it names. */
export function locateBySubscription(grammar: IdGrammar, ignoresSubscription: boolean): Locate {
  return (subject, parts, id) => {
    // An identity calls it `subscription_id`.
    const named = (id === undefined ? parts.subscription_id : parts.subscription)?.toLowerCase();
    const own = folded(subject.provider.scope("subscription"));
    const configured = folded(grammar.part("subscription", subject));
    const argument = grammar.parts.subscription?.argument;
    // An ID without a subscription is a URL, or has a scope in its place.
    if (named === undefined && (Object.keys(parts).length > 0 || configured.kind !== "known")) return [];
    const followsId = !ignoresSubscription && named !== undefined;
    const lookedUp = followsId ? known(named) : own;
    // Where the import follows the ID, a subscription that is not known changes nothing about it.
    const wanted = followsId && configured.kind !== "known" ? lookedUp : firstSet(configured, own);
    return [{ name: "subscription", lookedUp, named, configured: wanted, argument, isArgumentAnId: true }];
  };
}

/** A URL names no subscription. The provider finds the vault or account that `argument` names by listing its own. */
export function locateByListing(argument: string): Locate {
  return (subject) => {
    const configured = folded(segmentAfter(subject, argument, "subscriptions"));
    const lookedUp = folded(subject.provider.scope("subscription"));
    if (configured.kind !== "known") return [];
    return [{ name: "subscription", lookedUp, configured, argument, isArgumentAnId: true, refusedElsewhere: true }];
  };
}
