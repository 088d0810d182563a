// Turns example IDs into the templates of packages/rules-azure/src/table/type-row.ts, and back.
import { DOMAINS } from "../../packages/rules-azure/src/ids/domains.js";
import { SUBSCRIPTION } from "./mock-proxy.js";

const PLACEHOLDER = /\{([\w.]+)(\+?)\}/g;

/** An ID of Resource Manager with another text for each value. Keys and namespaces stay. */
export function mapValues(id: string, valueFor: (key: string, value: string) => string): string {
  const segments = id.split("/");
  const mapped = segments.map((segment, at) => {
    // API Management and Service Bus have subscriptions of their own, which a capital tells from Azure's.
    const before = segments[at - 1] ?? "";
    const isInner = before === "subscriptions" && at > 2 && id.startsWith("/subscriptions/");
    const key = isInner ? "Subscriptions" : before;
    return at === 0 || at % 2 === 1 || key === "providers" ? segment : valueFor(key, segment);
  });
  return mapped.join("/");
}

/** Whether an ID is a path of keys and values. */
export const isResourceId = (id: string): boolean => /^(?:\/[^/|]+\/[^/|]+)+$/.test(id);

/** The template of an example whose values are not known to come from any argument. */
export const withoutSources = (example: string): string => mapValues(example, (key) => `{id.${key}}`);

/** The keys and namespaces of an ID, which is what the examples of two releases are compared by. */
export const shapeOf = (id: string): string =>
  id
    .split("|")
    .map((half) => mapValues(half, () => "*"))
    .join("|");

/** The arguments that a template reads. */
export function argumentsOf(template: string): string[] {
  const names = [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => name.replace(/\..*/, ""));
  return [...new Set(names)].filter((name) => name !== "subscription" && name !== "id" && !(name in DOMAINS));
}

/** A value that can be found again in what the provider says. It has both cases, so that folding shows. */
export const marker = (serial: number): string => `Zq${serial}x`;

/** A scope that no type is made for. */
export const FOREIGN_SCOPE = `/subscriptions/${SUBSCRIPTION}/resourceGroups/Zq0x/providers/Microsoft.Example/things/Zq0x`;

const GUID = "bbbbbbbb-0000-4000-8000-000000000001";

/** IDs of a template, to be tried in turn: with markers, with GUIDs, and with the values of an example. */
export function instancesOf(template: string, example = ""): string[] {
  const fill = (valueFor: (serial: number, segment: number) => string): string => {
    let serial = 0;
    return template.replace(PLACEHOLDER, (_whole, name: string, isScope: string, offset: number) => {
      if (isScope) return FOREIGN_SCOPE;
      if (name in DOMAINS) return DOMAINS[name]?.public ?? "";
      if (name === "host") return "vault.vault.azure.net";
      if (/^subscription$|\.subscriptions$/.test(name)) return SUBSCRIPTION;
      return valueFor((serial += 1), template.slice(offset).split("/").length);
    });
  };
  const fromExample = (serial: number, fromEnd: number): string => example.split("/").at(-fromEnd) ?? marker(serial);
  return [fill(marker), fill(() => GUID), fill(fromExample)];
}
