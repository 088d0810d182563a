import type { Fact } from "../model/fact.js";

/** A value for a message: in quotes if it is known, and never if it is secret. */
export const shown = (fact: Fact): string => (fact.kind === "known" ? JSON.stringify(fact.value) : "a sensitive value");
