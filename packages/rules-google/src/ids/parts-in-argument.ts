import { type Form, type FormPart, formReader, type Reading, remember, spansSegments } from "@tfcustoms/core/kit";
import { lastSegment } from "../scopes.js";

/** The scheme, host and API version of a self link, or the host of a full resource name. */
const LINK_PREFIX = /^(?:https?:)?\/\/[^/]+\/(?:(?:[a-z]+\/)?(?:v\d\w*|beta|alpha)\/)?/;
const RESOURCE_NAME = /^(?:projects|folders|organizations|billingAccounts|locations|regions|zones|global)\//;
const PLACES = { projects: "project", regions: "region", zones: "zone", locations: "location" };

/** A self link or a full resource name as a relative resource name. */
export const withoutHost = (name: string): string => name.replace(LINK_PREFIX, "");

/** For each part, the reader of its form up to that part. */
const prefixReaders = new WeakMap<FormPart, (name: string) => Reading | undefined>();

/**
 * The parts of an ID that one argument gives. An argument that holds a resource name or a self link gives its own part
 * and those before it: `projects/p/topics/t` gives a project and a topic. Nothing, where its slashes cannot be read.
 */
export function partsInArgument(
  value: string,
  form: Form,
  index: number,
  positional: boolean,
): Record<string, string | undefined> {
  const upToOwn = form.parts.slice(0, index + 1);
  const own = upToOwn.at(-1);
  if (!own) return {};
  if (!value.includes("/")) return { [own.name]: value };

  const name = withoutHost(value);
  const read = remember(prefixReaders, own, () => formReader({ text: "", parts: upToOwn, after: "" }));
  const hasWords = upToOwn.some(({ before }) => /\w/.test(before));
  const reading = hasWords ? read(name) : undefined;
  if (reading) return reading.parts;
  if (spansSegments(own)) return { [own.name]: value };

  const segments = name.split("/");
  if (own.collection === segments.at(-2) || (RESOURCE_NAME.test(name) && (!own.collection || positional))) {
    const places = Object.entries(PLACES).map(
      ([word, part]) => [part, new RegExp(`(?:^|/)${word}/([^/]+)/`).exec(name)?.[1]] as const,
    );
    return { ...Object.fromEntries(places), [own.name]: lastSegment(name) };
  }
  if (!positional || segments.length > upToOwn.length) return {};
  return Object.fromEntries(upToOwn.slice(-segments.length).map((part, at) => [part.name, segments[at]]));
}
