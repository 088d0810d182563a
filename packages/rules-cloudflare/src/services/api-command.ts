import { concat, firstSet, type Fact, type Subject } from "@tfcustoms/core";
import { tidied } from "@tfcustoms/core/kit";

/**
 * A query is a list of words, and has no pipe. So it is a fixed script for bash, and all that comes from the
 * configuration follows as arguments: the path first, and then those of jq. No shell ever parses them.
 */
const PREAMBLE = [
  "set -euo pipefail",
  'get() { curl -fsSg -H "Authorization: Bearer $CLOUDFLARE_API_TOKEN" "https://api.cloudflare.com/client/v4/$1"; }',
];

const ONE_ANSWER = 'get "$1" | jq -r "${@:2}"';

/** The path ends with `page=`. Only a full page has another after it. */
const EACH_PAGE = [
  'for ((n = 1; ; n++)); do page=$(get "$1$n")',
  'jq -r "${@:2}" <<<"$page"',
  'jq -e ".result_info.page == $n and .result_info.per_page == (.result | length)" <<<"$page" >/dev/null || break',
  "done",
];

const READ_ZONE = ['ZONE=$(get "${1%/*}" | jq -er .result.name)', "export ZONE"];

/** One question for Cloudflare's API. */
export interface ApiQuestion {
  /** Below `/client/v4/`, with what comes from the configuration percent-encoded. */
  readonly path: Fact;
  /** The parameters of the URL, each as `name=value`. */
  readonly parameters?: readonly (string | Fact)[] | undefined;
  /** The list comes in numbered pages. */
  readonly isPaged?: boolean | undefined;
  /** The path is that of a list in a zone, and the filter reads the zone's domain as `env.ZONE`. */
  readonly needsZoneName?: boolean | undefined;
  /** The variables of the filter. */
  readonly values?: Readonly<Record<string, Fact>> | undefined;
  /** A jq filter over the answer. It holds no text of the configuration. */
  readonly filter: string;
}

/** A token that is meant for another server must not be sent to Cloudflare's. */
function usesOtherServer({ provider }: Subject): boolean {
  const settings = ["base_url", "api_hostname", "api_base_path"];
  // A variable that is merely out of sight, as in a pipeline, is not taken to be set.
  return settings.some(
    (name) => provider.get(name).kind !== "absent" || provider.env(`CLOUDFLARE_${name.toUpperCase()}`).kind === "known",
  );
}

/** The words of a command that asks with `curl` and picks with `jq`. Undefined where the resource lacks a value for it. */
export function apiCommand(subject: Subject, question: ApiQuestion): (string | Fact)[] | undefined {
  const { path, parameters = [], isPaged, needsZoneName, values = {}, filter } = question;
  const all = isPaged ? [...parameters, "page="] : parameters;
  const url = concat(path, ...all.flatMap((parameter, at) => [at === 0 ? "?" : "&", parameter]));
  if (usesOtherServer(subject) || [url, ...Object.values(values)].some(({ kind }) => kind === "absent"))
    return undefined;
  const script = [...PREAMBLE, ...(needsZoneName ? READ_ZONE : []), ...(isPaged ? EACH_PAGE : [ONE_ANSWER])];
  const variables = Object.entries(values).flatMap(([name, value]) => ["--arg", name, value]);
  return ["bash", "-c", script.join("; "), "cloudflare", url, ...variables, filter];
}

/** A value as one segment of a path, or as the value of a parameter. */
export const inUrl = (value: Fact): Fact => tidied(value, encodeURIComponent);

/** The path of the account that a resource names. */
export const inAccount = (subject: Subject): Fact => concat("accounts/", inUrl(subject.get("account_id")));

/** The path of the zone that a resource names. */
export const inZone = (subject: Subject): Fact => concat("zones/", inUrl(subject.get("zone_id")));

/** The path of whichever of the two a resource names. */
export const inAccountOrZone = (subject: Subject): Fact => firstSet(inAccount(subject), inZone(subject));
