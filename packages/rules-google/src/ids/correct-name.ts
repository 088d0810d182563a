import { type Form, formReader } from "@tfcustoms/core/kit";
import { withoutHost } from "./parts-in-argument.js";

/** A collection's word without the differences that people get wrong: case, plural, and the kind of place. */
export const stem = (word: string): string =>
  word
    .toLowerCase()
    .replace(/s$/, "")
    .replace(/^(?:zone|region)$/, "location");

/** The ID in the given form that a link, a stray slash or a misspelt collection was meant to be. */
export function correctName(id: string, form: Form): string | undefined {
  if (!form.parts.some(({ collection }) => collection)) return undefined;
  const name = withoutHost(id.trim()).replace(/^\/|\/$/g, "");
  if (formReader(form)(name)) return name === id ? undefined : name;
  const given = name.split("/");
  const wanted = form.text.split("/");
  const isPart = (segment: string): boolean => /^\{\w+\}$/.test(segment);
  // A zone in the place of a region names another object. Only `locations` takes either.
  const fits = (word: string, at: number): boolean =>
    isPart(word)
      ? given[at] !== ""
      : stem(word) === stem(given[at] ?? "") && (word === "locations" || !/^(?:zones|regions)$/.test(given[at] ?? ""));
  if (given.length !== wanted.length || !wanted.every((word, at) => word === given[at] || fits(word, at)))
    return undefined;
  return wanted.map((word, at) => (isPart(word) ? given[at] : word)).join("/");
}
