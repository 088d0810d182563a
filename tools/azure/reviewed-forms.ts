import { acceptedInstance } from "./created-forms.js";
import type { Prober } from "./prober.js";
import { REVIEWS } from "./reviews.js";
import { argumentsOf, mapValues } from "./templates.js";

/** One half of a reviewed form, with its start spelt out and its words as the example spells them. */
function spellOut(half: string, example: string): string {
  const [, start, rest = ""] = /^\{(\w+)\}(\/.*|)$/.exec(half) ?? [];
  if (start === undefined || !example.startsWith("/")) return half;
  const segments = example.split("/");
  const [, ...own] = rest.split("/");
  const head = segments.slice(0, segments.length - own.length);
  const inGroup = (key: string): string => (key === "subscriptions" ? "{subscription}" : "{resource_group_name}");
  const parent = mapValues(head.join("/"), (key) => (start === "group" ? inGroup(key) : `{${start}.${key}}`));
  const respelt = own.map((word, at) => {
    const shown = segments[head.length + at] ?? "";
    return at % 2 === 0 && shown.toLowerCase() === word.toLowerCase() ? shown : word;
  });
  return [parent, ...respelt].join("/");
}

/** The reviewed forms of a type, spelt out from its example in one release. */
export function reviewsOf(type: string, example: string): string[] {
  const halves = example.split("|");
  return [REVIEWS[type] ?? []].flat().map((form) =>
    form
      .split("|")
      .map((half, at) => spellOut(half, halves[at] ?? ""))
      .join("|"),
  );
}

/** Those of some forms whose arguments the release has, and whose IDs its importer accepts. */
export async function confirmedForms(
  prober: Prober,
  type: string,
  proposed: readonly string[],
  example: string,
): Promise<string[]> {
  const names = prober.schema.resources.get(type)?.attributes.map(({ name }) => name) ?? [];
  const forms: string[] = [];
  for (const form of proposed) {
    const hasArguments = argumentsOf(form).every((name) => names.includes(name));
    if (hasArguments && (await acceptedInstance(prober, type, form, example))) forms.push(form);
  }
  return forms;
}
