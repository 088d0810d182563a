import { holds, type IdGrammar, type IdProblem, type Subject } from "@tfcustoms/core";
import { LISTED_TYPES } from "../services/lists.js";
import { sharedKinds } from "../services/renamed-types.js";

/** Listed types that Cloudflare knows by a number or a key, or finds by name too. */
const OTHERWISE_KNOWN = ["cloudflare_logpush_job", "cloudflare_turnstile_widget", "cloudflare_worker"];

/** The types to which Cloudflare assigns hexadecimal digits or a UUID, by their names in version 5. */
const WITH_HEX_ID = new Set([
  ...LISTED_TYPES.map(({ type }) => type).filter((type) => !OTHERWISE_KNOWN.includes(type)),
  "cloudflare_dns_record",
  "cloudflare_page_rule",
  "cloudflare_ruleset",
  "cloudflare_zero_trust_tunnel_cloudflared",
  "cloudflare_zone",
]);

/** A short word such as `db` or `cafe` may consist of hexadecimal digits too. */
const looksAssigned = (text: string): boolean => /^[\da-f-]{4,}$/i.test(text) && (/\d/.test(text) || text.length >= 32);

/** People know most objects by a name, and the API knows them only by what it assigned. */
export function nameForId(type: string, grammar: IdGrammar, id: string, subject?: Subject): IdProblem | undefined {
  const [newestName = type] = sharedKinds.find((names) => names.includes(type)) ?? [];
  if (!WITH_HEX_ID.has(newestName)) return undefined;
  const [, text] = Object.entries(grammar.parse(id) ?? {}).findLast(([part]) => grammar.parts[part]?.assigned) ?? [];
  if (text === undefined) return undefined;
  const isOwnName =
    subject && ["name", "title"].some((argument) => holds(subject.get(argument), (name) => name === text));
  if (looksAssigned(text) && !isOwnName) return undefined;
  return {
    severity: "warning",
    message: `The ID has ${JSON.stringify(text)} where Cloudflare wants the ID that it assigned, which is 32 hexadecimal digits or a UUID. It does not find the object by a name.`,
  };
}
