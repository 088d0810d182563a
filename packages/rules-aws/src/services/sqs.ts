import {
  concat,
  defineId,
  derive,
  type Fact,
  type IdGrammar,
  type IdParts,
  known,
  type Subject,
  valueOf,
} from "@tfcustoms/core";
import { compareVersions, type Service } from "@tfcustoms/core/kit";
import { parseArn } from "../ids/arn.js";
import { builtId } from "../ids/correct-id.js";
import { accountOf, dnsSuffixOf, regionOf } from "../ids/place.js";
import { partitionOf } from "../ids/region.js";
import type { AwsNotes } from "./type-notes.js";

/** The URL of a queue, as a template. */
export const QUEUE_URL = "https://sqs.{region}.{dns_suffix}/{account}/{name}";
/** The same for its ARN. */
export const QUEUE_ARN = "arn:{partition}:sqs:{region}:{account}:{name}";
const REGIONAL_URL = /^https:\/\/sqs\.([a-z\d-]+)\.[^/]+\/\d{12}\/./;

/** From this release on, the importer takes the region and account out of the URL, and refuses any other. */
const isStrict = (version: string): boolean => compareVersions(version, "6.19.0") >= 0;

const regionalUrl = (url: string, subject: Subject): Fact => {
  const path = REGIONAL_URL.test(url) ? undefined : /\/\d{12}\/[^/]+$/.exec(url)?.[0];
  return path === undefined ? known(url) : concat("https://sqs.", regionOf(subject), ".", dnsSuffixOf(subject), path);
};

function queueId(): IdGrammar {
  const grammar = defineId([QUEUE_URL], {
    parts: {
      region: { pattern: /[a-z\d-]+/, from: regionOf, mismatch: "ignored" },
      dns_suffix: { pattern: /[^/]+/, from: dnsSuffixOf, mismatch: "ignored" },
      account: { pattern: /\d{12}/, from: accountOf, mismatch: "ignored" },
      name: { pattern: /.+/, from: (queue) => queue.attribute("name") },
    },
  });
  return {
    ...grammar,
    build: (part, queue) =>
      queue?.kind === "state" ? derive(queue.get("id"), (url) => regionalUrl(url, queue)) : grammar.build(part),
  };
}

function urlOf(policy: Subject): Fact {
  const url = policy.get("queue_url");
  return url.kind === "known" ? regionalUrl(url.value, policy) : url;
}

/** The regional URL of the queue that an ARN or another URL names. Both hold the account, which we may not know. */
function urlMeant(id: string, subject: Subject | undefined): string | undefined {
  const arn = parseArn(id);
  if (arn?.service === "sqs")
    return `https://sqs.${arn.region}.${partitionOf(arn.region).dnsSuffix}/${arn.account}/${arn.resource}`;
  const [, region, path] = /^https:\/\/(?:([a-z\d-]+)\.)?queue\.amazonaws\.com(\/\d{12}\/[^/]+)$/.exec(id) ?? [];
  if (path === undefined) return undefined;
  return region === undefined
    ? subject && valueOf(regionalUrl(id, subject))
    : `https://sqs.${region}.amazonaws.com${path}`;
}

function notesFor(version: string, grammar: IdGrammar): AwsNotes {
  function parse(id: string): IdParts | undefined {
    if (REGIONAL_URL.test(id)) return grammar.parse(id);
    // An older importer sends any text to AWS.
    return isStrict(version) || id === "" ? undefined : {};
  }
  return {
    grammar: { ...grammar, parse },
    changedIn: "6.19.0",
    regionNamed: ({ region, queue_url: url = "", url: identity = url }) => REGIONAL_URL.exec(identity)?.[1] ?? region,
    validate(id, subject) {
      if (parse(id)) return undefined;
      const built = builtId(grammar, subject);
      const correctedId = urlMeant(id, subject) ?? (built?.endsWith(`/${id}`) ? built : undefined);
      return {
        severity: "error",
        message: `Since version 6.19.0 the provider takes only a queue's regional URL, ${QUEUE_URL}.`,
        correctedId,
      };
    },
  };
}

function policyNotes(version: string): AwsNotes {
  const pattern = /https:\/\/sqs\.[a-z\d-]+\.[^/]+\/\d{12}\/.+/;
  const grammar = defineId(["{queue_url}"], { parts: { queue_url: { pattern, from: urlOf } } });
  return { ...notesFor(version, grammar), templates: { id: "{queue_url}" } };
}

/** Notes on SQS. */
export const sqs: Service<AwsNotes> = {
  aws_sqs_queue: (version) => ({
    ...notesFor(version, queueId()),
    templates: { id: QUEUE_URL, url: QUEUE_URL, arn: QUEUE_ARN },
  }),
  aws_sqs_queue_policy: policyNotes,
  aws_sqs_queue_redrive_allow_policy: policyNotes,
  aws_sqs_queue_redrive_policy: policyNotes,
};
