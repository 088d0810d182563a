import type { Request } from "./mock-aws.js";

/** A value in a call to AWS, and the name of the API field that holds it. */
export type Field = readonly [name: string, value: string];

function jsonFields(name: string, value: unknown): Field[] {
  if (Array.isArray(value)) return value.flatMap((item) => jsonFields(name, item));
  if (typeof value === "string" || typeof value === "number") return [[name, String(value)]];
  return Object.entries(value ?? {}).flatMap(([key, item]) => jsonFields(key, item));
}

function bodyFields(body: string): Field[] {
  if (body.startsWith("{")) return jsonFields("", JSON.parse(body));
  if (body.includes("Action=")) return [...new URLSearchParams(body)];
  return [...body.matchAll(/<(\w+)>([^<]+)</g)].map(([, name = "", value = ""]) => [name, value]);
}

/** `LoadBalancerNames.member.1` is the same field as `LoadBalancerName`. */
const plainName = (name: string): string =>
  name
    .replace(/(\.member)?\.\d+$/, "")
    .toLowerCase()
    .replace(/(s|list)$/, "");

/** The fields of a call, in any of AWS's protocols. A segment of the path is named after the segment before it. */
export function requestFields({ url, body }: Request): Field[] {
  const [path = "", query = ""] = url.split("?");
  const segments = path.split("/").map(decodeURIComponent);
  const inPath = segments.map((value, index): Field => [`/${segments[index - 1] ?? ""}`, value]);
  const fields = [...inPath, ...new URLSearchParams(query), ...bodyFields(body)];
  return fields.map(([name, value]) => [plainName(name), value]);
}
