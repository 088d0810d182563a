import { parseForm, remember } from "@tfcustoms/core/kit";
import { DOMAINS } from "./domains.js";

/** Where one part of an ID comes from. `AzureRow` describes how a template says it. */
export type Source =
  | { readonly kind: "subscription" | "domain" }
  | { readonly kind: "argument" | "scope"; readonly argument: string }
  | { readonly kind: "segment"; readonly argument: string; readonly key: string }
  | { readonly kind: "assigned"; readonly key: string }
  | { readonly kind: "assigned-scope" };

/** One way in which a resource's arguments make its ID. */
export interface Template {
  /** Its parts are named as in an identity, wherever they come from: `subscription`, `server_name`, `name`. */
  readonly form: string;
  readonly sources: ReadonlyMap<string, Source>;
}

const PLACEHOLDER = /\{([^}]+)\}/g;

function sourceOf(placeholder: string): Source {
  if (placeholder === "subscription") return { kind: "subscription" };
  if (placeholder in DOMAINS) return { kind: "domain" };
  if (placeholder === "id+") return { kind: "assigned-scope" };
  if (placeholder.endsWith("+")) return { kind: "scope", argument: placeholder.slice(0, -1) };
  const [argument = "", key] = placeholder.split(".");
  if (key === undefined) return { kind: "argument", argument };
  return argument === "id" ? { kind: "assigned", key } : { kind: "segment", argument, key };
}

/** The word for one member of a collection: `backend_address_pool` for `backendAddressPools`. */
export function memberOf(key: string): string {
  const snakeCase = key.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|\W/g, "_").toLowerCase();
  return snakeCase.replace(/ies$/, "y").replace(/(?<=ss)es$|(?<![is])s$/, "");
}

function nameFor(placeholder: string): string {
  const source = sourceOf(placeholder);
  if (source.kind === "assigned-scope") return "scope";
  if (!("key" in source)) return placeholder.replace("+", "");
  return source.key === "subscriptions" ? "subscription" : `${memberOf(source.key)}_name`;
}

/** A name for each placeholder. Where two IDs are joined, the second one's parts keep their placeholders as names. */
function namesFor(placeholders: readonly string[]): string[] {
  const owners = new Map(placeholders.toReversed().map((placeholder) => [nameFor(placeholder), placeholder]));
  for (const placeholder of placeholders)
    if (!placeholder.includes(".") && placeholder !== "subscription") owners.set(nameFor(placeholder), placeholder);
  return placeholders.map((each) => (owners.get(nameFor(each)) === each ? nameFor(each) : each));
}

/** A template or a form without the names of its parts. */
export const shapeOf = (template: string): string => template.replace(PLACEHOLDER, "{}");

/** Reads a type's templates. Those of one shape are ways to configure one ID, so their parts get the same names. */
export function readTemplates(texts: readonly string[]): Template[] {
  const namesByShape = new Map<string, string[]>();
  return texts.map((text) => {
    const placeholders = [...text.matchAll(PLACEHOLDER)].map(([, placeholder = ""]) => placeholder);
    const names = remember(namesByShape, shapeOf(text).toLowerCase(), () => namesFor(placeholders));
    const { parts, after } = parseForm(text);
    return {
      form: parts.map(({ before }, at) => `${before}{${names[at] ?? ""}}`).join("") + after,
      sources: new Map(placeholders.map((placeholder, at) => [names[at] ?? "", sourceOf(placeholder)])),
    };
  });
}
