import { readFileSync } from "node:fs";
import { compareVersions } from "@tfcustoms/core";

/** What `reviewed-forms.txt` says of a type, where the provider's answers do not tell or mislead. */
export interface Review {
  readonly forms: readonly string[] | undefined;
  readonly defaults: Readonly<Record<string, string>>;
  /** IDs to start from, where the documentation has none that works. */
  readonly examples: readonly string[];
  /** The object's `id` is not its import ID, though the importer stores that. */
  readonly otherId: boolean;
}

const WITH_DEFAULT = /\{([\w.]+)=([^}]*)\}/g;

/** Reads the reviews that hold for a release. */
export function readReviews(release: string): Map<string, Review> {
  const reviews = new Map<string, Review>();
  for (const line of readFileSync(new URL("reviewed-forms.txt", import.meta.url), "utf8").split("\n")) {
    const [key = "", ...words] = line.split(" ");
    const [type = "", until = release] = key.split("<=");
    if (line === "" || line.startsWith("#") || compareVersions(release, until) > 0) continue;
    const forms = words.filter((word) => !word.startsWith("=") && word !== "!id");
    reviews.set(`aws_${type}`, {
      forms:
        forms.length === 0
          ? undefined
          : forms.filter((form) => form !== "-").map((form) => form.replace(WITH_DEFAULT, "{$1}")),
      defaults: Object.fromEntries([...line.matchAll(WITH_DEFAULT)].map(([, name = "", value = ""]) => [name, value])),
      examples: words.filter((word) => word.startsWith("=")).map((word) => word.slice(1)),
      otherId: words.includes("!id"),
    });
  }
  return reviews;
}
