import type { IdProblem } from "@tfcustoms/core";
import { listed } from "@tfcustoms/core/kit";
import type { Respelt } from "./respell.js";
import { typesOfId } from "./types-of-id.js";

const MOST_TYPES = 4;

/** Azure reads a GUID with or without its hyphens. */
export const GUID = /^[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$/i;

/** What is wrong with the values of an ID. The provider checks none of them, and sends them on. */
export function valueProblem(id: string): IdProblem | undefined {
  const subscriptions = [...id.matchAll(/(?:^|\|)\/subscriptions\/([^/|]+)/g)].map(([, value = ""]) => value);
  const wrong = subscriptions.find((value) => !GUID.test(value.trim()));
  if (wrong !== undefined) {
    return {
      severity: "error",
      message: `The ID has "${wrong}" where the subscription's GUID belongs, which Azure refuses.`,
    };
  }
  if (id === id.trimEnd()) return undefined;
  return {
    severity: "warning",
    message: "The ID ends with white space, which the provider sends on as part of the name.",
    correctedId: id.trimEnd(),
  };
}

/** What follows from the ways in which an ID is spelt otherwise than its form. */
export function spellingProblem({ id: correctedId, differences }: Respelt): IdProblem | undefined {
  if (differences.length === 0) return undefined;
  const refused = differences.filter(({ isOverlooked }) => !isOverlooked);
  const what = `The ID ${listed([...new Set((refused.length > 0 ? refused : differences).map(({ clause }) => clause))])}.`;
  if (refused.length > 0) {
    const why = refused.every(({ isCase }) => isCase)
      ? "The provider minds the case, although Azure does not."
      : "The provider cannot import it as it is written.";
    return { severity: "error", message: `${what} ${why}`, correctedId };
  }
  return {
    severity: differences.every(({ isCase }) => isCase) ? "info" : "warning",
    message: `${what} The provider imports it and keeps that spelling as the id, so a resource that refers to the id may be replaced.`,
    correctedId,
  };
}

/** A sentence that says which types an ID is meant for, or nothing. */
export function whoseId(id: string, refusedBy: string): string {
  const types = typesOfId(id);
  if (types.length === 0 || types.includes(refusedBy)) return "";
  const named = types.length > MOST_TYPES ? [...types.slice(0, MOST_TYPES - 1), "a type like them"] : types;
  return ` This is an ID of ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(named)}.`;
}
