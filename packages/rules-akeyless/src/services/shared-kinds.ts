import { mapFact, type SharedKind } from "@tfcustoms/core";
import { withoutSlash } from "../ids/item-name.js";

/** Akeyless has one set of names for all auth methods, one for all targets, and one for all secrets and keys. */
const KINDS: Readonly<Record<string, RegExp>> = {
  akeyless_auth_method: /^akeyless_auth_method/,
  akeyless_target: /^akeyless_target_/,
  akeyless_item:
    /^akeyless_(producer_\w+|dynamic_secret_\w+|rotated_secret\w*|static_secret|\w+_key|\w+_cert_issuer|certificate|tokenizer|usc)$/,
};

/** The kind of object that a type shares with others, as a producer does with a dynamic secret. `argument` names it. */
export function sharedKindOf(type: string, argument: string): SharedKind | undefined {
  const [kind] = Object.entries(KINDS).find(([, pattern]) => pattern.test(type)) ?? [];
  return kind === undefined ? undefined : { kind, names: (subject) => [mapFact(subject.get(argument), withoutSlash)] };
}
