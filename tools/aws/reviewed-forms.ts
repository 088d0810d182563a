import { compareVersions } from "@tfcustoms/core/kit";
import { REVIEWS } from "./reviews.js";

/** What was read from the provider's source and documentation about a type, where its answers do not tell or mislead. */
export interface Review {
  readonly type: string;
  /** The last release that it holds for. It then replaces a review of the same type that comes before it. */
  readonly until?: string;
  /** The forms to build, the fullest first. An empty list means that no ID can be built. */
  readonly forms?: readonly string[];
  /** The values of parts whose argument is not set. `@account` and `@region` are the provider's. */
  readonly defaults?: Readonly<Record<string, string>>;
  /** IDs to start from, where the documentation has none that works. */
  readonly examples?: readonly string[];
  /** The object's `id` is not its import ID, though the importer stores that. */
  readonly otherId?: true;
}

/** The reviews that hold for a release, by type. */
export function reviewsFor(release: string): Map<string, Review> {
  const holding = REVIEWS.filter(({ until = release }) => compareVersions(release, until) <= 0);
  return new Map(holding.map((review) => [review.type, review]));
}
